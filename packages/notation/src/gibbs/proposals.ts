// The loops over an effect's labels, in which the sampler spends most of its time.
import type { Random } from "@spotkick/core";
import { drawNormal, quickExp } from "@spotkick/core/math";
import type { LabelledCells, Values } from "./labels.ts";

/** An effect's labels: their values, a proposal for them, their parabolas and their priors. */
export interface Labels {
  cells: LabelledCells;
  values: Values;
  proposal: Values;
  linear: Float64Array;
  curvature: Float64Array;
  /** Each label's prior precision is its entry here times a `unit`, 1 / sd². */
  precisions: Float64Array;
  /** Each proposal's log ratio of acceptance, but for what `cells.compare` finds. */
  gains: Float64Array;
}

/** Proposes each label from its parabola and its prior, or by a random walk of that width. */
export function proposeLabels(labels: Labels, unit: number, walks: boolean, random: Random): void {
  const { linear, curvature, precisions, gains } = labels;
  const { goals } = labels.cells;
  const values = labels.values.logs;
  const { logs, factors } = labels.proposal;
  for (let label = 0; label < gains.length; label++) gains[label] = drawNormal(random);
  for (let label = 0; label < gains.length; label++) {
    const precision = precisions[label]! * unit;
    const variance = 1 / (curvature[label]! + precision);
    const noise = gains[label]! * Math.sqrt(variance);
    const from = values[label]!;
    const to = walks ? from + 2 * noise : linear[label]! * variance + noise;
    const middle = (to + from) / 2;
    const slope = walks ? precision * middle : linear[label]! - curvature[label]! * middle;
    gains[label] = (goals[label]! - slope) * (to - from);
    logs[label] = to;
    factors[label] = quickExp(to);
  }
}

/** Takes or leaves each label's proposal. */
export function acceptLabels({ cells, values, proposal, gains }: Labels, random: Random): void {
  const { products, logs: costs } = cells;
  const { logs, factors } = values;
  const { logs: newLogs, factors: newFactors } = proposal;
  for (let label = 0; label < gains.length; label++) {
    if (!(random() * products[label]! < quickExp(gains[label]! - costs[label]!))) continue;
    logs[label] = newLogs[label]!;
    factors[label] = newFactors[label]!;
  }
}

/**
 * Proposes each label at its present z-score under another sd. Returns the gain of the exact log
 * likelihood over that of the parabolas, but for the cost of the proposed odds.
 */
export function carryLabels(labels: Labels, oldUnit: number, unit: number): number {
  const { linear, curvature, precisions, cells } = labels;
  const { goals } = cells;
  const values = labels.values.logs;
  const { logs, factors } = labels.proposal;
  let gain = 0;
  for (let label = 0; label < precisions.length; label++) {
    const old = curvature[label]! + precisions[label]! * oldUnit;
    const variance = 1 / (curvature[label]! + precisions[label]! * unit);
    const from = values[label]!;
    const to =
      linear[label]! * variance + (from - linear[label]! / old) * Math.sqrt(old * variance);
    gain += (goals[label]! - linear[label]! + (curvature[label]! * (to + from)) / 2) * (to - from);
    logs[label] = to;
    factors[label] = quickExp(to);
  }
  return gain;
}

/** Σ precision × value². */
export function sumOfSquares({ precisions, values: { logs } }: Labels): number {
  let squares = 0;
  for (let label = 0; label < precisions.length; label++)
    squares += precisions[label]! * logs[label]! * logs[label]!;
  return squares;
}
