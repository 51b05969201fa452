import { quickExp } from "@spotkick/core/math";
import type { MixedModel } from "../model.ts";
import { normalRule } from "../normal-rule.ts";

/**
 * The sites of expectation propagation. Each row's likelihood is approximated by exp(shift η -
 * precision η² / 2), where η is its logit without the offset. `mean` and `variance` are the
 * posterior of η.
 */
export interface Sites {
  precision: Float64Array;
  shift: Float64Array;
  mean: Float64Array;
  variance: Float64Array;
}

/**
 * Starts the sites from a quadratic expansion at a chance of one half, where curvature is greatest
 * and no step overshoots.
 */
export function firstSites({ trials, successes, offset }: MixedModel): Sites {
  const [precision, shift, mean, variance] = [0, 1, 2, 3].map(() => trials.slice()) as [
    Float64Array,
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (let row = 0; row < trials.length; row++) {
    precision[row] = trials[row]! / 4;
    shift[row] = successes[row]! - trials[row]! * (0.5 + offset[row]! / 4);
  }
  return { precision, shift, mean, variance };
}

/**
 * Returns the slope of each site at the posterior mean, which is roughly the successes minus those
 * expected.
 */
export function residualsOf(
  { precision, shift, mean }: Sites,
  residuals: Float64Array = mean.slice(),
) {
  for (let row = 0; row < mean.length; row++)
    residuals[row] = shift[row]! - precision[row]! * mean[row]!;
  return residuals;
}

/** The variance of a row's logit, with this share of its site divided out. */
export const cavityVariance = ({ precision, variance }: Sites, row: number, share: number) =>
  variance[row]! / Math.max(1 - share * precision[row]! * variance[row]!, 0.02);

/**
 * One parallel step of expectation propagation (Minka 2001; Rasmussen and Williams 2006, 3.6). One
 * trial is taken out of each site, and the site is refitted to match the moments under that trial's
 * true likelihood. Returns the largest change in a trial's gradient with respect to its logit.
 */
export function updateSites(
  { trials, successes, offset }: MixedModel,
  sites: Sites,
  rate: number,
): number {
  const { precision, shift, mean } = sites;
  let largest = 0;
  for (let row = 0; row < trials.length; row++) {
    const count = trials[row]!;
    if (count === 0) continue;
    const share = count > 1 ? 1 / count : 1;
    const gradient = share * (shift[row]! - precision[row]! * mean[row]!);
    const variance = cavityVariance(sites, row, share);
    const sd = Math.sqrt(variance);
    const { first, step, weights } = normalRule(sd);
    const ratio = quickExp(-sd * step);
    let precisionStep = -precision[row]!;
    let shiftStep = -shift[row]!;
    for (let outcome = 0; outcome < 2; outcome++) {
      const times = outcome ? successes[row]! : count - successes[row]!;
      if (times === 0) continue;
      // The log likelihood's gradient is larger by 1 for a success than for a failure.
      const cavityMean = mean[row]! - variance * (gradient + outcome - successes[row]! / count);
      const sign = 2 * outcome - 1;
      // z is the chance of the outcome under the cavity. Its derivatives are by the cavity's mean.
      let oddsAgainst = quickExp(Math.min(-sign * (cavityMean + offset[row]!) - sd * first, 600));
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
      const scale = times / Math.max(1 - curvature * variance, 0.02);
      precisionStep += scale * curvature;
      shiftStep += scale * (slope + curvature * cavityMean);
    }
    precision[row]! += rate * precisionStep;
    shift[row]! += rate * shiftStep;
    largest = Math.max(largest, share * Math.abs(shiftStep - precisionStep * mean[row]!));
  }
  return largest;
}
