import type { MixedModel } from "../model.ts";
import { approximationOf, type Sum } from "../posterior/approximation.ts";
import { doubtAfter, doubtBefore } from "./doubts.ts";
import { Gaussian } from "./gaussian.ts";
import { learn } from "./learn.ts";

/** Fits a model with normal terms by expectation propagation. `start` is a near fit's `hyper`. */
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
    /** Why the fit may be off, if it may. */
    doubt: () => doubtBefore(model) ?? doubtAfter(learned),
    /** The posterior, with any `sum` as one more term. With `reweighted` counts, the terms are fitted to those. */
    approximate: (sum?: Sum, reweighted?: MixedModel) =>
      approximationOf(
        reweighted ? new Gaussian(reweighted).propagate(hyper) : gaussian,
        grids,
        sum,
      ),
  };
}
