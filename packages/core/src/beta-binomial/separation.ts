import { invert } from "../math/cholesky.ts";
import { curvature, type LogDensity, maximize } from "../math/maximize.ts";
import { groupCovariates, type Records } from "./collapse.ts";
import { linearPredictor, regressionLikelihood } from "./regression.ts";

/** A prior this faint changes no finite estimate, and keeps a flat likelihood's curvature positive. */
const FAINT_PRECISION = 1e-8;

/**
 * The names of the standardized covariates that separate goals from failures, alone or together.
 * A logistic regression then stops only because its likelihood has gone flat: some chance is all
 * but 0 or 1, and a coefficient's variance is vast.
 */
export function separatingCovariates(records: Records, names: readonly string[]): string[] {
  if (names.length === 0) return [];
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
