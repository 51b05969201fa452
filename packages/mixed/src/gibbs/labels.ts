import { quickExp } from "@spotkick/core/math";
import { addByKind } from "../blocks/kinds.ts";

/** The rows of the likelihood, with the odds of success that the chain now gives each. */
export interface Rows {
  trials: Float64Array;
  successes: Float64Array;
  odds: Float64Array;
}

/**
 * A value for each label, and its exponential. An extra last entry, always 0, serves rows with no
 * label.
 */
export class Values {
  readonly logs: Float64Array;
  readonly factors: Float64Array;

  constructor(size: number) {
    this.logs = new Float64Array(size + 1);
    this.factors = new Float64Array(size + 1).fill(1);
  }

  /** Call it after a change to `logs`. */
  exponentiate(): void {
    const { logs, factors } = this;
    for (let label = 0; label < logs.length; label++) factors[label] = quickExp(logs[label]!);
  }
}

/**
 * The loops over the rows that one update needs. A row's odds are a product of one factor per
 * effect, so no loop computes an exponential per row. Call `takeOut` first to remove this effect's
 * factor, and `restore` at the end.
 */
export class LabelledRows {
  readonly size: number;
  /** Each label's successes. */
  readonly successes: Float64Array;
  /** After `compare`, each label's Π ((1 + new odds) / (1 + old odds))^trials is product × exp(log). */
  readonly products: Float64Array;
  readonly logs: Float64Array;
  readonly #labelOf: Int32Array;
  readonly #rows: Rows;

  constructor(rows: Rows, size: number, labelOf: Int32Array) {
    this.#rows = rows;
    this.size = size;
    this.#labelOf = labelOf;
    this.successes = addByKind(new Float64Array(size + 1), labelOf, rows.successes);
    this.products = new Float64Array(size + 1);
    this.logs = new Float64Array(size + 1);
  }

  takeOut({ factors }: Values): void {
    const [labelOf, odds] = [this.#labelOf, this.#rows.odds];
    for (let i = 0; i < odds.length; i++) odds[i]! /= factors[labelOf[i]!]!;
  }

  restore({ factors }: Values): void {
    const [labelOf, odds] = [this.#labelOf, this.#rows.odds];
    for (let i = 0; i < odds.length; i++) odds[i]! *= factors[labelOf[i]!]!;
  }

  /** The first three derivatives of each label's log likelihood, the second with its sign turned. */
  expand({ factors }: Values, slopes: Float64Array, curvatures: Float64Array, skews: Float64Array) {
    const labelOf = this.#labelOf;
    const { odds, trials } = this.#rows;
    slopes.set(this.successes);
    curvatures.fill(0);
    skews.fill(0);
    for (let i = 0; i < odds.length; i++) {
      const label = labelOf[i]!;
      const failure = 1 / (1 + odds[i]! * factors[label]!);
      const expected = trials[i]! * (1 - failure);
      slopes[label]! -= expected;
      curvatures[label]! += expected * failure;
      skews[label]! += expected * failure * (1 - 2 * failure);
    }
  }

  /** Fills `products` and `logs`. */
  compare({ factors: before }: Values, { factors: after }: Values): void {
    const { products, logs } = this;
    const labelOf = this.#labelOf;
    const { odds, trials } = this.#rows;
    products.fill(1);
    logs.fill(0);
    for (let i = 0; i < odds.length; i++) {
      const label = labelOf[i]!;
      const ratio = (1 + odds[i]! * after[label]!) / (1 + odds[i]! * before[label]!);
      let product = products[label]! * ratio;
      if (trials[i] === 2) product *= ratio;
      else if (trials[i] !== 1) logs[label]! += (trials[i]! - 1) * Math.log(ratio);
      if (!(product < 1e100 && product > 1e-100)) {
        logs[label]! += Math.log(product);
        product = 1;
      }
      products[label] = product;
    }
  }

  /** Σ trials × log((1 + new odds) / (1 + old odds)) over all the rows. */
  cost({ factors: before }: Values, { factors: after }: Values): number {
    const labelOf = this.#labelOf;
    const { odds, trials } = this.#rows;
    let total = 0;
    let product = 1;
    for (let i = 0; i < odds.length; i++) {
      const ratio = (1 + odds[i]! * after[labelOf[i]!]!) / (1 + odds[i]! * before[labelOf[i]!]!);
      product *= ratio;
      if (trials[i] === 2) product *= ratio;
      else if (trials[i] !== 1) total += (trials[i]! - 1) * Math.log(ratio);
      if (product < 1e100 && product > 1e-100) continue;
      total += Math.log(product);
      product = 1;
    }
    total += Math.log(product);
    return Number.isFinite(total) ? total : Number.POSITIVE_INFINITY;
  }
}
