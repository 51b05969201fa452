import { extent } from "../math/sample.ts";
import { logChoose, logistic } from "../math/special.ts";
import { kernelOverDraws } from "./kernel-over-draws.ts";
import type { BetaPopulation } from "./posterior.ts";
import type { Stratum } from "./strata.ts";

/** Posterior draws of a beta prior, an array per parameter. */
export interface PriorDraws {
  /** Draws of the coefficients for the logit of the mean μ, intercept first. */
  coefficients: readonly Float64Array[];
  /** The precision ν. */
  nu: Float64Array;
}

export interface SampledPopulation extends BetaPopulation {
  /** log p(scored | taken) for a newcomer under each draw, log C(n, y) included. */
  logLikelihood(scored: number, taken: number, covariates?: readonly number[]): Float64Array;
}

const STRATA = 40;
/** A beta needs both shapes above 0, and a logit past 37 gives a mean of exactly 1. */
const LARGEST_LOGIT = 30;

/** Sorts the draws into slices of equal width in log ν, by rising φ. */
function slice(nu: Float64Array) {
  const { lowest, highest } = extent(nu);
  const width = Math.log(highest / lowest) / STRATA || 1;
  const sliceOf = new Uint8Array(nu.length);
  const counts = new Float64Array(STRATA);
  const dispersions = new Float64Array(STRATA);
  for (let draw = 0; draw < nu.length; draw++) {
    const index = Math.min(Math.floor(Math.log(highest / nu[draw]!) / width), STRATA - 1);
    sliceOf[draw] = index;
    counts[index]!++;
    dispersions[index]! += 1 / nu[draw]!;
  }
  return { sliceOf, counts, dispersions };
}

function strataOf({ sliceOf, counts, dispersions }: ReturnType<typeof slice>, means: Float64Array) {
  const origin = means[0]!;
  const sums = new Float64Array(STRATA);
  const squares = new Float64Array(STRATA);
  for (let draw = 0; draw < means.length; draw++) {
    const offset = means[draw]! - origin;
    sums[sliceOf[draw]!]! += offset;
    squares[sliceOf[draw]!]! += offset * offset;
  }
  const strata: Stratum[] = [];
  counts.forEach((count, index) => {
    if (count === 0) return;
    const offset = sums[index]! / count;
    strata.push({
      weight: count / means.length,
      dispersion: dispersions[index]! / count,
      mean: origin + offset,
      variance: Math.max(squares[index]! / count - offset * offset, 0),
    });
  });
  return strata;
}

/** Builds a `BetaPopulation` from posterior draws, for `conjugatePosterior` and for LOO. */
export function sampledPopulation({ coefficients, nu }: PriorDraws): SampledPopulation {
  let slices: ReturnType<typeof slice> | undefined;
  const means = new Float64Array(nu.length);
  const dispersions = nu.map((precision) => 1 / precision);
  let kernel: ReturnType<typeof kernelOverDraws> | undefined;
  let meansFor: string | undefined;

  function meanAt(draw: number, covariates: readonly number[]): number {
    let logit = coefficients[0]![draw]!;
    for (let j = 0; j < covariates.length; j++)
      logit += coefficients[j + 1]![draw]! * covariates[j]!;
    return logistic(Math.max(-LARGEST_LOGIT, Math.min(logit, LARGEST_LOGIT)));
  }

  /** Records come sorted by their covariates, so the latest means are often wanted again. */
  function meansAt(covariates: readonly number[]): Float64Array {
    if (meansFor === covariates.join()) return means;
    meansFor = covariates.join();
    kernel = undefined;
    for (let draw = 0; draw < means.length; draw++) means[draw] = meanAt(draw, covariates);
    return means;
  }

  return {
    strata(covariates) {
      slices ??= slice(nu);
      return strataOf(slices, meansAt(covariates));
    },

    draw(random) {
      const draw = Math.floor(random() * nu.length);
      return { dispersion: dispersions[draw]!, mean: (covariates) => meanAt(draw, covariates) };
    },

    logLikelihood(scored, taken, covariates = []) {
      const ways = logChoose(taken, scored);
      meansAt(covariates);
      kernel ??= kernelOverDraws(means, dispersions);
      const column = kernel(scored, taken);
      for (let draw = 0; draw < column.length; draw++) column[draw]! += ways;
      return column;
    },
  };
}
