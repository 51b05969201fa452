import {
  columnsFor,
  covariatesOf,
  type Dataset,
  type Fit,
  isSpotkickError,
  kickMatchups,
  type Matchup,
  type Runner,
  rowsWhere,
} from "@spotkick/core";
import { logChoose, logSumExp } from "@spotkick/core/math";
import { attemptsOf } from "../attempts.ts";

/** This many kicks are enough to show whether a model's answers depend on more than the taker. */
const KICKS_ASKED = 2000;

/**
 * Whether a model's answer for a taker can depend on more than their totals. If the model does not
 * declare it, the model is fitted to the totals alone, and the two fits' answers are compared.
 */
export async function worksOnKicks(runner: Runner, fit: Fit): Promise<boolean> {
  const { model, data, options, stream } = fit.record;
  if (!data.kicks) return false;
  if (fit.model.sees?.length || columnsFor(fit.model.needs, options).includes("kicks")) return true;
  const step = Math.ceil(data.kicks.taker.length / KICKS_ASKED);
  const kicks = rowsWhere(data.kicks.taker.length, (kick) => kick % step === 0);
  const matchups = Array.from(kicks, kickMatchups(data));
  const answers = (asked: Fit, about: Matchup[]) =>
    [asked.predict(about), ...asked.draws(about, 1)].flatMap((chances) => [...chances]);
  try {
    const ofTotals = await runner.fit(
      model,
      { takers: data.takers },
      { options, stream: stream.slice(2) },
    );
    const plain = answers(
      ofTotals,
      matchups.map(({ taker }) => ({ taker })),
    );
    return answers(fit, matchups).some((chance, index) => chance !== plain[index]);
  } catch (error) {
    if (isSpotkickError(error) && error.code === "cancelled") throw error;
    return true;
  }
}

/**
 * How to score a model that has no `logLikelihood`: the number of draws, and whether to ask about
 * each kick or each taker.
 */
export interface Scoring {
  draws: number;
  onKicks: boolean;
}

/** Averages each record's probability over joint draws, which integrates the taker's ability out. */
function scoreByDraws(fit: Fit, heldOut: Dataset, { draws, onKicks }: Scoring): Float64Array {
  const { takers } = heldOut;
  const { matchups, taker, taken, scored } = attemptsOf(heldOut, onKicks);
  // The paper's models use a left-out taker's own counts as covariates. The leak check reports that.
  const covariates = takers.id.map((_, row) => covariatesOf(takers, row, true));
  const asked = matchups.map((matchup, i) => ({ ...matchup, covariates: covariates[taker[i]!] }));
  const size = takers.id.length;
  const logLikelihood = new Float64Array(size);
  const largest = new Float64Array(size).fill(-Number.MAX_VALUE);
  const scaledSum = new Float64Array(size);
  fit.posterior(asked).eachDraw(draws, (chances) => {
    logLikelihood.fill(0);
    for (let i = 0; i < taker.length; i++) {
      const failed = taken[i]! - scored[i]!;
      if (scored[i]! > 0) logLikelihood[taker[i]!]! += scored[i]! * Math.log(chances[i]!);
      if (failed > 0) logLikelihood[taker[i]!]! += failed * Math.log1p(-chances[i]!);
    }
    for (let row = 0; row < size; row++) {
      const excess = logLikelihood[row]! - largest[row]!;
      scaledSum[row] =
        excess > 0 ? scaledSum[row]! * Math.exp(-excess) + 1 : scaledSum[row]! + Math.exp(excess);
      if (excess > 0) largest[row] = logLikelihood[row]!;
    }
  });
  return largest.map(
    (top, row) =>
      top + Math.log(scaledSum[row]! / draws) + logChoose(takers.taken[row]!, takers.scored[row]!),
  );
}

/** log p(record) of takers whom the fit has not seen. */
export function scoreHeldOut(fit: Fit, heldOut: Dataset, scoring: Scoring): Float64Array {
  const matrix = fit.logLikelihood(heldOut);
  if (!matrix) return scoreByDraws(fit, heldOut, scoring);
  const known = new Map<number, number>();
  return Float64Array.from(matrix.columnOf, (index) => {
    if (!known.has(index)) {
      const column = matrix.column(index);
      known.set(index, logSumExp(column) - Math.log(column.length));
    }
    return known.get(index)!;
  });
}
