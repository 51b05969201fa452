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
} from "@spotkick/core/math";

/** A beta prior estimated from the data, and then treated as known (Hanck and Arnold's eq. 8). */
export interface PlugInPrior {
  profiles: Profiles;
  /** Of the logit of the prior mean μ, intercept first. */
  coefficients: number[];
  /** The coefficients' error is the sum of these vectors, each times a standard normal. */
  errors: number[][];
  /** φ = 1 / ν. It is 0 where takers do not differ. */
  dispersion: number;
}

export const NO_SPREAD =
  "No spread between players is detectable (ν = ∞): the records differ no more than luck would make them. The intervals show the doubt about the rate that they share.";

/**
 * The paper ignores the error in μ, which is small beside the spread between takers. Where it is
 * the larger of the two, the excess is kept, so that no interval shrinks to a point at ν = ∞.
 */
function priorMean(
  { coefficients, errors, dispersion }: PlugInPrior,
  covariates: readonly number[],
) {
  const mean = Math.min(
    Math.max(logistic(linearPredictor(coefficients, covariates)), 1e-12),
    1 - 1e-12,
  );
  const loadings = errors.map((error) => linearPredictor(error, covariates));
  const logitSd = Math.hypot(...loadings);
  const most = mean * (1 - mean);
  const doubt = Math.min((most * logitSd) ** 2, most / 2);
  const variance = Math.max(0, doubt - (most * dispersion) / (1 + dispersion));
  return { mean, variance, loadings, logitSd };
}

function population(prior: PlugInPrior): BetaPopulation {
  const { dispersion } = prior;
  return {
    strata(covariates) {
      const { mean, variance } = priorMean(prior, covariates);
      return [{ weight: 1, dispersion, mean, variance }];
    },
    draw(random) {
      const normals = prior.errors.map(() => drawNormal(random));
      return {
        dispersion,
        mean(covariates) {
          const { mean, variance, loadings, logitSd } = priorMean(prior, covariates);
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

/** All that a model with a plug-in prior does after its fit. */
export const plugInMethods = {
  posterior: (prior, matchups) => conjugatePosterior(prior.profiles, population(prior), matchups),
  predict: (prior, matchups) => conjugatePredict(prior.profiles, population(prior), matchups),

  logLikelihood(prior, { takers }) {
    const records = collapse(profilesOf(takers, prior.profiles.covariateNames));
    const { scored, taken, groupOf, recordOf } = records;
    return {
      columnOf: recordOf,
      column(record) {
        const { mean } = priorMean(prior, groupCovariates(records, groupOf[record]!));
        return Float64Array.of(
          betaBinomialLogPmf(scored[record]!, taken[record]!, mean, prior.dispersion),
        );
      },
    };
  },
} satisfies Partial<Model<PlugInPrior>>;
