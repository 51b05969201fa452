// Some feeds log a competition's goals and leave out its failed kicks. This is a mixture model:
// each part of the data is complete or incomplete, and the share of incomplete parts is learned.
import { logGamma, logit } from "../math/special.ts";

export interface Count {
  taken: number;
  scored: number;
}

/**
 * The figures needed to judge whether one part of the data, such as a season, lacks failed kicks.
 */
export interface Evidence extends Count {
  /** The effective sample size as a share of the kicks. Many kicks by one taker count for less. */
  weight: number;
  /** The log odds that it is incomplete, given the other parts. */
  priorLogOdds: number;
  /** The share of goals in the data's complete parts. */
  usualRate: number;
}

/**
 * Beta priors for the scoring rate of a complete part and of an incomplete one. Real leagues score
 * 74 to 81%, so 80% errs towards calling a part complete.
 */
export const REAL = { rate: 0.8, precision: 100 };
const INCOMPLETE = { rate: 0.97, precision: 25 };
/** A beta prior on the share of parts that are incomplete. Most data has none, and some has many. */
const SHARE = { incomplete: 0.15, complete: 1.5 };

const logBeta = (a: number, b: number) => logGamma(a) + logGamma(b) - logGamma(a + b);

export function logBayesFactor({
  scored,
  taken,
  weight,
  usualRate,
}: Omit<Evidence, "priorLogOdds">): number {
  const under = (rate: number, precision: number) => {
    const [goals, failures] = [rate * precision, (1 - rate) * precision];
    return (
      logBeta(goals + weight * scored, failures + weight * (taken - scored)) -
      logBeta(goals, failures)
    );
  };
  const rate = Math.max(usualRate, REAL.rate);
  // The incomplete prior is wider, so it would also win for rates far below the usual one.
  if (scored <= rate * taken) return Number.NEGATIVE_INFINITY;
  return under(INCOMPLETE.rate, INCOMPLETE.precision) - under(rate, REAL.precision);
}

/** Shares from next to none to 0.99, evenly spaced in their logits. */
const SHARES = Array.from({ length: 30 }, (_, step) => 1 / (1 + Math.exp(24 - step)));

/** Each part's log odds of being incomplete, from the Bayes factors of the others. */
export function priorLogOdds(logFactors: readonly number[]): number[] {
  const factors = logFactors.map((logFactor) => Math.exp(Math.min(logFactor, 50)));
  const chance = (share: number, factor: number) => 1 - share + share * factor;
  const logMasses = SHARES.map((share) =>
    factors.reduce(
      (total, factor) => total + Math.log(chance(share, factor)),
      SHARE.incomplete * Math.log(share) + SHARE.complete * Math.log(1 - share),
    ),
  );
  const largest = Math.max(...logMasses);
  const masses = logMasses.map((logMass) => Math.exp(logMass - largest));
  return factors.map((factor) => {
    let [incomplete, complete] = [0, 0];
    SHARES.forEach((share, step) => {
      const ofOthers = masses[step]! / chance(share, factor);
      incomplete += ofOthers * share;
      complete += ofOthers * (1 - share);
    });
    return Math.log(incomplete / complete);
  });
}

export function probabilityIncomplete(evidence: Evidence): number {
  return 1 / (1 + Math.exp(-evidence.priorLogOdds - logBayesFactor(evidence)));
}

/**
 * The expected rise in the log odds of a goal that is due only to unlogged failed kicks. `persists`
 * is the probability that an incomplete feed stays incomplete.
 */
export function excessLogOdds(evidence: Evidence, persists = 1): number {
  const { scored, taken, usualRate } = evidence;
  const excess = Math.max((scored + 0.5 * usualRate) / (taken + 0.5) - usualRate, 0);
  return logit(usualRate + persists * probabilityIncomplete(evidence) * excess) - logit(usualRate);
}
