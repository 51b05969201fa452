import type { MixedModel } from "../model.ts";
import { approximationOf, type Sum } from "../posterior/approximation.ts";
import { Gaussian } from "./gaussian.ts";
import { learn } from "./learn.ts";
import { whyUnreliableAfterFit, whyUnreliableBeforeFit } from "./reliability.ts";

/**
 * Fits a model with normal terms by expectation propagation. `start` is the `hyper` of a fit to
 * similar data.
 */
export function fitFast(
  model: MixedModel,
  start?: Float64Array,
  progress?: (fraction: number) => void,
) {
  const learned = learn(model, start, progress);
  const { gaussian, grids, ...report } = learned;
  const { hyper } = gaussian;
  return {
    ...report,
    hyper,
    /** Returns why the fit may be inaccurate, or undefined if it can be trusted. */
    whyUnreliable: () => whyUnreliableBeforeFit(model) ?? whyUnreliableAfterFit(learned),
    /**
     * Returns the posterior, with `sum` as an extra term. If `reweighted` is given, the terms are
     * refitted to its counts at the same hyperparameters.
     */
    approximate: (sum?: Sum, reweighted?: MixedModel) =>
      approximationOf(
        reweighted ? new Gaussian(reweighted).propagate(hyper) : gaussian,
        grids,
        sum,
      ),
  };
}
