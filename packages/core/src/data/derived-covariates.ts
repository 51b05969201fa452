import { covariance, variance } from "../math/sample.ts";
import type { Totals } from "./dataset.ts";

/** Among fewer takers, a close match can be chance. */
const LEAST_TAKERS = 8;
/** Room for a rate that was rounded to two places. */
const SAME_COLUMN = 0.998;

/**
 * The names of the covariates that only rescale a count or rate of the taker's own kicks, such as a
 * conversion percentage.
 */
export function derivedCovariates({ taken, scored, saved, missed, covariates }: Totals): string[] {
  if (taken.length < LEAST_TAKERS) return [];
  const failed = taken.map((kicks, row) => kicks - scored[row]!);
  const counts = [scored, failed, saved, missed].filter((column) => column !== undefined);
  const rates = counts.map((column) => column.map((count, row) => count / taken[row]!));
  const record = [taken, ...counts, ...rates];
  const matches = (a: Float64Array, b: Float64Array) =>
    covariance(a, b) ** 2 / (variance(a) * variance(b)) > SAME_COLUMN ** 2;
  return Object.entries(covariates)
    .filter(([, values]) => record.some((column) => matches(column, values)))
    .map(([name]) => name);
}
