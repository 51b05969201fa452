import {
  conjugatePosterior,
  conjugatePredict,
  type Draws,
  type Model,
  type Profiles,
  profilesOf,
  sampledPopulation,
} from "@spotkick/core";
import {
  collapse,
  convergenceWarnings,
  curvature,
  invert,
  maximize,
  sampleChains,
  showsSpread,
  summarizeDraws,
} from "@spotkick/core/math";
import { chainTask, factorsOf, PARAMETERS, posteriorOf } from "./density.ts";

interface State {
  profiles: Profiles;
  draws: Draws;
}

const NO_SPREAD =
  "No spread between players is detectable in their goals, so the spread in the estimates comes from their misses and the prior on nu.";

const drawsOf = ({ draws }: State, name: string) => draws.values[draws.names.indexOf(name)]!;

/** A taker's chance of a goal is Beta(νμ, ν(1 - μ)), however his failures split. */
function goalPopulation(state: State) {
  return sampledPopulation({
    coefficients: [drawsOf(state, "intercept")],
    nu: drawsOf(state, "nu"),
  });
}

/** The share of his failures that go off target is beta too, with the two failures' shapes. */
function missPopulation(state: State) {
  const saved = drawsOf(state, "p_saved");
  const missed = drawsOf(state, "p_missed");
  return sampledPopulation({
    coefficients: [missed.map((chance, draw) => Math.log(chance / saved[draw]!))],
    nu: drawsOf(state, "nu").map((nu, draw) => nu * (saved[draw]! + missed[draw]!)),
  });
}

/** The Dirichlet-multinomial model that Hanck and Arnold's footnote 10 asks for. */
export const outcomes: Model<State, { draws: number }> = {
  id: "outcomes",
  description: "Goal, saved and off target together: misses are an outcome, not a covariate",
  needs: ["missed"],
  options: {
    draws: {
      type: "integer",
      default: 4000,
      min: 1,
      max: 1_000_000,
      description: "Draws to keep, over all chains",
    },
  },

  async fit({ takers }, context) {
    const factors = factorsOf(takers);
    // From the mode, with its curvature as the metric, the chains need little warm-up.
    const { density } = posteriorOf(factors);
    const { point } = maximize(density, Float64Array.of(0, 0, 3));
    const { values, chains, diagnostics, warnings } = await sampleChains(
      context,
      chainTask,
      factors,
      {
        draws: context.options.draws,
        start: point,
        covariance: invert(curvature(density, point), point.length),
        metric: "dense",
        warmup: 80,
      },
    );
    const draws = { names: PARAMETERS, values, chains };
    const parameters = summarizeDraws(draws);
    if (!showsSpread(factors.goals, point)) warnings.push(NO_SPREAD);
    return {
      state: { profiles: profilesOf(takers), draws },
      parameters,
      diagnostics,
      warnings: [...warnings, ...convergenceWarnings(parameters)],
    };
  },

  posterior: (state, matchups) =>
    conjugatePosterior(state.profiles, goalPopulation(state), matchups),
  predict: (state, matchups) => conjugatePredict(state.profiles, goalPopulation(state), matchups),
  parameterDraws: ({ draws }) => draws,

  /** A taker is scored on his goals, as in any model. Leaving him out takes his misses out too. */
  logLikelihood(state, { takers }) {
    const { taken, scored, covariates, groupOf, recordOf } = collapse(
      profilesOf(takers, ["missed"]),
    );
    const goals = goalPopulation(state);
    const misses = missPopulation(state);
    const column = (record: number) => goals.logLikelihood(scored[record]!, taken[record]!);
    return {
      columnOf: recordOf,
      chains: state.draws.chains,
      column,
      fitted(record) {
        const missed = covariates[0]![groupOf[record]!]!;
        const split = misses.logLikelihood(missed, taken[record]! - scored[record]!);
        return column(record).map((score, draw) => score + split[draw]!);
      },
    };
  },
};
