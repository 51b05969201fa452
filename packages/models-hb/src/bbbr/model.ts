import {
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
  curvature,
  groupCovariates,
  invert,
  maximize,
  sampleChains,
  scalingOf,
  standardize,
  summarizeDraws,
} from "@spotkick/core/math";
import { cautions } from "./cautions.ts";
import { chainTask, type Problem, posteriorOf } from "./density.ts";
import { type Options, priorOptions, samplerOptions } from "./options.ts";

interface State {
  profiles: Profiles;
  /** Of the coefficients and then ν. */
  draws: Draws;
  /** On the sampler's scale. A refit climbs from here. */
  mode: Float64Array;
}

/** Iterations times distinct records, above which the chains are worth workers. */
const HEAVY = 2e7;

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

/** The normal approximation at the mode. It is a metric so good that warm-up has little to do. */
function approximate(problem: Problem, earlier: Float64Array | undefined) {
  const { density } = posteriorOf(problem);
  const size = problem.records.covariates.length + 2;
  const { nuShape, nuRate } = problem.priors;
  const priorMode = new Float64Array(size).with(-1, Math.log(nuShape / nuRate));
  const { point } = maximize(density, earlier?.length === size ? earlier : priorMode, {
    tolerance: 1e-6,
  });
  return { mode: point, covariance: invert(curvature(density, point), size) };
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
      const { options, start } = context;
      const { draws: kept, chains, metric, targetAcceptance } = options;
      const names = covariateColumns(options);
      const profiles = profilesOf(takers, names);
      const problem = problemOf(profiles, options);
      const { mode, covariance } = approximate(problem, start?.mode);
      const warmup = options.warmup ?? (!covariance ? 1000 : start ? 50 : 150);
      const heavy = (kept + warmup * (chains ?? 4)) * problem.records.taken.length > HEAVY;
      const sample = await sampleChains(context, chainTask, problem, {
        draws: kept,
        start: mode,
        covariance,
        chains,
        warmup,
        metric,
        targetAcceptance,
        heavy,
      });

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
