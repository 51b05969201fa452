// Leave-out scores from the cavity distributions of expectation propagation (Vehtari et al. 2016,
// JMLR 17).
import { orderBy } from "@spotkick/core/math";
import { isPlain } from "../blocks/partition.ts";
import { Gaussian } from "../ep/gaussian.ts";
import { cavityVariance, residualsOf } from "../ep/sites.ts";
import { loadsAt, type MixedModel } from "../model.ts";
import { chanceMoments } from "../normal-rule.ts";
import { type Approximation, approximationOf } from "../posterior/approximation.ts";
import { type Grid, sdOf } from "../posterior/grid.ts";
import type { Addend } from "../posterior/logits.ts";
import type { Attempt } from "./cavity.ts";
import { scoreRecord } from "./record.ts";

/** What a leaderboard calls these scores. */
export const CAVITY_METHOD = "ep cavity";
/** A group with more than this share of the trials affects a fit too much to be left out without a refit. */
export const MAX_GROUP_SHARE = 0.05;

/**
 * The step, in posterior sds, that measures a score's slope by a plain effect's sd. Other
 * hyperparameters are often known too loosely for a tangent to hold, so theirs is a whole sd.
 */
const SHORT_STEP = 0.125;
/** With so short a step, the sites must converge more tightly than usual. */
const TOLERANCE = 5e-4;

type Hyperposterior = Pick<Approximation, "hyper" | "grids">;

const isPlainSd = ({ model, system }: Gaussian, h: number) =>
  system.blocks.some(({ terms, reads }) => reads.includes(h) && isPlain(model, terms));

/**
 * Corrects the scores for the left-out rows' influence on the hyperparameters. To first order, that
 * influence raised each score by the hyperparameter's posterior variance times the score's squared
 * slope.
 */
function correctForHyperparameters(
  scores: Float64Array,
  gaussian: Gaussian,
  fit: Hyperposterior,
  scoresOf: (gaussian: Gaussian) => Float64Array,
  except?: number,
): Float64Array {
  let unmoved: Float64Array | undefined;
  fit.grids.forEach((grid, h) => {
    if (h === except) return;
    unmoved ??= scoresOf(gaussian);
    const step = isPlainSd(gaussian, h) ? SHORT_STEP : 1;
    const [value, { lower, upper }] = [fit.hyper[h]!, gaussian.model.hyperparameters[h]!];
    const moved = value + (upper - value >= value - lower ? step : -step) * sdOf(grid);
    scoresOf(gaussian.propagate(fit.hyper.with(h, moved), TOLERANCE)).forEach((score, i) => {
      scores[i]! -= ((score - unmoved![i]!) / step) ** 2;
    });
  });
  return scores;
}

/** The counts and offsets to score, if they differ from those that were fitted. */
type Scored = Pick<MixedModel, "trials" | "successes" | "offset">;

/** Groups of rows, such as takers. */
export interface Groups {
  count: number;
  groupOf: Int32Array;
  /**
   * The plain effect that has one label per group, if any. No other effect may have labels that
   * belong to a single group.
   */
  own?: number;
  scored?: Scored;
}

function groupScores(gaussian: Gaussian, grids: Grid[], groups: Groups): Float64Array {
  const fit = approximationOf(gaussian, grids);
  const { model, sites } = gaussian;
  const { count, groupOf, own, scored = model } = groups;
  const loads = model.terms.map((term) => loadsAt(term, fit.hyper, groupOf.length));
  const residuals = residualsOf(sites);
  const attemptAt = (row: number): Attempt => {
    const addends: Addend[] = [];
    for (let term = 0; term < loads.length; term++) {
      const [label, load] = [model.terms[term]!.labelOf?.[row] ?? 0, loads[term]?.[row] ?? 1];
      if (term !== own && label >= 0 && load !== 0) addends.push({ term, label, load });
    }
    return {
      offset: scored.offset[row]!,
      addends,
      trials: scored.trials[row]!,
      successes: scored.successes[row]!,
      precision: sites.precision[row]!,
      residual: residuals[row]!,
    };
  };
  const order = orderBy(groupOf);
  let next = 0;
  return new Float64Array(count).map((_, group) => {
    const attempts: Attempt[] = [];
    while (groupOf[order[next] ?? -1] === group) attempts.push(attemptAt(order[next++]!));
    return attempts.length > 0 ? scoreRecord(fit, own, attempts) : 0;
  });
}

/**
 * Returns the log probability of each group's sequence of outcomes, as if the fit had not seen that
 * group.
 */
export function leaveGroupsOut(model: MixedModel, fit: Hyperposterior, groups: Groups) {
  const gaussian = new Gaussian(model).propagate(fit.hyper, TOLERANCE);
  return correctForHyperparameters(
    groupScores(gaussian, fit.grids, groups),
    gaussian,
    fit,
    (moved) => groupScores(moved, [], groups),
    model.terms[groups.own ?? -1]?.scaledBy as number | undefined,
  );
}

/**
 * Returns the log probability of each row's outcome, as if the fit had not seen that row. Each row
 * must be one trial.
 */
export function leaveRowsOut(model: MixedModel, fit: Hyperposterior, scored: Scored = model) {
  const scoresOf = ({ sites }: Gaussian) =>
    residualsOf(sites).map((residual, row) => {
      const variance = cavityVariance(sites, row, 1);
      const mean = scored.offset[row]! + sites.mean[row]! - variance * residual;
      return Math.log(chanceMoments(scored.successes[row] ? mean : -mean, Math.sqrt(variance))[0]);
    });
  const gaussian = new Gaussian(model).propagate(fit.hyper, TOLERANCE);
  return correctForHyperparameters(scoresOf(gaussian), gaussian, fit, scoresOf);
}
