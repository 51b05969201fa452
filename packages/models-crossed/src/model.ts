import type { FitResult, Model, Parameter } from "@spotkick/core";
import { chainTask, withPriors } from "@spotkick/notation";
import { fitByEp, sample } from "./fit.ts";
import { migrate } from "./migrate.ts";
import { type Options, options, SMALL_LOG } from "./options.ts";
import { effects, posterior, predict } from "./posterior/answers.ts";
import { jointDraws, simulator } from "./prior.ts";
import { leaveKickOut, leaveOneOut, scoreNewcomers } from "./scoring.ts";
import type { State } from "./state.ts";
import { warningsOf } from "./warnings.ts";

/** The column that each of these parameters brings into the model. */
const COLUMNS: Record<string, string> = {
  sd_taker: "taker",
  sd_keeper: "keeper",
  shootout: "shootout",
  sd_competition: "competition",
  sd_drift: "season",
};

/** Takers, keepers, shootouts, and competitions that drift. equations.ts has the model. */
export const crossed: Model<State, Options> = {
  id: "crossed",
  description: "Takers, keepers, shootouts and competitions together, kick by kick",
  needs: ["kicks"],
  sees: ["keeper", "shootout", "competition"],
  options,
  stateVersion: 2,
  migrate,
  tasks: [chainTask],

  async fit(data, context): Promise<FitResult<State>> {
    const { options, start, progress } = context;
    const fast = fitByEp(data, options, start, progress);
    const { state, rounds, converged } = fast;
    // A comparison makes dozens of refits, and the fast fit is accurate enough for their scores.
    const isSmall = data.kicks!.taker.length <= SMALL_LOG && !start && !context.meansOnly;
    const isSampled = options.method ? options.method !== "ep" : isSmall || !converged;
    const sampled = isSampled ? await sample(fast, context) : undefined;
    const estimates: Parameter[] = [...(sampled?.parameters ?? []), ...fast.parameters];
    const feeds = state.layout.feeds.filter(({ probability }) => probability > 0.5).length;
    return {
      state: sampled ? { ...state, sample: sampled.sample } : state,
      parameters: withPriors(
        fast.program,
        state.layout.parameters.map((name) => estimates.find((row) => row.name === name)!),
      ),
      warnings: [...warningsOf(data, fast, options, isSampled), ...(sampled?.warnings ?? [])],
      diagnostics: {
        ...(sampled?.diagnostics ?? { method: "ep", rounds, converged }),
        ...(feeds > 0 && { incompleteFeeds: feeds }),
      },
    };
  },

  posterior,
  predict,
  effects,
  columnsUsed: ({ layout }) => ({
    names: layout.parameters.flatMap((name) => COLUMNS[name] ?? []),
  }),
  leaveOneOut,
  leaveKickOut,

  /** The posterior is already integrated out, so each column is a single value. */
  logLikelihood(state, data) {
    const scores = scoreNewcomers(state, data);
    return {
      columnOf: Int32Array.from(scores.keys()),
      column: (taker) => scores.slice(taker, taker + 1),
    };
  },

  parameterDraws: (state) => state.sample?.parameters ?? jointDraws(state, []).parameters,
  jointDraws,
  simulator,
};
