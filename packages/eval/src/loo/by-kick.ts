// Leave-one-kick-out: each kick is forecast from all the others, its taker's included.
import {
  createRandom,
  type Fit,
  kickMatchups,
  kicksOf,
  type Matchup,
  Outcome,
  pickKicks,
  type Runner,
  rowsWhere,
} from "@spotkick/core";
import { drawPermutation } from "@spotkick/core/math";
import { groups } from "d3-array";
import { logChanceOf } from "../pointwise.ts";
import { worksOnKicks } from "./held-out.ts";
import { type PsisLoo, psisLoo, unreliableRows } from "./psis-loo.ts";
import { equalTakers, FOLDS, isAffordable, MAX_REFITS } from "./refits.ts";
import { type LooScore, looScore, psisScore } from "./score.ts";

/**
 * Draws are thinned so that about `usual` chances are computed over all kicks. At most `atOnce` are
 * held in memory.
 */
const CHANCES = { usual: 4e7, atOnce: 1e7 };
const MIN_DRAWS = 1000;

/** Refits without these kicks, and scores them. */
async function scoreByRefit(runner: Runner, fit: Fit, kicks: readonly number[], label: number) {
  const { model, data, options } = fit.record;
  const { outcome } = data.kicks!;
  const leftOut = new Set(kicks);
  const others = pickKicks(
    data,
    rowsWhere(outcome.length, (kick) => !leftOut.has(kick)),
  );
  const stream = ["without kicks", label];
  const refit = await runner.fit(model, others, { options, start: fit, stream, meansOnly: true });
  return refit
    .predict(kicks.map(kickMatchups(data)))
    .map((chance, at) => logChanceOf(chance, outcome[kicks[at]!] === Outcome.goal));
}

/** PSIS on each kick's likelihood under the model's own draws, as brms does it. */
function smoothKicks(fit: Fit, progress: (fraction: number) => void): PsisLoo | undefined {
  const { data, stream } = fit.record;
  const { outcome } = data.kicks!;
  const all = fit.jointDraws([])?.logPrior.length;
  // Weights from goals alone would leave in whatever else the model learned from the kick.
  if (!all || fit.logLikelihood()?.fitted) return undefined;
  const draws = Math.min(all, Math.max(Math.floor(CHANCES.usual / outcome.length), MIN_DRAWS));
  const size = Math.min(Math.ceil(CHANCES.atOnce / draws), outcome.length);
  const matchupOf = kickMatchups(data);
  const random = createRandom(...stream, "leave a kick out");
  const chances = new Float32Array(size * draws);

  function drawFrom(first: number): void {
    progress(first / outcome.length);
    const length = Math.min(size, outcome.length - first);
    const joint = fit.jointDraws(
      Array.from({ length }, (_, at): Matchup => matchupOf(first + at)),
    )!;
    for (let draw = 0; draw < draws; draw++)
      chances.set(joint.chances(Math.floor((draw * all!) / draws), random), draw * size);
  }

  // `psisLoo` asks for the columns in order.
  return psisLoo({
    columnOf: Int32Array.from(outcome.keys()),
    column(kick) {
      if (kick % size === 0) drawFrom(kick);
      const column = new Float64Array(draws);
      for (let draw = 0; draw < draws; draw++)
        column[draw] = logChanceOf(
          chances[draw * size + (kick % size)]!,
          outcome[kick] === Outcome.goal,
        );
      return column;
    },
  });
}

/** Sets of kicks that the model cannot tell apart, which share one refit. */
async function equalKicks(runner: Runner, fit: Fit): Promise<number[][]> {
  const { taker, outcome } = fit.record.data.kicks!;
  if (await worksOnKicks(runner, fit)) return Array.from(taker.keys(), (kick) => [kick]);
  const setOf = new Map(
    equalTakers(fit, false).flatMap((rows, set) => rows.map((row) => [row, set])),
  );
  return groups(taker.keys(), (kick) => `${setOf.get(taker[kick]!)} ${outcome[kick]}`).map(
    ([, kicks]) => kicks,
  );
}

async function scoreByRefits(runner: Runner, fit: Fit, progress: (fraction: number) => void) {
  const size = fit.record.data.kicks!.taker.length;
  const equal = await equalKicks(runner, fit);
  const isExact = isAffordable(equal.length, size);
  // Every model gets the same folds, so that the differences between them stay paired.
  const shuffled = drawPermutation(createRandom(runner.seed, "folds of kicks"), size);
  const sets = isExact
    ? equal
    : groups(shuffled, (_, place) => place % FOLDS).map(([, kicks]) => kicks);
  const elpd = new Float64Array(size);
  for (const [index, kicks] of sets.entries()) {
    const scores = await scoreByRefit(runner, fit, isExact ? kicks.slice(0, 1) : kicks, index);
    kicks.forEach((kick, at) => {
      elpd[kick] = scores[isExact ? 0 : at]!;
    });
    progress((index + 1) / sets.length);
  }
  return { elpd, method: isExact ? "refits" : `${FOLDS} folds of kicks` };
}

/**
 * Scores each kick with that kick left out. It uses the model's own method if there is one, then
 * PSIS, then refits.
 */
export async function leaveKickOut(
  runner: Runner,
  fit: Fit,
  progress: (fraction: number) => void = () => {},
): Promise<LooScore> {
  const { data } = fit.record;
  kicksOf(data, "Leaving out one kick at a time");
  const own = fit.leaveKickOut();
  if (own) return looScore(data, "kick", own);

  const smoothed = smoothKicks(fit, progress);
  const unreliable = smoothed && unreliableRows(smoothed);
  if (!unreliable || unreliable.length > MAX_REFITS)
    return looScore(data, "kick", await scoreByRefits(runner, fit, progress));
  for (const kick of unreliable)
    smoothed.elpd[kick] = (await scoreByRefit(runner, fit, [kick], kick))[0]!;
  return psisScore(data, "kick", smoothed, unreliable.length);
}
