import type { Summary } from "@spotkick/core";
import { transition } from "../design/drift.ts";
import type { Hyperparameters, Side, Triple } from "../design/layout.ts";
import { stretchOf } from "../design/sizes.ts";
import { recordPrecision } from "../ep/gaussian.ts";
import type { Approximation } from "./approximation.ts";
import { convolve, type Mixture, type Normal } from "./mixture.ts";
import { NEW, type Terms } from "./terms.ts";

/** A player's effect had his side's variance been `prior`: the same record, shrunk more or less. */
export function playerAt(fit: Approximation, side: Side, position: number, prior: number): Normal {
  if (position === NEW) return { mean: 0, variance: prior };
  if (position === fit.layout.none) return { mean: 0, variance: 0 };
  const fitted = fit.variance[position]!;
  const variance = 1 / (recordPrecision(fitted, fit.hyper.variance[side]) + 1 / prior);
  return { mean: (variance * fit.mean[position]!) / fitted, variance };
}

/** A player's effect over the posterior of his side's scale. */
function playerMixture(fit: Approximation, side: Side, position: number): Mixture {
  if (position === fit.layout.none) return [{ weight: 1, mean: 0, variance: 0 }];
  return fit.slices[side].map((slice) => {
    const { mean, variance } = playerAt(fit, side, position, slice.variance);
    return { weight: slice.weight, mean, variance };
  });
}

/** The weight of the prior in a player's effect. */
function shrinkageOf(fit: Approximation, side: Side, position: number): number {
  let total = 0;
  for (const { weight, variance } of fit.slices[side]) {
    total += (weight * playerAt(fit, side, position, variance).variance) / variance;
  }
  return Math.min(total, 1);
}

/** A matchup's summary, with the weight of the prior for its taker, or else for its keeper. */
export function withShrinkage(summary: Summary, fit: Approximation, terms: Terms): Summary {
  const side = terms.taker === fit.layout.none ? "keeper" : "taker";
  if (terms[side] === fit.layout.none) return summary;
  return { ...summary, shrinkage: shrinkageOf(fit, side, terms[side]) };
}

type Context = Pick<Terms, "gap" | "size" | "shootout">;

/** How a logit follows its fitted cell, and the variance of what has changed since that season. */
export function reachOf(hyper: Hyperparameters, { gap, size, shootout }: Context) {
  const { persistence, noise } = transition(hyper.variance, gap);
  const load = (shootout ? hyper.shape.carryover : 1) * stretchOf(hyper, size);
  return { onCell: load * persistence, onChange: load, noise };
}

/** The coefficients' part of a logit. */
export function levelOf(
  hyper: Hyperparameters,
  coefficients: Triple,
  { size, shootout }: Context,
): number {
  const bySize = coefficients[2] * size;
  return coefficients[0] + (shootout ? coefficients[1] + hyper.shape.carryover * bySize : bySize);
}

/** How far each factor moves a logit. */
export function factorLoadings(fit: Approximation, terms: Terms): number[] {
  const { onCell } = reachOf(fit.hyper, terms);
  return fit.factors.map(({ coefficients, effects }) => {
    const of = (position: number) => (position === NEW ? 0 : effects[position]!);
    const context = levelOf(fit.hyper, coefficients, terms) + onCell * of(terms.cell);
    return context + of(terms.taker) + of(terms.keeper);
  });
}

/** The coefficients' and the competition's part of a logit, given the factors. */
export function contextOf(fit: Approximation, terms: Terms): Normal {
  const { onCell, onChange, noise } = reachOf(fit.hyper, terms);
  return {
    mean:
      terms.offset + levelOf(fit.hyper, fit.coefficients, terms) + onCell * fit.mean[terms.cell]!,
    variance: onCell ** 2 * fit.variance[terms.cell]! + onChange ** 2 * noise,
  };
}

/** A matchup's logit in three independent parts: all but the players, the taker and the keeper. */
export function logitParts(fit: Approximation, terms: Terms): Mixture[] {
  const { mean, variance } = contextOf(fit, terms);
  const shared = factorLoadings(fit, terms).reduce((total, loading) => total + loading ** 2, 0);
  return [
    [{ weight: 1, mean, variance: variance + shared }],
    playerMixture(fit, "taker", terms.taker),
    playerMixture(fit, "keeper", terms.keeper),
  ];
}

export function logitMixture(fit: Approximation, terms: Terms): Mixture {
  return logitParts(fit, terms).reduce(convolve);
}
