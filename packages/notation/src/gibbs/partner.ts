import type { Design } from "./design.ts";
import type { Effect } from "./effect.ts";
import { Values } from "./labels.ts";

/**
 * An effect that moves against the coefficients, by its regression on them. Where its labels are
 * well measured, as competitions are, the intercept could otherwise only creep.
 */
export class Partner {
  readonly #effect: Effect;
  /** The information in each label, and that which it shares with each coefficient. */
  readonly #own: Float64Array;
  readonly #shared: Float64Array[];
  readonly #precisions: Float64Array;
  readonly #change: Values;
  readonly #slopes: Float64Array;

  /** `information` is each cell's. */
  constructor(effect: Effect, { starts, columns }: Design, information: Float64Array) {
    const { size, labelOf, weights } = effect.cells;
    const perLabel = () => new Float64Array(size + 1);
    this.#effect = effect;
    this.#own = perLabel();
    this.#shared = columns.map(perLabel);
    this.#precisions = perLabel();
    this.#slopes = perLabel();
    this.#change = new Values(size);
    for (let run = 0; run + 1 < starts.length; run++) {
      for (let i = starts[run]!; i < starts[run + 1]!; i++) {
        const weight = weights?.[i] ?? 1;
        this.#own[labelOf[i]!]! += information[i]! * weight * weight;
        for (let k = 0; k < columns.length; k++) {
          this.#shared[k]![labelOf[i]!]! += information[i]! * weight * columns[k]![run]!;
        }
      }
    }
  }

  /** Begins a move: takes from the coefficients' information what the labels would absorb. */
  absorb(matrix: Float64Array): void {
    const { precisions, scale } = this.#effect;
    const [own, shared] = [this.#own, this.#shared];
    const unit = scale ** -2;
    for (let label = 0; label < precisions.length; label++) {
      this.#precisions[label] = precisions[label]! * unit;
      const variance = 1 / (own[label]! + this.#precisions[label]!);
      for (let k = 0; k < shared.length; k++) {
        const slope = shared[k]![label]! * variance;
        if (slope === 0) continue;
        for (let l = 0; l < shared.length; l++)
          matrix[k * shared.length + l]! -= slope * shared[l]![label]!;
      }
    }
  }

  /** Adds the labels' part to the gradient along the move, before or after their change. */
  addGradient(gradient: Float64Array, residuals: Float64Array, hasMoved: boolean): void {
    const { size, labelOf, weights } = this.#effect.cells;
    const { logs } = this.#effect.values;
    const [slopes, precisions] = [this.#slopes.fill(0), this.#precisions];
    for (let i = 0; i < residuals.length; i++)
      slopes[labelOf[i]!]! += residuals[i]! * (weights ? weights[i]! : 1);
    for (let label = 0; label < size; label++) {
      const value = logs[label]! + (hasMoved ? this.#change.logs[label]! : 0);
      const step =
        (slopes[label]! - precisions[label]! * value) / (this.#own[label]! + precisions[label]!);
      for (let k = 0; k < gradient.length; k++) gradient[k]! -= this.#shared[k]![label]! * step;
    }
  }

  /** Moves the labels in the proposed odds. Returns their part of the gain in log density. */
  follow(change: Float64Array, moved: Float64Array): number {
    const { cells, values } = this.#effect;
    const precisions = this.#precisions;
    let gain = 0;
    for (let label = 0; label < cells.size; label++) {
      let step = 0;
      for (let k = 0; k < change.length; k++) step -= this.#shared[k]![label]! * change[k]!;
      step /= this.#own[label]! + precisions[label]!;
      this.#change.set(label, step);
      gain += step * (cells.goals[label]! - precisions[label]! * (values.logs[label]! + step / 2));
    }
    cells.apply(this.#change, 1, moved);
    return gain;
  }

  accept(): void {
    const { logs, factors } = this.#effect.values;
    for (let label = 0; label < logs.length; label++) {
      logs[label]! += this.#change.logs[label]!;
      factors[label]! *= this.#change.factors[label]!;
    }
  }
}
