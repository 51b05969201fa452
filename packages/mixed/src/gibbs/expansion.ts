import { type LabelledRows, Values } from "./labels.ts";

const MAX_NEWTON_STEPS = 12;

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
  readonly #rows: LabelledRows;
  /** Where the search for the modes starts, and under which prior. Only the warm-up moves them. */
  readonly #anchor: Values;
  #precision: number;
  readonly #moved: Values;
  readonly #next: Float64Array;

  constructor(rows: LabelledRows, sd: number) {
    this.#rows = rows;
    this.linear = new Float64Array(rows.size + 1);
    this.curvature = new Float64Array(rows.size + 1);
    this.#skew = new Float64Array(rows.size + 1);
    this.#anchor = new Values(rows.size);
    this.#moved = new Values(rows.size);
    this.#next = new Float64Array(rows.size + 1);
    this.#at = this.#anchor;
    this.#precision = sd ** -2;
  }

  update(): void {
    const { linear, curvature } = this;
    const [precision, skew, moved, next] = [this.#precision, this.#skew, this.#moved, this.#next];
    for (let steps = 1, at = this.#anchor; ; steps++, at = moved) {
      this.#rows.expand(at, linear, curvature, skew);
      const { logs } = at;
      let settled = true;
      for (let label = 0; label < logs.length - 1; label++) {
        const variance = 1 / (curvature[label]! + precision);
        const step = (linear[label]! - precision * logs[label]!) * variance;
        linear[label]! += curvature[label]! * logs[label]!;
        // At the mode, the parabola's slope would be off by a good part of a standard error.
        if ((curvature[label]! * step * step) ** 2 * variance > 1) settled = false;
        next[label] = logs[label]! + Math.max(-1, Math.min(step, 1));
      }
      this.#at = at;
      if (settled || steps === MAX_NEWTON_STEPS) return;
      moved.logs.set(next);
      moved.exponentiate();
    }
  }

  /**
   * With the labels integrated out under priors of precision `unit` × `factors`: the log likelihood
   * of the parabolas, and what the third derivatives add to it on average.
   */
  marginal(factors: Float64Array, unit: number): { parabolas: number; cubics: number } {
    const { linear, curvature } = this;
    const [skew, logs] = [this.#skew, this.#at.logs];
    let total = 0;
    let cubics = 0;
    let product = 1;
    for (let label = 0; label < factors.length; label++) {
      const precision = factors[label]! * unit;
      const variance = 1 / (curvature[label]! + precision);
      const mean = linear[label]! * variance;
      const gap = mean - logs[label]!;
      total += linear[label]! * mean;
      cubics += skew[label]! * gap * (gap * gap + 3 * variance);
      product *= precision * variance;
      if (product > 1e-100) continue;
      total += Math.log(product);
      product = 1;
    }
    return { parabolas: (total + Math.log(product)) / 2, cubics: cubics / 6 };
  }

  /** Moves the anchor a share of the way to the present modes under this sd. */
  learn(sd: number, share: number): void {
    const { logs } = this.#anchor;
    this.#precision *= (sd ** -2 / this.#precision) ** share;
    for (let label = 0; label < this.#rows.size; label++) {
      const mode = this.linear[label]! / (this.curvature[label]! + this.#precision);
      logs[label]! += share * (mode - logs[label]!);
    }
    this.#anchor.exponentiate();
  }
}
