import { createRandom, type Random, rowsWhere, type StreamKey } from "@spotkick/core";
import { drawNormal } from "@spotkick/core/math";
import { LabelIndex, positionsOf } from "../data/cases.ts";
import { between, compareSteps, gapBetween, type Step, stepOf, stepsBefore } from "../paths.ts";
import type { Family } from "../priors.ts";

/** The draws of a blank label: 0 in every draw, on the unconstrained scale. */
export const NO_EFFECT = new Float64Array(1);

/**
 * One key for all the labels that the fit knows nothing about, since they share one distribution.
 */
const NEWCOMER = Number.POSITIVE_INFINITY;

/** One effect in the draws of a fit. */
export interface FittedEffect {
  family: Family;
  labels: readonly string[];
  count: number;
  /** Each argument of its prior, in every draw. */
  arguments: readonly Float64Array[];
  /** Returns a fitted label's value in one draw, on the unconstrained scale. */
  knownValue(label: number, draw: number): number;
}

/** Flips the signs of draws from a symmetric distribution so that their sum stays near 0. */
function balanced(values: Float64Array): Float64Array {
  let total = 0;
  return values.map((value) => {
    const signed = total > 0 ? -Math.abs(value) : Math.abs(value);
    total += signed;
    return signed;
  });
}

/**
 * Draws of an effect's labels, which are given by their positions in an index. A label that the fit
 * never saw comes from the prior: on a path, given the values on each side of it.
 */
export class LabelDraws {
  readonly #effect: FittedEffect;
  readonly #known: Map<string, number>;
  readonly #steps: Step[];

  constructor(effect: FittedEffect) {
    this.#effect = effect;
    this.#known = positionsOf(effect.labels);
    this.#steps = effect.family.path ? effect.labels.map(stepOf) : [];
  }

  newIndex(): LabelIndex {
    return new LabelIndex(this.#known);
  }

  #knows(label: number): boolean {
    return label < this.#known.size;
  }

  /** The known labels on each side of an unseen step of a path. */
  #neighbours(step: Step) {
    const next = stepsBefore(this.#steps, step);
    return [
      { label: next - 1, gap: gapBetween(this.#steps[next - 1], step) },
      { label: next, gap: gapBetween(step, this.#steps[next]) },
    ];
  }

  /**
   * Returns a cache key for a label's draws: the label itself, or `NEWCOMER` if the fit says
   * nothing about it.
   */
  kindOf(label: number, index: LabelIndex): number {
    if (this.#knows(label)) return label;
    const sides = this.#effect.family.path ? this.#neighbours(stepOf(index.addedAt(label))) : [];
    return sides.some(({ gap }) => Number.isFinite(gap)) ? label : NEWCOMER;
  }

  /** Returns a function that gives these labels' unconstrained values in one draw. */
  drawer(labels: readonly number[], index: LabelIndex) {
    const { family, knownValue } = this.#effect;
    const values = new Float64Array(labels.length);
    const known = rowsWhere(labels.length, (k) => this.#knows(labels[k]!));
    const unseen = [...rowsWhere(labels.length, (k) => !this.#knows(labels[k]!))];
    // Unseen steps are drawn in order, so the nearest value before one may be another of them.
    const steps = (family.path ? unseen : [])
      .map((k) => ({ k, ...stepOf(index.addedAt(labels[k]!)) }))
      .sort(compareSteps)
      .map((step, place, all) => ({
        k: step.k,
        sides: this.#neighbours(step),
        drawn: { k: all[place - 1]?.k ?? 0, gap: gapBetween(all[place - 1], step) },
      }));

    return (draw: number, random: Random, normal = drawNormal): Float64Array => {
      for (const k of known) values[k] = knownValue(labels[k]!, draw);
      if (unseen.length === 0) return values;
      const given = this.#effect.arguments.map((argument) => argument[draw] ?? 0);
      if (!family.path) for (const k of unseen) values[k] = family.draw(random, given);
      const [rho, scale] = [given[0]!, given.at(-1)!];
      for (const { k, sides, drawn } of steps) {
        const [before, after] = sides.map(({ label, gap }) => ({
          value: Number.isFinite(gap) ? knownValue(label, draw) : 0,
          gap,
        }));
        const latest = drawn.gap < before!.gap ? { ...drawn, value: values[drawn.k]! } : before!;
        const [mean, variance] = between(family.path!, rho, latest, after!);
        values[k] = mean + scale * Math.sqrt(variance) * normal(random);
      }
      return values;
    };
  }

  /**
   * Returns a label's unconstrained value in every draw. `stream` seeds the draws of a label that
   * the fit never saw.
   */
  overDraws(label: number, index: LabelIndex, stream: StreamKey): Float64Array {
    if (label < 0) return NO_EFFECT;
    const { family, count, knownValue } = this.#effect;
    const values = new Float64Array(count);
    if (this.#knows(label)) {
      for (let draw = 0; draw < count; draw++) values[draw] = knownValue(label, draw);
      return values;
    }
    const random = createRandom("unseen", ...stream);
    const drawLabel = this.drawer([label], index);
    const normals = family.path && balanced(values.map(() => drawNormal(random)));
    for (let draw = 0; draw < count; draw++)
      values[draw] = drawLabel(draw, random, () => normals![draw]!)[0]!;
    return family.range === "real" && !family.path ? balanced(values) : values;
  }
}
