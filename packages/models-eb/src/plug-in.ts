import {
  type BetaPopulation,
  conjugatePosterior,
  conjugatePredict,
  type Model,
  type Profiles,
  profilesOf,
} from "@spotkick/core";
import {
  betaBinomialLogPmf,
  betaQuantile,
  betaWithMoments,
  collapse,
  drawNormal,
  groupCovariates,
  linearPredictor,
  logistic,
  normalCdf,
  sum,
} from "@spotkick/core/math";

/** A beta prior estimated from the data, and then treated as known (Hanck and Arnold's eq. 8). */
export interface PlugInPrior {
  profiles: Profiles;
  /** The coefficients for the logit of the prior mean μ, intercept first. */
  coefficients: number[];
  /** The coefficients' error is the sum of these vectors, each times a standard normal. */
  errors: number[][];
  /** φ = 1 / ν. It is 0 where takers do not differ. */
  dispersion: number;
}

export const NO_SPREAD =
  "No spread between players is detectable (ν = ∞): the records differ no more than luck would make them. The intervals show only how uncertain their common rate is.";

/**
 * How near a prior mean may come to 0 or 1. A regression can extrapolate to certainty, so the limit
 * is half a kick in all the data.
 */
function nearestToCertain({ profiles, errors }: PlugInPrior): number {
  return errors.length === 0 ? 0 : 0.5 / (sum(profiles.taken) + 1);
}

/**
 * Returns a taker's prior mean and its variance. The paper ignores the error in μ, which is usually
 * small beside the spread between takers. If the error is the larger, the excess is kept, so that
 * no interval shrinks to a point at ν = ∞.
 */
function priorMean(
  { coefficients, errors, dispersion }: PlugInPrior,
  covariates: readonly number[],
  edge: number,
) {
  const mean = Math.min(
    Math.max(logistic(linearPredictor(coefficients, covariates)), edge),
    1 - edge,
  );
  const loadings = errors.map((error) => linearPredictor(error, covariates));
  const logitSd = Math.hypot(...loadings);
  const most = mean * (1 - mean);
  // The number of kicks that would give this error in the logit, with at least half a kick of each
  // outcome.
  const kicks = Math.max(1 / (most * logitSd ** 2), 0.5 / Math.min(mean, 1 - mean));
  const variance = Math.max(0, most / (1 + kicks) - (most * dispersion) / (1 + dispersion));
  return { mean, variance, loadings, logitSd };
}

function population(prior: PlugInPrior): BetaPopulation {
  const { dispersion } = prior;
  const edge = nearestToCertain(prior);
  return {
    strata(covariates) {
      const { mean, variance } = priorMean(prior, covariates, edge);
      return [{ weight: 1, dispersion, mean, variance }];
    },
    draw(random) {
      const normals = prior.errors.map(() => drawNormal(random));
      return {
        dispersion,
        mean(covariates) {
          const { mean, variance, loadings, logitSd } = priorMean(prior, covariates, edge);
          if (variance === 0) return mean;
          const z =
            loadings.reduce((total, loading, k) => total + loading * normals[k]!, 0) / logitSd;
          const { alpha, beta } = betaWithMoments(mean, variance);
          return betaQuantile(normalCdf(z), alpha, beta);
        },
      };
    },
  };
}

/** The `Model` methods that all models with a plug-in prior share. */
export const plugInMethods = {
  posterior: (prior, matchups) => conjugatePosterior(prior.profiles, population(prior), matchups),
  predict: (prior, matchups) => conjugatePredict(prior.profiles, population(prior), matchups),

  logLikelihood(prior, { takers }) {
    const records = collapse(profilesOf(takers, prior.profiles.covariateNames));
    const { scored, taken, groupOf, recordOf } = records;
    return {
      columnOf: recordOf,
      column(record) {
        const { mean } = priorMean(prior, groupCovariates(records, groupOf[record]!), 1e-12);
        return Float64Array.of(
          betaBinomialLogPmf(scored[record]!, taken[record]!, mean, prior.dispersion),
        );
      },
    };
  },
} satisfies Partial<Model<PlugInPrior>>;
