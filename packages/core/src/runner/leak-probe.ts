import { covariatesOf, kickMatchups, RECORD_COLUMNS } from "../contract/matchups.ts";
import type { Matchup } from "../contract/model.ts";
import { type Dataset, Outcome } from "../data/dataset.ts";
import { derivedCovariates } from "../data/derived-covariates.ts";
import { hashText } from "../data/hash.ts";
import { filterTakers, pickKicks, pickPlayers, rowsWhere } from "../data/select.ts";
import { datasetFromKicks } from "../data/tally.ts";
import { isSpotkickError, SpotkickError } from "../errors.ts";
import { mean, variance } from "../math/sample.ts";
import { logSumExp } from "../math/special.ts";
import type { Fit } from "./fit.ts";
import type { Runner } from "./runner.ts";

/** The probe needs four fits, so it works on a sample of this many takers. */
const SAMPLE = 60;

/** The error that is allowed in an approximate leave-one-out score. */
const SCORE_TOLERANCE = 0.015;

/**
 * How many standard errors are allowed. It is generous because a sampler's draws are
 * autocorrelated.
 */
const MONTE_CARLO_ERRORS = 5;

/**
 * The leak reported when a model knows takers who are not in its data. A forward test cannot clear
 * such a model, since its knowledge may include the kicks to be forecast.
 */
export const OUTSIDE_KNOWLEDGE = "outside knowledge of takers";

function sampleTakers(data: Dataset): Dataset {
  const hashes = Int32Array.from(data.takers.id, hashText);
  const cut = hashes.toSorted()[SAMPLE - 1];
  return cut === undefined ? data : filterTakers(data, (row) => hashes[row]! <= cut);
}

/** The data with the first taker's record replaced by one kick, scored or not. */
function withOneKick(data: Dataset, goal: boolean): Dataset {
  const { kicks } = data;
  const failure = data.takers.missed ? Outcome.missed : Outcome.failed;
  if (kicks) {
    const kept = kicks.taker.indexOf(0);
    const cut = pickKicks(
      data,
      rowsWhere(kicks.taker.length, (kick) => kick === kept || kicks.taker[kick] !== 0),
    );
    const outcome = cut.kicks!.outcome.with(
      cut.kicks!.taker.indexOf(0),
      goal ? Outcome.goal : failure,
    );
    return datasetFromKicks({ ...cut.kicks!, outcome }, cut.takers, cut.keepers);
  }
  const takers = pickPlayers(data.takers, [...data.takers.id.keys()]);
  takers.taken[0] = 1;
  takers.scored[0] = Number(goal);
  takers.saved?.fill(0, 0, 1);
  takers.missed?.fill(Number(!goal), 0, 1);
  return { takers };
}

/** All that a fit says about a matchup: its prediction and a few draws. */
function answers(fit: Fit, matchup: Matchup): number[] {
  return [...fit.predict([matchup]), ...fit.draws([matchup], 8)[0]!];
}

const distance = (a: number[], b: number[]) => Math.max(...a.map((x, i) => Math.abs(x - b[i]!)));

/**
 * Returns the counts from a held-out taker's own record, such as `taken`, that change the
 * prediction for that taker.
 */
function countsThatMatter(fit: Fit, matchup: Matchup, noise: number): string[] {
  const counts = RECORD_COLUMNS.filter((name) => name in matchup.covariates!);
  const ask = (changed: Record<string, number>) => {
    const usual = Object.fromEntries(counts.map((name) => [name, name === "taken" ? 12 : 1]));
    return answers(fit, {
      ...matchup,
      covariates: { ...matchup.covariates, ...usual, ...changed },
    });
  };
  const usual = ask({});
  return counts.filter((name) =>
    (name === "taken" ? [1, 2, 40, 400] : [0, 9]).some(
      (count) => distance(ask({ [name]: count }), usual) > noise,
    ),
  );
}

/**
 * Returns the covariates that are derived from a taker's record and change the prediction for that
 * taker.
 */
function derivedCovariatesThatMatter(
  fit: Fit,
  data: Dataset,
  matchup: Matchup,
  noise: number,
): string[] {
  return derivedCovariates(data.takers).filter((name) => {
    const values = data.takers.covariates[name]!.toSorted();
    const ask = (value: number) =>
      answers(fit, {
        ...matchup,
        covariates: { ...matchup.covariates, [name]: value },
        columns: { ...matchup.columns, [name]: value },
      });
    return distance(ask(values[0]!), ask(values.at(-1)!)) > noise;
  });
}

/** Whether a fit predicts a taker who was not in its data differently from any other newcomer. */
function knowsByName(fit: Fit, matchup: Matchup, noise: number): boolean {
  const [named, stranger] = [matchup, { ...matchup, taker: "a stranger to the probe" }];
  if (distance([...fit.predict([named])], [...fit.predict([stranger])]) > noise) return true;
  // A model may key a stream by the name, so single draws can differ where their means do not.
  const [own, theirs] = fit.draws([named, stranger], 400) as [Float64Array, Float64Array];
  const error = Math.sqrt((variance(own) + variance(theirs)) / own.length);
  return Math.abs(mean(own) - mean(theirs)) > noise + MONTE_CARLO_ERRORS * error;
}

/**
 * The probability that the model's own leave-one-out method gives to the first taker's record. If
 * it comes from draws, a lower bound is returned, so that Monte Carlo error is never taken for a
 * leak.
 */
function shortcutChance(fit: Fit): number {
  const own = fit.leaveOneOut()?.elpd[0];
  if (own !== undefined) return Math.exp(own);
  const matrix = fit.logLikelihood();
  const column = matrix?.column(matrix.columnOf[0]!);
  if (!column || column.length === 1) return 0;
  const ratios = column.map((value) => Math.exp(-value));
  return 1 / (mean(ratios) + MONTE_CARLO_ERRORS * Math.sqrt(variance(ratios) / ratios.length));
}

/** The chance that a fit to the others gives to the first taker's record, by `logLikelihood`. */
function heldOutChance(fit: Fit, data: Dataset): number {
  const matrix = fit.logLikelihood(filterTakers(data, (row) => row === 0));
  const column = matrix?.column(matrix.columnOf[0]!);
  return column ? Math.exp(logSumExp(column)) / column.length : 0;
}

async function probeOn(
  runner: Runner,
  id: string,
  data: Dataset,
  options?: Record<string, unknown>,
): Promise<string[]> {
  const others = filterTakers(data, (row) => row !== 0);
  const fit = (part: Dataset) =>
    runner.fit(id, part, { options, stream: ["probe"], meansOnly: true });
  const base: Matchup = data.kicks
    ? kickMatchups(data)(data.kicks.taker.indexOf(0))
    : { taker: data.takers.id[0] };
  const matchup = { ...base, covariates: covariatesOf(data.takers, 0, true) };

  // As in an evaluation, the model sees everyone first and is then refitted without one taker.
  const trial = async (goal: boolean) => {
    const changed = withOneKick(data, goal);
    const shortcut = shortcutChance(await fit(changed));
    const refit = await fit(others);
    return {
      refit,
      shortcut,
      heldOut: heldOutChance(refit, changed),
      predictions: answers(refit, matchup),
    };
  };
  const scored = await trial(true);
  const failed = await trial(false);

  // A model that ignores its seed differs from itself, which is a fault but not a leak.
  const moved = distance(scored.predictions, failed.predictions);
  const drift = moved > 0 ? distance(scored.predictions, (await trial(true)).predictions) : 0;
  const noise = 1e-9 + 10 * drift;
  const leaks = [
    ...countsThatMatter(failed.refit, matchup, noise),
    ...derivedCovariatesThatMatter(failed.refit, data, matchup, noise),
  ];
  if (moved > noise) leaks.push("outcomes remembered from another fit");
  else if (knowsByName(failed.refit, matchup, noise)) leaks.push(OUTSIDE_KNOWLEDGE);
  // The chances of a goal and of a failure add up to more than 1 only if each was known in advance.
  const most = Math.max(scored.shortcut + failed.shortcut, scored.heldOut + failed.heldOut);
  if (leaks.length === 0 && most > 1 + SCORE_TOLERANCE) leaks.push("the outcomes that it scores");
  return leaks;
}

/**
 * Checks a model for leaks, by changing a held-out taker's outcomes and seeing whether its
 * predictions for that taker change. Returns the names of what leaked. The list is empty for an
 * honest model.
 */
export async function probeLeaks(
  runner: Runner,
  id: string,
  data: Dataset,
  options?: Record<string, unknown>,
): Promise<string[]> {
  if (data.takers.id.length < 2)
    throw new SpotkickError(
      "data",
      "Checking a model for leaks needs at least two takers, and the data has only one.",
    );
  const sample = sampleTakers(data);
  try {
    return await probeOn(runner, id, sample, options);
  } catch (error) {
    if (sample === data || !isSpotkickError(error) || error.code !== "data") throw error;
    return probeOn(runner, id, data, options);
  }
}
