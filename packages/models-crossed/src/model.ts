import type { FitResult, Model } from "@spotkick/core";
import { fitFast } from "./fit.ts";
import { sampledChances, sampledPosterior } from "./nuts/posterior.ts";
import { type Sample, sampleByNuts } from "./nuts/sample.ts";
import { type Options, options } from "./options.ts";
import { type Approximation, approximationOf } from "./posterior/approximation.ts";
import { approximateDraws, parametersOf } from "./posterior/parameters.ts";
import { approximateChances, approximatePosterior } from "./posterior/posterior.ts";
import { leaveEachOut } from "./scoring/leave-one-out.ts";
import { scoreNewcomers } from "./scoring/newcomers.ts";
import { warningsOf } from "./warnings.ts";

interface State {
  options: Options;
  /** Always there: it starts the sampler, and scores whole records under either method. */
  fast: Approximation;
  sample?: Sample;
}

/**
 * logit P(goal) = intercept + taker + keeper + competition[season]               in play
 *               = intercept + taker + keeper + shootout + carryover competition  in a shootout
 *
 * Takers' and keepers' effects are normal, and each competition's drifts from season to season
 * about a level, and by an amount, that depend on its size.
 */
export const crossed: Model<State, Options> = {
  id: "crossed",
  description: "Takers, keepers, shootouts and competitions together, kick by kick",
  needs: ["kicks"],
  sees: ["keeper", "shootout", "competition"],
  options,

  async fit(data, context): Promise<FitResult<State>> {
    const { options, start, progress } = context;
    const { learned, gaussian } = fitFast(data, options, start?.fast.hyper, progress);
    const state = { options, fast: approximationOf(gaussian, learned) };
    const parameters = parametersOf(state.fast);
    const warnings = warningsOf(data, learned, options);
    const feeds = state.fast.layout.feeds!.filter(({ probability }) => probability > 0.5).length;
    const allowedFor = feeds > 0 ? { incompleteFeeds: feeds } : undefined;
    if (options.method === "ep") {
      const { rounds, converged } = learned;
      return {
        state,
        parameters,
        warnings,
        diagnostics: { method: "ep", rounds, converged, ...allowedFor },
      };
    }
    const nuts = await sampleByNuts(gaussian, parameters, context);
    return {
      state: { ...state, sample: nuts.sample },
      parameters: nuts.parameters,
      warnings: [...warnings, ...nuts.warnings],
      diagnostics: { method: "nuts", ...nuts.diagnostics, ...allowedFor },
    };
  },

  posterior: ({ fast, sample }, matchups) =>
    sample ? sampledPosterior(fast.layout, sample, matchups) : approximatePosterior(fast, matchups),

  predict: ({ fast, sample }, matchups) =>
    sample ? sampledChances(fast.layout, sample, matchups) : approximateChances(fast, matchups),

  leaveOneOut: ({ fast, options }, data) => leaveEachOut(fast, data, options),

  /** The posterior is already integrated out, so each column is a single value. */
  logLikelihood({ fast }, data) {
    const scores = scoreNewcomers(fast, data);
    return {
      columnOf: Int32Array.from(scores.keys()),
      column: (taker) => scores.slice(taker, taker + 1),
    };
  },

  parameterDraws: ({ fast, sample, options }, random) =>
    sample?.parameters ?? approximateDraws(fast, options.draws, random),
};
