import { createRandom, type Fit, filterTakers, type Runner, rowsInIdOrder } from "@spotkick/core";
import { collapse, drawPermutation } from "@spotkick/core/math";
import { groups } from "d3-array";
import { scoreHeldOut, worksOnKicks } from "./held-out.ts";

export const FOLDS = 10;

/** If more PSIS scores than this are unreliable, all the scores come from refits instead. */
export const MAX_REFITS = 30;

/**
 * Whether this many refits to this many rows are quick enough. If not, rows are left out in folds.
 */
export const isAffordable = (refits: number, rows: number) =>
  refits <= 400 && refits * rows <= 3_000_000;

/** Draws per taker: enough for a Monte Carlo error near 0.1 in a league's ELPD. */
function drawsPerTaker(fit: Fit, onKicks: boolean): number {
  const { takers, kicks } = fit.record.data;
  const matchups = onKicks && kicks ? kicks.taker.length : takers.id.length;
  return Math.round(Math.min(Math.max(2e7 / matchups, 200), 2000));
}

/** Refits without some takers, and scores them in the order of their rows. */
export async function refitWithout(
  runner: Runner,
  fit: Fit,
  leftOut: (row: number) => boolean,
  label: string | number,
  { onKicks = true, standsFor = 1 } = {},
): Promise<Float64Array> {
  const { model, data, options } = fit.record;
  const others = filterTakers(data, (row) => !leftOut(row));
  const refit = await runner.fit(model, others, {
    options,
    start: fit,
    stream: ["without", label],
  });
  return scoreHeldOut(refit, filterTakers(data, leftOut), {
    onKicks,
    draws: Math.min(drawsPerTaker(fit, onKicks) * standsFor, 500_000),
  });
}

/** Sets of takers whom the model cannot tell apart, each in order of id. They share one refit. */
export function equalTakers(fit: Fit, onKicks: boolean): number[][] {
  const { takers } = fit.record.data;
  const { taken, scored, saved, missed, covariates } = takers;
  const rows = rowsInIdOrder(takers);
  if (onKicks) return rows.map((row) => [row]);
  const columns = [saved, missed, ...Object.values(covariates)]
    .filter((column) => column !== undefined)
    .map((column) => column.map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : value)));
  const { recordOf } = collapse({ taken, scored, covariates: columns });
  return groups(rows, (row) => recordOf[row]!)
    .sort(([a], [b]) => a - b)
    .map(([, equal]) => equal);
}

/** Leave-one-taker-out by refitting, which needs only `fit` and `posterior`. */
export async function looByRefits(
  runner: Runner,
  fit: Fit,
  progress: (fraction: number) => void,
): Promise<{ elpd: Float64Array; method: string }> {
  const onKicks = await worksOnKicks(runner, fit);
  const sets = equalTakers(fit, onKicks);
  const size = fit.record.data.takers.id.length;
  const elpd = new Float64Array(size);

  if (isAffordable(sets.length, size)) {
    for (const [index, rows] of sets.entries()) {
      const [score] = await refitWithout(runner, fit, (row) => row === rows[0], index, {
        onKicks,
        standsFor: rows.length,
      });
      for (const row of rows) elpd[row] = score!;
      progress((index + 1) / sets.length);
    }
    return { elpd, method: "refits" };
  }

  // Every model gets the same folds, so that the differences between them stay paired.
  const shuffled = drawPermutation(createRandom(runner.seed, "taker folds"), size);
  const foldOf = new Int32Array(size);
  rowsInIdOrder(fit.record.data.takers).forEach((row, place) => {
    foldOf[row] = shuffled[place]! % FOLDS;
  });
  for (let fold = 0; fold < FOLDS; fold++) {
    const scores = await refitWithout(runner, fit, (row) => foldOf[row] === fold, `fold ${fold}`, {
      onKicks,
    });
    let next = 0;
    for (let row = 0; row < size; row++) if (foldOf[row] === fold) elpd[row] = scores[next++]!;
    progress((fold + 1) / FOLDS);
  }
  return { elpd, method: `${FOLDS} folds of takers` };
}
