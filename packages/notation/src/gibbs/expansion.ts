import { extent } from "@spotkick/core/math";
import { type LabelledCells, Values } from "./labels.ts";
import { BLOCK } from "./odds.ts";

const MOST_NEWTON_STEPS = 12;

/**
 * Each label's log likelihood as a parabola, `linear` × u - `curvature` × u² / 2, near its posterior
 * mode. It depends on the rest of the model alone, never on this effect or its sd, so that it can
 * shape proposals for both.
 */
export class Expansion {
  readonly linear: Float64Array;
  readonly curvature: Float64Array;
  /** The third derivative, and where the three were taken. */
  readonly #skew: Float64Array;
  #at: Values;
  readonly #cells: LabelledCells;
  /** Where the search for the modes starts, and under which prior. Only the warm-up moves them. */
  readonly #anchor: Values;
  #precision: number;
  readonly #moved: Values;
  /** How far a logit moves with the effect, at most. */
  readonly #reach: number;

  constructor(cells: LabelledCells, sd: number) {
    this.#cells = cells;
    this.linear = new Float64Array(cells.size + 1);
    this.curvature = new Float64Array(cells.size + 1);
    this.#anchor = new Values(cells.size);
    this.#at = this.#anchor;
    this.#skew = new Float64Array(cells.size + 1);
    this.#moved = new Values(cells.size);
    this.#precision = sd ** -2;
    this.#reach = cells.weights ? extent(cells.weights.map(Math.abs)).highest : 1;
  }

  /** Call it while the effect is out of the odds. */
  update(): void {
    const { linear, curvature } = this;
    const { size } = this.#cells;
    const [precision, reach, moved] = [this.#precision, this.#reach, this.#moved];
    let at = this.#anchor;
    for (let steps = 1, settled = false; !settled; steps++) {
      this.#cells.expand(at, linear, curvature, this.#skew);
      this.#at = at;
      settled = true;
      const { logs } = at;
      for (let label = 0; label < size; label++) {
        const total = curvature[label]! + precision;
        const step = (linear[label]! - precision * logs[label]!) / total;
        linear[label]! += curvature[label]! * logs[label]!;
        // At the mode, the parabola's slope would be off by a good part of a standard error.
        const error = curvature[label]! * step * step * reach;
        if (error * error < total || steps === MOST_NEWTON_STEPS) continue;
        if (at !== moved) {
          moved.logs.set(logs);
          moved.factors.set(at.factors);
          at = moved;
        }
        moved.set(label, logs[label]! + Math.max(-1, Math.min(step * reach, 1)) / reach);
        settled = false;
      }
    }
  }

  /**
   * With the labels integrated out under priors of precision `unit` × `precisions`: the log
   * likelihood of the parabolas, and what the third derivatives add to it on average.
   */
  marginal(precisions: Float64Array, unit: number): { parabolas: number; cubics: number } {
    const { linear, curvature } = this;
    const skew = this.#skew;
    const { logs } = this.#at;
    let total = 0;
    let cubics = 0;
    for (let from = 0; from < precisions.length; from += BLOCK) {
      let product = 1;
      let squares = 0;
      let skews = 0;
      for (let label = from, to = Math.min(from + BLOCK, precisions.length); label < to; label++) {
        const precision = precisions[label]! * unit;
        const variance = 1 / (curvature[label]! + precision);
        const mean = linear[label]! * variance;
        const gap = mean - logs[label]!;
        squares += linear[label]! * mean;
        skews += skew[label]! * gap * (gap * gap + 3 * variance);
        product *= precision * variance;
      }
      total += squares + Math.log(product);
      cubics += skews;
    }
    return { parabolas: total / 2, cubics: cubics / 6 };
  }

  /** Moves the anchor a share of the way to the present modes under this sd. */
  learn(sd: number, share: number): void {
    const { logs } = this.#anchor;
    this.#precision *= (sd ** -2 / this.#precision) ** share;
    for (let label = 0; label < this.#cells.size; label++) {
      const mode = this.linear[label]! / (this.curvature[label]! + this.#precision);
      this.#anchor.set(label, logs[label]! + share * (mode - logs[label]!));
    }
  }
}
