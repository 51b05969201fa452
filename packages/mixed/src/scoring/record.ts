import { logSumExp, mean } from "@spotkick/core/math";
import { normalRule } from "../normal-rule.ts";
import type { Approximation } from "../posterior/approximation.ts";
import { type Attempt, type Cavity, cavityOf } from "./cavity.ts";

/** Noise of variance v flattens the logistic curve by about this (MacKay 1992). */
const flattening = (variance: number) => 1 / Math.sqrt(1 + (Math.PI / 8) * variance);

/** Returns a function that gives the log probability of the outcomes, for a variance among groups. */
function recordScorer(attempts: readonly Attempt[], cavity: Cavity) {
  const flat = cavity.own.map(flattening);
  const odds = cavity.mean.map((logit, row) => Math.exp(logit * flat[row]!));

  function logLikelihood(effect: number): number {
    const boost = Math.exp(effect);
    let total = 0;
    let product = 1;
    for (let row = 0; row < odds.length; row++) {
      const { trials, successes } = attempts[row]!;
      const boosted = odds[row]! * boost;
      if (trials === 1) product *= (successes ? boosted : 1) / (1 + boosted);
      else total += successes * Math.log(boosted) - trials * Math.log1p(boosted);
      if (product > 1e-100) continue;
      total += Math.log(product);
      product = 1;
    }
    return total + Math.log(product);
  }

  /** Where the group's effect peaks given these outcomes, and its sd there. */
  function peak(variance: number): [number, number] {
    let effect = 0;
    for (let steps = 1; ; steps++) {
      const boost = Math.exp(effect);
      let slope = -effect / variance;
      let curvature = 1 / variance;
      for (let row = 0; row < odds.length; row++) {
        const { trials, successes } = attempts[row]!;
        const chance = 1 - 1 / (1 + odds[row]! * boost);
        slope += successes - trials * chance;
        curvature += trials * chance * (1 - chance);
      }
      effect += Math.max(Math.min(slope / curvature, 1), -1);
      if (slope * slope < 0.01 * curvature || steps === 50) return [effect, curvature ** -0.5];
    }
  }

  return (groupVariance: number): number => {
    const variance = Math.max(groupVariance + cavity.shared, 1e-12) * mean(flat) ** 2;
    const [centre, sd] = peak(variance);
    const { first, step, weights } = normalRule(sd);
    const height = logLikelihood(centre);
    let total = 0;
    for (let node = 0; node < weights.length; node++) {
      const z = first + node * step;
      const effect = centre + sd * z;
      const prior = (z * z - (effect * effect - centre * centre) / variance) / 2;
      total += weights[node]! * Math.exp(logLikelihood(effect) - height + prior);
    }
    return height - (centre * centre) / variance / 2 + Math.log((total * sd) / Math.sqrt(variance));
  };
}

/**
 * Returns the log probability of one group's sequence of outcomes, with its label of the plain
 * effect `own` integrated out. If the fit saw the group, its influence on that effect's sd is
 * removed too: p(y | others) = 1 / E[1 / p(y | others, sd)].
 */
export function scoreRecord(
  fit: Approximation,
  own: number | undefined,
  attempts: readonly Attempt[],
): number {
  const { variance = 0, slices = [{ weight: 1, variance }] } = fit.spreads[own ?? -1] ?? {};
  const score = recordScorer(attempts, cavityOf(fit, attempts, variance));
  const power = attempts.some(({ precision }) => precision > 0) ? -1 : 1;
  const terms = slices.map(({ weight, variance }) => Math.log(weight) + power * score(variance));
  return Math.min(power * logSumExp(terms), 0);
}
