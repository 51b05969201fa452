import { type Fit, type LogLikelihood, type Runner, SpotkickError } from "@spotkick/core";
import { group } from "d3-array";
import { psisLoo, unreliableRows } from "./psis-loo.ts";
import { looByRefits, MAX_REFITS, refitWithout } from "./refits.ts";
import { type LooScore, looScore, psisScore } from "./score.ts";

async function looBySampling(
  runner: Runner,
  fit: Fit,
  matrix: LogLikelihood,
): Promise<LooScore | undefined> {
  const smoothed = psisLoo(matrix);
  const columns = group(unreliableRows(smoothed), (row) => matrix.columnOf[row]!);
  if (columns.size > MAX_REFITS) return undefined;
  for (const [column, rows] of columns) {
    const [score] = await refitWithout(runner, fit, (row) => row === rows[0], column);
    for (const row of rows) smoothed.elpd[row] = score!;
  }
  return psisScore(fit.record.data, "taker", smoothed, columns.size);
}

/**
 * Scores each taker with their whole record left out. It uses the model's own method if there is
 * one, then PSIS, then refits.
 */
export async function leaveOneOut(
  runner: Runner,
  fit: Fit,
  progress: (fraction: number) => void = () => {},
): Promise<LooScore> {
  const { data } = fit.record;
  if (data.takers.id.length < 2)
    throw new SpotkickError(
      "data",
      "Leaving out one taker at a time needs at least two takers, and the data has only one.",
    );
  const own = fit.leaveOneOut();
  if (own) return looScore(data, "taker", own);

  // A point estimate has no draws to reweight, and its in-sample score would flatter it.
  const matrix = fit.logLikelihood();
  const sampled =
    matrix && matrix.column(matrix.columnOf[0]!).length > 1
      ? await looBySampling(runner, fit, matrix)
      : undefined;
  return sampled ?? looScore(data, "taker", await looByRefits(runner, fit, progress));
}
