import {
  type CovariateOptions,
  checkCovariatesDiffer,
  conjugateJointDraws,
  conjugatePosterior,
  conjugatePredict,
  covariateColumns,
  type Draws,
  type Model,
  type Profiles,
  profilesOf,
  regressionOn,
  sampledPopulation,
} from "@spotkick/core";
import {
  collapse,
  groupCovariates,
  type SamplerOptions,
  type Scaling,
  samplerOptions,
  scalingOf,
  standardize,
} from "@spotkick/core/math";
import { logPriorUnder, type Priors, priorOptions, priorScalingOf, withPriors } from "../priors.ts";
import { simulator } from "../simulate.ts";
import type { Problem } from "./density.ts";
import { sampleRegression } from "./sampling.ts";
import { dataWarnings } from "./warnings.ts";

type Options = CovariateOptions & Priors & SamplerOptions;

interface State {
  profiles: Profiles;
  /** Draws of the coefficients, and then of ν. */
  draws: Draws;
  /** The posterior mode on the sampler's scale. A refit starts its search here. */
  mode: Float64Array;
  /** True if the draws are independent, and not from a Markov chain. */
  isIndependent?: boolean;
  /** See `priorScalingOf`. A fit without it had its priors in the covariates' own units. */
  priorScaling?: Scaling;
}

function populationOf({ draws: { values } }: State) {
  return sampledPopulation({ coefficients: values.slice(0, -1), nu: values.at(-1)! });
}

function problemOf(profiles: Profiles, { coefficientSd, nuShape, nuRate }: Options): Problem {
  const records = collapse(profiles);
  const scaling = scalingOf(records);
  return {
    records: standardize(records, scaling),
    scaling,
    priorScaling: priorScalingOf(profiles),
    priors: { coefficientSd, nuShape, nuRate },
  };
}

/** Bayesian beta-binomial regression, with `preset` as its default covariates. */
export function bbbr(
  id: string,
  description: string,
  preset: readonly string[],
): Model<State, Options> {
  const shared = regressionOn(preset);
  return {
    id,
    description,
    ...shared,
    options: { ...shared.options, ...priorOptions, ...samplerOptions },

    async fit({ takers }, context) {
      const names = covariateColumns(context.options);
      const profiles = profilesOf(takers, names);
      const problem = problemOf(profiles, context.options);
      const { priorScaling } = problem;
      checkCovariatesDiffer(problem.records, names);
      const { mode, draws, parameters, diagnostics, warnings, isIndependent } =
        await sampleRegression(problem, names, context, context.start?.mode);
      return {
        state: { profiles, draws, mode, isIndependent, priorScaling },
        parameters: withPriors(parameters, context.options, names, priorScaling),
        diagnostics,
        warnings: [...dataWarnings(problem, names, mode), ...warnings],
      };
    },

    posterior: (state, matchups) =>
      conjugatePosterior(state.profiles, populationOf(state), matchups),
    predict: (state, matchups) => conjugatePredict(state.profiles, populationOf(state), matchups),
    parameterDraws: ({ draws }) => draws,
    jointDraws: ({ profiles, draws, priorScaling }, matchups, { options }) =>
      conjugateJointDraws(profiles, draws, logPriorUnder(options, priorScaling), matchups),
    simulator: (data, options) => simulator(data, covariateColumns(options), options),

    logLikelihood(state, { takers }) {
      const records = collapse(profilesOf(takers, state.profiles.covariateNames));
      const { scored, taken, groupOf, recordOf } = records;
      const { logLikelihood } = populationOf(state);
      return {
        columnOf: recordOf,
        chains: state.isIndependent ? undefined : state.draws.chains,
        column: (record) =>
          logLikelihood(
            scored[record]!,
            taken[record]!,
            groupCovariates(records, groupOf[record]!),
          ),
      };
    },
  };
}
