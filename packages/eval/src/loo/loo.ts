import {
  counted,
  type Dataset,
  dataHash,
  type Fit,
  type LogLikelihood,
  type Runner,
  SpotkickError,
} from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import type { PointwiseScore } from "../pointwise.ts";
import { type PsisLoo, psisLoo, unreliableRows } from "./psis-loo.ts";
import { looByRefits, refitWithout } from "./refits.ts";

/** Each taker's score with his whole record left out. The last three come with PSIS alone. */
export interface LooScore {
  pointwise: PointwiseScore;
  pLoo?: number;
  maxParetoK?: number;
  waic?: number;
}

/** With more unreliable takers than this, importance sampling is given up for refits throughout. */
const MOST_REPAIRS = 30;

function pointwise(
  data: Dataset,
  { elpd, method }: { elpd: Float64Array; method: string },
): PointwiseScore {
  return {
    criterion: "loo",
    method,
    unit: "taker",
    dataHash: dataHash(data),
    ids: data.takers.id,
    values: Float64Array.from(elpd),
  };
}

export function psisScore(
  data: Dataset,
  { elpd, lpd, paretoK, elpdWaic }: PsisLoo,
  method: string,
): LooScore {
  const shapes = paretoK.filter((k) => k !== null);
  return {
    pointwise: pointwise(data, { elpd, method }),
    pLoo: sum(lpd) - sum(elpd),
    maxParetoK: shapes.length > 0 ? shapes.reduce((a, b) => Math.max(a, b)) : undefined,
    waic: -2 * sum(elpdWaic),
  };
}

async function looBySampling(
  runner: Runner,
  fit: Fit,
  matrix: LogLikelihood,
): Promise<LooScore | undefined> {
  const smoothed = psisLoo(matrix);
  const unreliable = unreliableRows(smoothed);
  const columns = new Set(unreliable.map((row) => matrix.columnOf[row]!));
  if (columns.size > MOST_REPAIRS) return undefined;
  for (const column of columns) {
    const rows = unreliable.filter((row) => matrix.columnOf[row] === column);
    const [score] = await refitWithout(runner, fit, (row) => row === rows[0], column);
    for (const row of rows) smoothed.elpd[row] = score!;
  }
  const repairs = columns.size === 0 ? "" : ` with ${counted(columns.size, "refit")}`;
  return psisScore(fit.record.data, smoothed, `psis${repairs}`);
}

/** Leave-one-taker-out scores, by the best means that the model offers. */
export async function leaveOneOut(
  runner: Runner,
  fit: Fit,
  progress: (fraction: number) => void = () => {},
): Promise<LooScore> {
  const { data } = fit.record;
  if (data.takers.id.length < 2) throw new SpotkickError("data", "There is only one taker.");
  const own = fit.leaveOneOut();
  if (own) return { pointwise: pointwise(data, own) };

  // A point estimate has no draws to reweight, and its in-sample score would flatter it.
  const matrix = fit.logLikelihood();
  const sampled =
    matrix && matrix.column(matrix.columnOf[0]!).length > 1
      ? await looBySampling(runner, fit, matrix)
      : undefined;
  return sampled ?? { pointwise: pointwise(data, await looByRefits(runner, fit, progress)) };
}
