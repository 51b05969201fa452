// The likelihood of one block's hyperparameters, with its unknowns integrated out and the other
// blocks' messages held fixed. At the current values its slope equals that of the whole model.
import { addByKind } from "../blocks/kinds.ts";
import { isPlain } from "../blocks/partition.ts";
import { sdAt } from "../model.ts";
import type { Gaussian } from "./gaussian.ts";
import { residualsOf } from "./sites.ts";

export type Likelihood = (hyper: Float64Array) => number;

/** Labels are binned by the log of their precision, with this many bins per unit. */
const BINS = 20;
const MIN_PRECISION = 1e-9;

/**
 * The likelihood under the block's Gaussian approximation, averaged over the fixed coefficients.
 */
function blockLikelihood({ system, means, sites }: Gaussian, b: number): Likelihood {
  const block = system.blocks[b]!;
  const shifts = [means.mean, ...means.factors].map(({ unknowns, logits }, k) => {
    const gradients =
      k === 0 ? residualsOf(sites) : logits.map((x, row) => -x * sites.precision[row]!);
    const sums = block.toKinds(system.partOf(unknowns, b), new Float64Array(block.kinds));
    const held = sums.map((sum, kind) => sum * block.weights[kind]!);
    return addByKind(held, block.kindOf, gradients);
  });
  const scratch = new Float64Array(block.size);
  return (hyper) => {
    block.moveTo(hyper);
    block.factor();
    return block.logMarginal(shifts, scratch);
  };
}

/** The share of each kind's information that lies in pairs of its trials: 1 - 1 / n, if alike. */
function pairShares({ model, sites: { precision } }: Gaussian, kindOf: Int32Array, kinds: number) {
  const totals = addByKind(new Float64Array(kinds), kindOf, precision);
  const shares = new Float64Array(kinds).fill(1);
  const { trials } = model;
  for (let row = 0; row < kindOf.length; row++) {
    const share = precision[row]! / totals[kindOf[row]!]! || 0;
    shares[kindOf[row]!]! -= (share * share) / Math.max(trials[row]!, 1);
  }
  return shares;
}

/**
 * The likelihood of a plain effect's variance s. A Gaussian record with precision τ and shift ν
 * adds (ν² s / (1 + τ s) - log(1 + τ s)) / 2. But a single trial says nothing about spread, so only
 * the share of that term that comes from pairs of trials is kept. The logarithm's factor is then
 * set so that the slope at the current s is the true one, (E[effect²] / s - 1) / 2s by Fisher's
 * identity.
 */
function plainLikelihood(gaussian: Gaussian, b: number): Likelihood {
  const { system, means, model } = gaussian;
  const { terms, slots, weights, kindOf, kinds } = system.blocks[b]!;
  const term = model.terms[terms[0]!]!;
  const current = sdAt(term, gaussian.hyper) ** 2;
  const pairs = pairShares(gaussian, kindOf, kinds);
  const effects = system.partOf(means.mean.unknowns, b);
  const factors = means.factors.map(({ unknowns }) => system.partOf(unknowns, b));
  // Labels are split between the two nearest bins, so that a value of s costs the same for any data.
  const precisions = new Float64Array(50 * BINS).map((_, i) => MIN_PRECISION * Math.exp(i / BINS));
  const [gains, costs] = [precisions.slice().fill(0), precisions.slice().fill(0)];
  for (let kind = 0; kind < kinds; kind++) {
    const label = slots[0]![kind]!;
    const precision = weights[kind]!;
    if (label < 0 || !(precision > MIN_PRECISION)) continue;
    let squares = (1 - pairs[kind]!) * effects[label]! ** 2;
    for (let f = 0; f < factors.length; f++) squares += factors[f]![label]! ** 2;
    const gain = pairs[kind]! * (effects[label]! * (precision + 1 / current)) ** 2;
    const cost = 1 - (squares * (1 + precision * current)) / (precision * current * current);

    const bin = Math.floor(BINS * Math.log(precision / MIN_PRECISION));
    const share = (precision - precisions[bin]!) / (precisions[bin + 1]! - precisions[bin]!);
    gains[bin]! += (1 - share) * gain;
    costs[bin]! += (1 - share) * cost;
    gains[bin + 1]! += share * gain;
    costs[bin + 1]! += share * cost;
  }
  const filled = [...costs.keys()].filter((bin) => costs[bin] !== 0);
  return (hyper) => {
    const variance = sdAt(term, hyper) ** 2;
    let total = 0;
    for (const bin of filled) {
      const signal = precisions[bin]! * variance;
      total += (gains[bin]! * variance) / (1 + signal) - costs[bin]! * Math.log1p(signal);
    }
    return total / 2;
  };
}

export function likelihoodOf(gaussian: Gaussian, block: number): Likelihood {
  const plain = isPlain(gaussian.model, gaussian.system.blocks[block]!.terms);
  return (plain ? plainLikelihood : blockLikelihood)(gaussian, block);
}
