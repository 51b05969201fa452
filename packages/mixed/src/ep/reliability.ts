// Detects models on which the fast fit is inaccurate. The limits come from comparing it with the
// sampler on random models: see bench/src/accuracy.ts.
import { mean, sum } from "@spotkick/core/math";
import { type MixedModel, readsOf } from "../model.ts";
import { moment, sdOf } from "../posterior/grid.ts";
import type { Learned } from "./learn.ts";

const RARER_OUTCOME = { count: 200, share: 0.03 };
const MIN_LABELS = 10;
/** An sd counts as poorly known if its posterior sd is above this share of its estimate. */
const MAX_RELATIVE_SD = 0.35;
const MAX_OVERLAP = 0.1;
const MAX_VARIANCE = 0.4;

/** Returns why the fast fit of this model may be inaccurate, if that can be seen before fitting. */
export function whyUnreliableBeforeFit({
  terms,
  trials,
  successes,
}: MixedModel): string | undefined {
  if (terms.some(({ degrees }) => degrees)) return "its priors are not all normal";
  const [total, scored] = [sum(trials), sum(successes)];
  if (Math.min(scored, total - scored) < Math.max(RARER_OUTCOME.count, RARER_OUTCOME.share * total))
    return "one of the two outcomes is rare in this data";
  if (terms.some((term) => term.labelOf && term.size < MIN_LABELS && readsOf(term).length > 0))
    return `an effect has fewer than ${MIN_LABELS} labels`;
  return undefined;
}

/** Returns why a finished fast fit may be inaccurate, or undefined if it can be trusted. */
export function whyUnreliableAfterFit({ gaussian, grids, converged }: Learned): string | undefined {
  if (!converged) return "it did not converge";
  const { model, system } = gaussian;
  // Such an sd and its block's other hyperparameters lie on a curved ridge, which the grids miss.
  const isPoorlyKnown = (h: number) =>
    model.hyperparameters[h]!.lower === 0 &&
    sdOf(grids[h]!) > MAX_RELATIVE_SD * moment(grids[h]!, 1);
  if (system.blocks.some(({ reads }) => reads.length > 1 && reads.some(isPoorlyKnown)))
    return "the data says little about the sds or correlations of one group's effects";
  if (gaussian.variances.overlap() > MAX_OVERLAP)
    return "the data can hardly tell two effects apart";
  if (mean(gaussian.sites.variance) > MAX_VARIANCE)
    return "the model's effects are large and uncertain";
  return undefined;
}
