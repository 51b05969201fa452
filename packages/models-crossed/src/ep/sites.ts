import type { Design } from "../design/design.ts";
import { normalRule } from "../normal-rule.ts";

/** Stand-ins for the kicks' likelihoods: exp(shift η - precision η² / 2), where η is the logit. */
export interface Sites {
  precision: Float64Array;
  shift: Float64Array;
}

/** The posterior of each kick's logit. */
export interface Logits {
  mean: Float64Array;
  variance: Float64Array;
}

/** The expansion about a chance of one half, where curvature is greatest and no step overshoots. */
export function firstSites({ weight, goal, offset }: Design): Sites {
  return {
    precision: weight.map((power) => power / 4),
    shift: weight.map((power, kick) => power * (goal[kick]! - 0.5 - offset[kick]! / 4)),
  };
}

/**
 * One parallel step of expectation propagation (Minka 2001; Rasmussen and Williams 2006, 3.6). Each
 * site is taken out, and replaced by the one that gives the moments that the true likelihood gives.
 * Returns the largest change in a site's pull on its logit.
 */
export function updateSites(design: Design, sites: Sites, logits: Logits, rate: number): number {
  const { precision, shift } = sites;
  let largest = 0;
  for (let kick = 0; kick < precision.length; kick++) {
    const mean = logits.mean[kick]!;
    const pull = shift[kick]! - precision[kick]! * mean;
    const kept = Math.max(1 - precision[kick]! * logits.variance[kick]!, 0.02);
    const cavityVariance = logits.variance[kick]! / kept;
    const cavityMean = mean - cavityVariance * pull;

    // Z is the chance of what happened, under the cavity. Its derivatives are by the cavity's mean.
    const sign = 2 * design.goal[kick]! - 1;
    const sd = Math.sqrt(cavityVariance);
    const { first, step, weights } = normalRule(sd);
    const ratio = Math.exp(-sd * step);
    let oddsAgainst = Math.exp(-sign * (cavityMean + design.offset[kick]!) - sd * first);
    let z = 0;
    let dz = 0;
    let ddz = 0;
    for (let node = 0; node < weights.length; node++, oddsAgainst *= ratio) {
      const chance = 1 / (1 + oddsAgainst);
      const term = weights[node]! * chance;
      z += term;
      dz += term * (1 - chance);
      ddz += term * (1 - chance) * (1 - 2 * chance);
    }
    const slope = (sign * dz) / z;
    const curvature = Math.max(slope * slope - ddz / z, 0);

    const scale = design.weight[kick]! / (1 - curvature * cavityVariance);
    const precisionStep = scale * curvature - precision[kick]!;
    const shiftStep = scale * (slope + curvature * cavityMean) - shift[kick]!;
    precision[kick]! += rate * precisionStep;
    shift[kick]! += rate * shiftStep;
    largest = Math.max(largest, Math.abs(shiftStep - precisionStep * mean));
  }
  return largest;
}
