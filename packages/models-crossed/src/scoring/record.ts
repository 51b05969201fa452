import { logSumExp } from "@spotkick/core/math";
import { normalRule } from "../normal-rule.ts";

/** One taker's kicks, and the variance of everything in their logits except his own effect. */
export interface Circumstances {
  goal: number[];
  mean: number[];
  /** The variance that all his kicks share, and the rest of each kick's. */
  shared: number;
  own: number[];
}

/** Noise of variance v flattens the logistic curve by about this (MacKay 1992). */
const flattening = (variance: number) => 1 / Math.sqrt(1 + (Math.PI / 8) * variance);

/** Returns a function that gives the log probability of the kicks, for a variance among takers. */
export function recordScorer({ goal, mean, shared, own }: Circumstances) {
  const flat = own.map(flattening);
  const meanFlat = flat.reduce((a, b) => a + b) / flat.length;
  const odds = mean.map((logit, kick) => Math.exp(logit * flat[kick]!));

  function logLikelihood(effect: number): number {
    const boost = Math.exp(effect);
    let total = 0;
    let product = 1;
    for (let kick = 0; kick < odds.length; kick++) {
      const boosted = odds[kick]! * boost;
      product *= (goal[kick] ? boosted : 1) / (1 + boosted);
      if (product > 1e-100) continue;
      total += Math.log(product);
      product = 1;
    }
    return total + Math.log(product);
  }

  /** Where the taker's effect peaks given these kicks, and its sd there. */
  function peak(variance: number): [number, number] {
    let effect = 0;
    for (let steps = 1; ; steps++) {
      const boost = Math.exp(effect);
      let slope = -effect / variance;
      let curvature = 1 / variance;
      for (let kick = 0; kick < odds.length; kick++) {
        const chance = 1 - 1 / (1 + odds[kick]! * boost);
        slope += goal[kick]! - chance;
        curvature += chance * (1 - chance);
      }
      effect += Math.max(Math.min(slope / curvature, 1), -1);
      if (slope * slope < 0.01 * curvature || steps === 50) return [effect, curvature ** -0.5];
    }
  }

  return (takerVariance: number): number => {
    const variance = (takerVariance + shared) * meanFlat ** 2;
    const [centre, sd] = peak(variance);
    const { first, step, weights } = normalRule(sd);
    const terms = weights.map((weight, node) => {
      const z = first + node * step;
      const effect = centre + sd * z;
      return Math.log(weight) + logLikelihood(effect) + (z * z - effect ** 2 / variance) / 2;
    });
    return logSumExp(terms) + Math.log(sd / Math.sqrt(variance));
  };
}
