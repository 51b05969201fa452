import { logChoose } from "../math/special.ts";
import type { Records } from "./collapse.ts";
import { logRising } from "./rising.ts";
import { LONGEST_PRODUCT, logProducts, shareFactors } from "./shared-factors.ts";

// Hanck and Arnold's eq. 10, with mean μ and dispersion φ = 1 / ν. For y goals in n kicks it is
//
//   C(n, y) · Π_{k<y} (μ + kφ) · Π_{k<n-y} (1 - μ + kφ) / Π_{k<n} (1 + kφ),
//
// which at φ = 0 is the binomial.

/** log p(scored | taken, μ, φ) without the term log C(n, y). */
export function betaBinomialKernel(
  scored: number,
  taken: number,
  mean: number,
  dispersion: number,
): number {
  if (taken <= LONGEST_PRODUCT) {
    // One logarithm in place of three, unless a product leaves the range of a double.
    let above = 1;
    let below = 1;
    for (let k = 0; k < scored; k++) {
      above *= mean + k * dispersion;
      below *= 1 + k * dispersion;
    }
    for (let k = scored; k < taken; k++) {
      above *= 1 - mean + (k - scored) * dispersion;
      below *= 1 + k * dispersion;
    }
    if (above > 1e-100 && below < 1e100) return Math.log(above / below);
  }
  return (
    logRising(mean, dispersion, 0, scored) +
    logRising(1 - mean, dispersion, 0, taken - scored) -
    logRising(1, dispersion, 0, taken)
  );
}

/** log p(scored | taken, μ, φ). */
export function betaBinomialLogPmf(
  scored: number,
  taken: number,
  mean: number,
  dispersion: number,
): number {
  return logChoose(taken, scored) + betaBinomialKernel(scored, taken, mean, dispersion);
}

/**
 * The log likelihood at each group's logit of μ and at φ, log C(n, y) included. It fills `slopes`
 * with the derivative by each logit, and then the one by φ.
 */
export type BetaBinomialLikelihood = (
  logits: Float64Array,
  dispersion: number,
  slopes: Float64Array,
) => number;

export function betaBinomialLikelihood({
  taken,
  scored,
  weight,
  starts,
}: Records): BetaBinomialLikelihood {
  const groups = starts.length - 1;
  const goals = shareFactors(scored, weight, starts);
  const failures = shareFactors(
    taken.map((kicks, row) => kicks - scored[row]!),
    weight,
    starts,
  );
  const kicks = shareFactors(taken, weight, [0, taken.length]);
  const constant = weight.reduce(
    (total, takers, row) => total + takers * logChoose(taken[row]!, scored[row]!),
    0,
  );

  const one = Float64Array.of(1);
  const means = new Float64Array(groups);
  const rests = new Float64Array(groups);
  const byOne = new Float64Array(2);
  const byMean = new Float64Array(groups + 1);
  const byRest = new Float64Array(groups + 1);

  return (logits, dispersion, slopes) => {
    for (let group = 0; group < groups; group++) {
      const odds = Math.exp(-logits[group]!);
      means[group] = 1 / (1 + odds);
      rests[group] = odds * means[group]!;
    }
    const value =
      logProducts(goals, means, dispersion, byMean) +
      logProducts(failures, rests, dispersion, byRest) -
      logProducts(kicks, one, dispersion, byOne);
    for (let group = 0; group < groups; group++) {
      slopes[group] = (byMean[group]! - byRest[group]!) * means[group]! * rests[group]!;
    }
    slopes[groups] = byMean[groups]! + byRest[groups]! - byOne[1]!;
    return constant + value;
  };
}
