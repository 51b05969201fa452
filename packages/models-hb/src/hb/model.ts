import {
  type BetaPopulation,
  conjugateJointDraws,
  conjugatePosterior,
  conjugatePredict,
  createRandom,
  type Matchup,
  type Model,
  type Profiles,
  profilesOf,
  type Stratum,
} from "@spotkick/core";
import { collapse, logit, showsSpread, sum } from "@spotkick/core/math";
import { logPriorUnder, type Priors, priorConflict, priorOptions, withPriors } from "../priors.ts";
import { simulator } from "../simulate.ts";
import { type Grid, placeGrid } from "./grid.ts";
import { gridSampler, leaveEachOut, parametersOf, strataOf } from "./quadrature.ts";

interface State {
  profiles: Profiles;
  grid: Grid;
  draws: number;
}

const BOUNDED =
  "No player has both scored and failed, so the model hb has no proper posterior on this data. ν was held at 1 or more, and the estimates depend mostly on that limit. Use the model hb-informed.";

const NO_SPREAD =
  "No spread between players is detectable: their records differ no more than luck would make them. Treat their order as a guess.";

/** Whether the density at ν = ∞ is over a seventh of the peak's: inside a 95% likelihood interval. */
function fitsEqualPlayers({ rows, span }: Grid): boolean {
  const density = rows.map(
    ({ mass, dispersion }) => sum(mass) / Math.sqrt(span.knee ** 2 + dispersion),
  );
  return span.low === 0 && density[0]! > Math.max(...density) / 7;
}

const knownStrata = new WeakMap<Grid, Stratum[]>();

function population({ grid }: State): BetaPopulation {
  const sample = gridSampler(grid);
  return {
    strata() {
      if (!knownStrata.has(grid)) knownStrata.set(grid, strataOf(grid));
      return knownStrata.get(grid)!;
    },
    draw(random) {
      const { mean, dispersion } = sample(random);
      return { dispersion, mean: () => mean };
    },
  };
}

const drawsOption = {
  type: "integer",
  default: 4000,
  min: 1,
  max: 1_000_000,
  description: "How many draws of the parameters to export. The estimates do not depend on it",
} as const;

const onGrid: Pick<
  Model<State>,
  "sees" | "posterior" | "predict" | "leaveOneOut" | "parameterDraws"
> = {
  sees: [],
  posterior: (state, matchups) => conjugatePosterior(state.profiles, population(state), matchups),
  predict: (state, matchups) => conjugatePredict(state.profiles, population(state), matchups),

  leaveOneOut({ profiles, grid }) {
    const records = collapse(profiles);
    const scores = leaveEachOut(records, grid);
    return {
      elpd: Float64Array.from(records.recordOf, (record) => scores[record]!),
      method: "exact",
    };
  },

  parameterDraws({ grid, draws }, random) {
    const sample = gridSampler(grid);
    const drawn = Array.from({ length: draws }, () => sample(random));
    return {
      names: ["intercept", "nu"],
      values: [
        Float64Array.from(drawn, ({ mean }) => logit(mean)),
        Float64Array.from(drawn, ({ dispersion }) => 1 / dispersion),
      ],
      chains: 1,
    };
  },
};

function jointDrawsOf(
  state: State,
  matchups: readonly Matchup[],
  logPrior: ReturnType<typeof logPriorUnder>,
) {
  const draws = onGrid.parameterDraws!(state, createRandom("joint draws"));
  return conjugateJointDraws(state.profiles, draws, logPrior, matchups);
}

/** The hierarchical model of Hanck and Arnold's eq. 12 to 15. */
export const hb: Model<State, { draws: number }> = {
  id: "hb",
  description: "Hierarchical Bayes under the paper's flat hyperprior, which needs a league's data",
  options: { draws: drawsOption },
  ...onGrid,
  jointDraws: (state, matchups) => jointDrawsOf(state, matchups, () => Number.NaN),

  fit({ takers }, { options }) {
    const profiles = profilesOf(takers);
    const grid = placeGrid(collapse(profiles));
    return {
      state: { profiles, grid, draws: options.draws },
      parameters: parametersOf(grid).map((parameter) =>
        parameter.name === "nu" ? { ...parameter, prior: "(alpha + beta)^(-5/2)" } : parameter,
      ),
      warnings: grid.bounded ? [BOUNDED] : fitsEqualPlayers(grid) ? [NO_SPREAD] : [],
    };
  },
};

/**
 * The same model under the priors of their section 3.2, which stop a few kicks from giving extreme
 * estimates.
 */
export const hbInformed: Model<State, Priors & { draws: number }> = {
  id: "hb-informed",
  description: "Hierarchical Bayes under priors from football, for data of any size",
  options: { ...priorOptions, draws: drawsOption },
  ...onGrid,
  simulator: (data, priors) => simulator(data, [], priors),

  jointDraws: (state, matchups, { options }) =>
    jointDrawsOf(state, matchups, logPriorUnder(options)),

  fit({ takers }, { options: { draws, ...priors } }) {
    const profiles = profilesOf(takers);
    const records = collapse(profiles);
    const grid = placeGrid(records, priors);
    const parameters = withPriors(parametersOf(grid), priors);
    const pooled = logit((sum(takers.scored) + 1e-9) / (sum(takers.taken) + 2e-9));
    const warning = showsSpread(records, Float64Array.of(pooled))
      ? priorConflict(priors, parameters.at(-1)!.estimate)
      : NO_SPREAD;
    return { state: { profiles, grid, draws }, parameters, warnings: warning ? [warning] : [] };
  },
};
