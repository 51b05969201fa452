import {
  checkCovariatesDiffer,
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
  convergenceWarnings,
  groupCovariates,
  scalingOf,
  standardize,
  summarizeDraws,
} from "@spotkick/core/math";
import { priorOptions } from "../priors.ts";
import { cautions } from "./cautions.ts";
import type { Problem } from "./density.ts";
import { type Options, samplerOptions } from "./options.ts";
import { samplePosterior } from "./sampling.ts";

interface State {
  profiles: Profiles;
  /** Of the coefficients and then ν. */
  draws: Draws;
  /** On the sampler's scale. A refit climbs from here. */
  mode: Float64Array;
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
      checkCovariatesDiffer(problem.records, names);
      const { mode, ...sample } = await samplePosterior(problem, context, context.start?.mode);
      const draws = {
        names: ["intercept", ...names, "nu"],
        values: sample.values,
        chains: sample.chains,
      };
      const parameters = summarizeDraws(draws);
      return {
        state: { profiles, draws, mode },
        parameters,
        diagnostics: sample.diagnostics,
        warnings: [
          ...cautions(problem, names, mode),
          ...sample.warnings,
          ...convergenceWarnings(parameters),
        ],
      };
    },

    posterior: (state, matchups) =>
      conjugatePosterior(state.profiles, populationOf(state), matchups),
    predict: (state, matchups) => conjugatePredict(state.profiles, populationOf(state), matchups),
    parameterDraws: ({ draws }) => draws,

    logLikelihood(state, { takers }) {
      const records = collapse(profilesOf(takers, state.profiles.covariateNames));
      const { scored, taken, groupOf, recordOf } = records;
      const { logLikelihood } = populationOf(state);
      return {
        columnOf: recordOf,
        chains: state.draws.chains,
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
