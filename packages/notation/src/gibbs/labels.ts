import { costOfProposal, type Odds, takeProposedOdds } from "./odds.ts";

/** A value for each label and its exponential. One more place, always at 0, serves blank cells. */
export class Values {
  readonly logs: Float64Array;
  readonly factors: Float64Array;

  constructor(size: number) {
    this.logs = new Float64Array(size + 1);
    this.factors = new Float64Array(size + 1).fill(1);
  }

  set(label: number, value: number): void {
    this.logs[label] = value;
    this.factors[label] = Math.exp(value);
  }
}

/**
 * The passes over the cells that one effect needs. The odds are a product of one factor per label,
 * so no pass takes an exponential for each cell, unless the effect is a slope.
 */
export class LabelledCells {
  readonly size: number;
  readonly labelOf: Int32Array;
  /** What the effect is multiplied by in each cell, unless that is always 1. */
  readonly weights: Float64Array | undefined;
  /** Each label's goals, weighted. */
  readonly goals: Float64Array;
  /** After `compare`, each label's Π ((1 + new odds) / (1 + old odds))^trials is product × exp(log). */
  readonly products: Float64Array;
  readonly logs: Float64Array;
  readonly #cells: Odds;

  constructor(cells: Odds, size: number, labels: Int32Array, weights: Float64Array) {
    this.#cells = cells;
    this.size = size;
    this.labelOf = labels.map((label, cell) => (label < 0 || weights[cell] === 0 ? size : label));
    this.weights = weights.every((weight) => weight === 0 || weight === 1) ? undefined : weights;
    this.goals = new Float64Array(size + 1);
    this.products = new Float64Array(size + 1);
    this.logs = new Float64Array(size + 1);
    this.labelOf.forEach((label, cell) => {
      this.goals[label]! += cells.successes[cell]! * weights[cell]!;
    });
  }

  /** Multiplies the odds by these values' factors, or divides by them. */
  apply({ logs, factors }: Values, sign: 1 | -1, odds = this.#cells.odds): void {
    const { labelOf, weights } = this;
    if (weights) {
      for (let i = 0; i < odds.length; i++)
        odds[i]! *= Math.exp(sign * weights[i]! * logs[labelOf[i]!]!);
    } else if (sign > 0) for (let i = 0; i < odds.length; i++) odds[i]! *= factors[labelOf[i]!]!;
    else for (let i = 0; i < odds.length; i++) odds[i]! /= factors[labelOf[i]!]!;
  }

  /**
   * With the effect taken out of the odds: puts it back at `from`, and proposes it at `to`. Returns
   * the cost of that proposal.
   */
  restoreAndPropose(from: Values, to: Values): number {
    const { labelOf, weights } = this;
    const { odds, proposed } = this.#cells;
    if (weights) {
      proposed.set(odds);
      this.apply(to, 1, proposed);
      this.apply(from, 1);
    } else {
      const before = from.factors;
      const after = to.factors;
      for (let i = 0; i < odds.length; i++) {
        proposed[i] = odds[i]! * after[labelOf[i]!]!;
        odds[i]! *= before[labelOf[i]!]!;
      }
    }
    return costOfProposal(this.#cells);
  }

  takeProposed(): void {
    takeProposedOdds(this.#cells);
  }

  /** With the effect taken out of the odds: the first three derivatives of each label's log likelihood. */
  expand(
    { logs, factors }: Values,
    slopes: Float64Array,
    curvatures: Float64Array,
    skews: Float64Array,
  ): void {
    const { labelOf, weights } = this;
    const { odds, trials } = this.#cells;
    slopes.set(this.goals);
    curvatures.fill(0);
    skews.fill(0);
    for (let i = 0; i < odds.length; i++) {
      const label = labelOf[i]!;
      const weight = weights ? weights[i]! : 1;
      const failure =
        1 / (1 + odds[i]! * (weights ? Math.exp(weight * logs[label]!) : factors[label]!));
      const expected = trials[i]! * weight * (1 - failure);
      slopes[label]! -= expected;
      const information = expected * weight * failure;
      curvatures[label]! += information;
      skews[label]! += information * weight * (1 - 2 * failure);
    }
  }

  /** With the effect taken out of the odds: fills `products` and `logs`. */
  compare(from: Values, to: Values): void {
    const { labelOf, weights, products, logs } = this;
    const { odds, trials } = this.#cells;
    const before = weights ? from.logs : from.factors;
    const after = weights ? to.logs : to.factors;
    products.fill(1);
    logs.fill(0);
    for (let i = 0; i < odds.length; i++) {
      const label = labelOf[i]!;
      const ratio = weights
        ? (1 + odds[i]! * Math.exp(weights[i]! * after[label]!)) /
          (1 + odds[i]! * Math.exp(weights[i]! * before[label]!))
        : (1 + odds[i]! * after[label]!) / (1 + odds[i]! * before[label]!);
      let product = products[label]! * ratio;
      const kicks = trials[i]!;
      if (kicks === 2) product *= ratio;
      else if (kicks !== 1) logs[label]! += (kicks - 1) * Math.log(ratio);
      if (!(product < 1e100 && product > 1e-100)) {
        logs[label]! += Math.log(product);
        product = 1;
      }
      products[label] = product;
    }
  }
}
