import type { Approximation } from "../posterior/approximation.ts";
import { contextOf, factorLoadings, playerAt, reachOf } from "../posterior/logits.ts";
import { NEW, type Terms } from "../posterior/terms.ts";
import type { Circumstances } from "./record.ts";

/** One of a taker's kicks. Its terms name no taker. */
export interface Attempt {
  terms: Terms;
  goal: number;
  /** Tell apart the keepers and the competitions that the fit never saw. */
  keeperId?: string;
  competitionId?: string;
  /** Its site's precision and residual. Both are 0 for a kick that the fit never saw. */
  precision: number;
  residual: number;
}

/** One unknown that some of the kicks share: a factor, a keeper or a cell. */
interface Unknown {
  variance: number;
  kicks: number[];
  loadings: number[];
}

const along = ({ kicks, loadings }: Unknown, value: (kick: number, loading: number) => number) =>
  kicks.reduce((total, kick, i) => total + loadings[i]! * value(kick, loadings[i]!), 0);

/** The unknowns by name, except that a fitted cell goes by its position. */
function unknownsOf(fit: Approximation, attempts: Attempt[]): Map<string | number, Unknown> {
  const unknowns = new Map<string | number, Unknown>();
  attempts.forEach(({ terms, keeperId, competitionId }, kick) => {
    const add = (key: string | number, variance: number, loading: number) => {
      if (!(variance > 0)) return;
      if (!unknowns.has(key)) unknowns.set(key, { variance, kicks: [], loadings: [] });
      unknowns.get(key)!.kicks.push(kick);
      unknowns.get(key)!.loadings.push(loading);
    };
    const { keeper, cell, gap } = terms;
    const { onCell, onChange, noise } = reachOf(fit.hyper, terms);
    factorLoadings(fit, terms).forEach((loading, factor) => {
      add(`factor ${factor}`, 1, loading);
    });
    if (keeper === NEW) add(`new keeper ${keeperId}`, fit.hyper.variance.keeper, 1);
    else add(`keeper ${keeper}`, fit.variance[keeper]!, 1);
    add(cell, fit.variance[cell]!, onCell);
    add(`change ${gap} ${competitionId}`, noise, onChange);
  });
  return unknowns;
}

/** Widens each unknown by the information in this taker's kicks that did not go to him. */
function toCavity(unknowns: Iterable<Unknown>, attempts: Attempt[], takerVariance: number): void {
  const aboutTaker = attempts.reduce(
    (total, { precision }) => total + precision,
    1 / takerVariance,
  );
  for (const unknown of unknowns) {
    const information =
      along(unknown, (kick, loading) => loading * attempts[kick]!.precision) -
      along(unknown, (kick) => attempts[kick]!.precision) ** 2 / aboutTaker;
    unknown.variance /= Math.max(1 - information * unknown.variance, 0.05);
  }
}

/** The covariance matrix of the kicks' logits, times a vector. */
function timesCovariance(
  fit: Approximation,
  unknowns: Map<string | number, Unknown>,
  vector: number[],
): number[] {
  const product = vector.map(() => 0);
  const couple = (from: Unknown, to: Unknown, covariance: number) => {
    const amount = covariance * along(from, (kick) => vector[kick]!);
    to.kicks.forEach((kick, i) => {
      product[kick]! += to.loadings[i]! * amount;
    });
  };
  for (const [key, unknown] of unknowns) {
    couple(unknown, unknown, unknown.variance);
    if (typeof key === "string") continue;
    // The same competition's earlier seasons.
    let covariance = unknown.variance;
    for (let cell = key - 1; covariance > 0; cell--) {
      covariance *= fit.gain[cell - fit.layout.firstCell] ?? 0;
      const earlier = unknowns.get(cell);
      if (!earlier) continue;
      couple(unknown, earlier, covariance);
      couple(earlier, unknown, covariance);
    }
  }
  return product;
}

/**
 * What the other takers' kicks say about the circumstances of this one's. If the fit saw his kicks,
 * their sites are divided out: variances grow, and means move back by covariance times residual.
 */
export function circumstancesOf(fit: Approximation, attempts: Attempt[]): Circumstances {
  const { variance } = fit.hyper;
  const unknowns = unknownsOf(fit, attempts);
  toCavity(unknowns.values(), attempts, variance.taker);
  const times = (value: (attempt: Attempt) => number) =>
    timesCovariance(fit, unknowns, attempts.map(value));
  const moved = times(({ residual }) => residual);
  const mean = attempts.map(({ terms }, kick) => {
    const keeper = playerAt(fit, "keeper", terms.keeper, variance.keeper);
    return contextOf(fit, terms).mean + keeper.mean - moved[kick]!;
  });

  const total = attempts.map(() => 0);
  for (const { kicks, loadings, variance } of unknowns.values()) {
    kicks.forEach((kick, i) => {
      total[kick]! += variance * loadings[i]! ** 2;
    });
  }
  // What the kicks share is the mean covariance of two of them.
  const count = attempts.length;
  const inPairs = times(() => 1).reduce((sum, row, kick) => sum + row - total[kick]!, 0);
  const shared = count > 1 ? Math.max(inPairs, 0) / (count * (count - 1)) : total[0]!;
  return {
    goal: attempts.map(({ goal }) => goal),
    mean,
    shared,
    own: total.map((whole) => Math.max(whole - shared, 0)),
  };
}
