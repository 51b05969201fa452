import type { Summary } from "../contract/model.ts";
import { type BetaComponent, betaMixtureQuantile, betaWithMoments } from "../math/beta.ts";

/**
 * A slice of the hyperparameters' posterior in which φ = 1 / ν is constant or nearly so. A point
 * estimate is one stratum with no variance. List them in order of φ, with weights that add up to 1.
 */
export interface Stratum {
  weight: number;
  dispersion: number;
  /** The mean and variance of the prior mean μ in this slice. */
  mean: number;
  variance: number;
}

interface Moments {
  weight: number;
  mean: number;
  variance: number;
}

/** The posterior Beta(y + νμ, n - y + ν(1 - μ)) of Hanck and Arnold's eq. 4, averaged over μ. */
function update(stratum: Stratum, scored: number, taken: number): Moments {
  const { weight, dispersion } = stratum;
  const shrinkage = 1 / (1 + taken * dispersion);
  const mean = (stratum.mean + scored * dispersion) * shrinkage;
  const between = shrinkage * shrinkage * stratum.variance;
  const within = ((mean * (1 - mean) - between) * dispersion) / (1 + (taken + 1) * dispersion);
  return { weight, mean, variance: within + between };
}

function pool(a: Moments, b: Moments): Moments {
  const weight = a.weight + b.weight;
  const share = b.weight / weight;
  const gap = b.mean - a.mean;
  return {
    weight,
    mean: a.mean + share * gap,
    variance: a.variance + share * (b.variance - a.variance) + share * (1 - share) * gap * gap,
  };
}

/** Whether two betas are close enough to merge. The error is of third order in their difference. */
function alike(a: Moments, b: Moments): boolean {
  const narrower = Math.min(a.variance, b.variance);
  const unlikeness = (Math.abs(a.variance - b.variance) + (a.mean - b.mean) ** 2) / narrower;
  return Math.min(a.weight, b.weight) * Math.min(unlikeness, 1) ** 2 < 2e-5;
}

/** A taker's posterior mean: the shrinkage estimate of eq. 7, averaged over the strata. */
export function posteriorMean(strata: readonly Stratum[], scored: number, taken: number): number {
  let total = 0;
  for (const { weight, dispersion, mean } of strata) {
    total += (weight * (mean + scored * dispersion)) / (1 + taken * dispersion);
  }
  return total;
}

/** Summarises a taker's posterior. It is a mixture of betas, in which similar strata are merged. */
export function summarizeRecord(
  strata: readonly Stratum[],
  scored: number,
  taken: number,
  level: number,
): Summary {
  const runs: Moments[] = [];
  let shrinkage = 0;
  for (const stratum of strata) {
    const next = update(stratum, scored, taken);
    const last = runs.at(-1);
    if (last && alike(last, next)) runs[runs.length - 1] = pool(last, next);
    else runs.push(next);
    shrinkage += stratum.weight / (1 + taken * stratum.dispersion);
  }
  const mixture: BetaComponent[] = runs.map((run) =>
    betaWithMoments(run.mean, run.variance, run.weight),
  );
  const mean = posteriorMean(strata, scored, taken);
  return {
    mean,
    sd: Math.sqrt(runs.reduce(pool).variance),
    // A beta with a tiny shape has both quantiles at one end, and its mean outside them.
    lower: Math.min(betaMixtureQuantile((1 - level) / 2, mixture), level > 0.5 ? mean : 1),
    upper: Math.max(betaMixtureQuantile((1 + level) / 2, mixture), level > 0.5 ? mean : 0),
    shrinkage: Math.min(shrinkage, 1),
  };
}
