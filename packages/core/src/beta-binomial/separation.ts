import { cholesky, invert } from "../math/cholesky.ts";
import { curvature, type LogDensity, maximize } from "../math/maximize.ts";
import { groupCovariates, type Records } from "./collapse.ts";
import { linearPredictor, regressionLikelihood } from "./regression.ts";

/**
 * This very weak prior changes no finite estimate, and keeps the curvature positive where the
 * likelihood is flat.
 */
const FAINT_PRECISION = 1e-8;

/**
 * Whether the records that have both goals and failures identify every coefficient. If so, there is
 * no separation.
 */
function mixedGroupsSuffice({ taken, scored, groupOf, covariates }: Records): boolean {
  const size = covariates.length + 1;
  const products = new Float64Array(size * size);
  const row = new Float64Array(size).fill(1);
  for (let record = 0; record < taken.length; record++) {
    if (scored[record] === 0 || scored[record] === taken[record]) continue;
    for (let j = 1; j < size; j++) row[j] = covariates[j - 1]![groupOf[record]!]!;
    for (let i = 0; i < size; i++)
      for (let j = 0; j < size; j++) products[i * size + j]! += row[i]! * row[j]!;
  }
  // The covariates are standardized, so this margin is far above rounding.
  for (let j = 0; j < size; j++) products[j * (size + 1)]! -= 0.01;
  return cholesky(products, size) !== undefined;
}

/**
 * Returns the names of the standardized covariates that separate goals from failures, alone or
 * together. The signs of separation are a fitted chance of nearly 0 or 1, and a coefficient with a
 * huge variance.
 */
export function separatingCovariates(records: Records, names: readonly string[]): string[] {
  if (names.length === 0 || mixedGroupsSuffice(records)) return [];
  const size = names.length + 1;
  const likelihood = regressionLikelihood(records);
  const slopes = new Float64Array(size + 1);
  const binomial: LogDensity = (point, gradient) => {
    const value = likelihood(point, 0, slopes);
    gradient.set(slopes.subarray(0, size));
    return value;
  };
  const { point } = maximize(binomial, new Float64Array(size));
  const certain = records.groupOf.some(
    (group) => Math.abs(linearPredictor(point, groupCovariates(records, group))) > 15,
  );
  if (!certain) return [];
  const information = curvature(binomial, point);
  for (let j = 0; j < size; j++) information[j * (size + 1)]! += FAINT_PRECISION;
  const covariance = invert(information, size);
  return names.filter((_, j) => !covariance || covariance[(j + 1) * (size + 1)]! > 1e4);
}
