import {
  counted,
  type Dataset,
  excessLogOdds,
  filterTakers,
  type IncompleteFeed,
  rowsWhere,
} from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import type { Hyperparameters } from "../design/layout.ts";
import { type Gaussian, residual } from "../ep/gaussian.ts";
import { effectFitter, fitFast } from "../fit.ts";
import type { Options } from "../options.ts";
import { type Approximation, approximationOf } from "../posterior/approximation.ts";
import { varianceMoments } from "../scales/grid.ts";
import type { Attempt } from "./circumstances.ts";
import { scoreNewcomers, scoreRecord } from "./newcomers.ts";

/** A taker with more than this share of the kicks moves the fit too far to be divided out of it. */
const REFIT_SHARE = 0.05;

/**
 * The step, in posterior sds, that measures a score's slope by sd_keeper. The competitions' parameters
 * are known too loosely for a tangent to hold, so theirs is a whole sd.
 */
const KEEPER_STEP = 0.125;

function fittedAttempt(gaussian: Gaussian, kick: number, offset: number): Attempt {
  const { layout, keeper, cell, shootout, goal } = gaussian.design;
  return {
    terms: {
      taker: layout.none,
      keeper: keeper[kick]!,
      cell: cell[kick]!,
      gap: 0,
      size: layout.cells.size[cell[kick]! - layout.firstCell] ?? 0,
      shootout: shootout[kick] === 1,
      offset,
    },
    goal: goal[kick]!,
    precision: gaussian.sites.precision[kick]!,
    residual: residual(gaussian, kick),
  };
}

/** The offset of each feed that these kicks are in, as the other kicks alone would set it. */
function offsetsWithout({ layout, feed, goal }: Design, kicks: number[]): Map<number, number> {
  const others = new Map<number, IncompleteFeed>();
  for (const kick of kicks.filter((kick) => feed[kick]! >= 0)) {
    const count = others.get(feed[kick]!) ?? layout.feeds![feed[kick]!]!;
    others.set(feed[kick]!, {
      ...count,
      taken: count.taken - 1,
      scored: count.scored - goal[kick]!,
    });
  }
  return new Map([...others].map(([position, count]) => [position, excessLogOdds(count)]));
}

function scoreByRefit(fit: Approximation, data: Dataset, options: Options, taker: number): number {
  const others = filterTakers(data, (row) => row !== taker);
  const { gaussian, learned } = fitFast(others, options, fit.hyper);
  const alone = filterTakers(data, (row) => row === taker);
  return scoreNewcomers(approximationOf(gaussian, learned), alone)[0]!;
}

/**
 * Each taker's score under the cavity that his sites leave (Vehtari et al. 2016, JMLR 17). He is
 * taken out of sd_taker too: p(y | others) = 1 / E[1 / p(y | others, sd)].
 */
function cavityScores(gaussian: Gaussian, fit: Approximation, taken: Float64Array): Float64Array {
  let next = 0;
  return taken.map((count) => {
    const kicks = Array.from({ length: count }, () => next++);
    const offsets = offsetsWithout(gaussian.design, kicks);
    const attempts = kicks.map((kick) =>
      fittedAttempt(gaussian, kick, offsets.get(gaussian.design.feed[kick]!) ?? 0),
    );
    return scoreRecord(fit, attempts, -1);
  });
}

/** The hyperparameters with each one but sd_taker in turn raised by `step` posterior sds. */
function nudges({ layout, hyper, grids, shapes }: Approximation) {
  const scales = layout.scales
    .filter((scale) => scale !== "taker")
    .map((scale) => {
      const step = scale === "keeper" ? KEEPER_STEP : 1;
      const raised = hyper.variance[scale] + step * varianceMoments(grids[scale]!).sd;
      return { step, hyper: { ...hyper, variance: { ...hyper.variance, [scale]: raised } } };
    });
  const others = layout.shapes.map((shape) => {
    const raised = hyper.shape[shape] + shapes[shape]!.sd;
    return { step: 1, hyper: { ...hyper, shape: { ...hyper.shape, [shape]: raised } } };
  });
  return [...scales, ...others];
}

export function leaveEachOut(fit: Approximation, data: Dataset, options: Options) {
  const { taken } = data.takers;
  const fitEffects = effectFitter(data, options);
  const scoresAt = (hyper: Hyperparameters) => {
    const gaussian = fitEffects(hyper);
    return cavityScores(gaussian, approximationOf(gaussian, { grids: {}, shapes: {} }), taken);
  };
  const elpd = cavityScores(fitEffects(fit.hyper), fit, taken);

  // His kicks also pulled the other scales their way. To first order that raised his score by the
  // scale's posterior variance times the score's squared slope, which is taken back.
  const unnudged = scoresAt(fit.hyper);
  for (const { step, hyper } of nudges(fit)) {
    scoresAt(hyper).forEach((score, taker) => {
      elpd[taker]! -= ((score - unnudged[taker]!) / step) ** 2;
    });
  }

  const kicks = sum(taken);
  const heavy = rowsWhere(
    taken.length,
    (row) => taken[row]! > REFIT_SHARE * kicks && taken[row]! < kicks,
  );
  for (const taker of heavy) elpd[taker] = scoreByRefit(fit, data, options, taker);
  if (heavy.length === taken.length) return { elpd, method: "refits" };
  const repairs = heavy.length === 0 ? "" : ` with ${counted(heavy.length, "refit")}`;
  return { elpd, method: `ep cavity${repairs}` };
}
