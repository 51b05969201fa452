import type { Model } from "@spotkick/core";
import { parametersOf, warningsOf } from "./findings.ts";
import { fitFast } from "./fit.ts";
import { type Options, options } from "./options.ts";
import { type Approximation, approximationOf } from "./posterior/approximation.ts";
import { approximateChances, approximatePosterior } from "./posterior/posterior.ts";

interface State {
  options: Options;
  approximation: Approximation;
}

export const crossed: Model<State, Options> = {
  id: "crossed",
  description: "Takers, keepers, shootouts and competitions together, kick by kick",
  needs: ["kicks"],
  sees: ["keeper", "shootout", "competition"],
  options,

  fit(data, { options, start, progress }) {
    const { learned, gaussian } = fitFast(data, options, start?.approximation.hyper, progress);
    return {
      state: { options, approximation: approximationOf(gaussian, learned.grids) },
      parameters: parametersOf(gaussian, learned),
      diagnostics: { method: "ep", rounds: learned.rounds, converged: learned.converged },
      warnings: warningsOf(data, learned, options.halfLife !== undefined),
    };
  },

  posterior: ({ approximation }, matchups) => approximatePosterior(approximation, matchups),
  predict: ({ approximation }, matchups) => approximateChances(approximation, matchups),
};
