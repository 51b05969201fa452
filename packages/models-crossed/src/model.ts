import { createRandom, type FitResult, type Model } from "@spotkick/core";
import { fitFast } from "./fit.ts";
import { drawsIn, sampledChances, sampledPosterior } from "./nuts/posterior.ts";
import { type Sample, sampleByNuts } from "./nuts/sample.ts";
import { type Options, options, SMALL_LOG } from "./options.ts";
import { type Approximation, approximationOf } from "./posterior/approximation.ts";
import { approximateDraws, parametersOf } from "./posterior/parameters.ts";
import { approximateChances, approximatePosterior, drawParameters } from "./posterior/posterior.ts";
import { jointDrawsOf, simulator } from "./prior.ts";
import { leaveEachOut } from "./scoring/leave-one-out.ts";
import { scoreNewcomers } from "./scoring/newcomers.ts";
import { warningsOf } from "./warnings.ts";

/** How many draws are made of the fast fit, where any are asked for. */
const FAST_DRAWS = 4000;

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
    // Refits come by the dozen, and serve scores that the fast fit gets right.
    const isSmall = data.kicks!.taker.length <= SMALL_LOG && !start && !context.meansOnly;
    const isSampled = options.method ? options.method === "nuts" : isSmall;
    const warnings = warningsOf(data, learned, options, isSampled);
    const feeds = state.fast.layout.feeds!.filter(({ probability }) => probability > 0.5).length;
    const allowedFor = feeds > 0 ? { incompleteFeeds: feeds } : undefined;
    if (!isSampled) {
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
    sample ? sampledPosterior(fast, sample, matchups) : approximatePosterior(fast, matchups),

  predict: ({ fast, sample }, matchups) =>
    sample ? sampledChances(fast, sample, matchups) : approximateChances(fast, matchups),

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
    sample?.parameters ?? approximateDraws(fast, options.draws ?? FAST_DRAWS, random),

  jointDraws({ fast, sample, options }, matchups) {
    const random = createRandom("joint draws");
    const draws = sample
      ? drawsIn(sample).draws
      : Array.from({ length: options.draws ?? FAST_DRAWS }, () => drawParameters(fast, random));
    return jointDrawsOf(fast.layout, draws, options, matchups);
  },

  simulator,
};
