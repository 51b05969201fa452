import type { Records } from "./collapse.ts";
import { betaBinomialLikelihood } from "./likelihood.ts";

/** logit μ = γ₀ + Σ γⱼ xⱼ (Hanck and Arnold's eq. 11). */
export function linearPredictor(
  coefficients: ArrayLike<number>,
  covariates: ArrayLike<number>,
): number {
  let total = coefficients[0]!;
  for (let j = 0; j < covariates.length; j++) total += coefficients[j + 1]! * covariates[j]!;
  return total;
}

/**
 * The beta-binomial log likelihood at the coefficients (intercept first) and at φ = 1 / ν. It fills
 * `gradient` with the derivative by each coefficient, and then the one by φ.
 */
export type RegressionLikelihood = (
  coefficients: Float64Array,
  dispersion: number,
  gradient: Float64Array,
) => number;

export function regressionLikelihood(records: Records): RegressionLikelihood {
  const likelihood = betaBinomialLikelihood(records);
  const groups = records.starts.length - 1;
  const design = [new Float64Array(groups).fill(1), ...records.covariates];
  const logits = new Float64Array(groups);
  const slopes = new Float64Array(groups + 1);

  return (coefficients, dispersion, gradient) => {
    logits.fill(0);
    for (let j = 0; j < design.length; j++) {
      const column = design[j]!;
      const coefficient = coefficients[j]!;
      for (let group = 0; group < groups; group++) logits[group]! += coefficient * column[group]!;
    }
    const value = likelihood(logits, dispersion, slopes);
    for (let j = 0; j < design.length; j++) {
      const column = design[j]!;
      let slope = 0;
      for (let group = 0; group < groups; group++) slope += slopes[group]! * column[group]!;
      gradient[j] = slope;
    }
    gradient[design.length] = slopes[groups]!;
    return value;
  };
}

/** Whether takers differ by more than luck: the likelihood rises as φ = 1 / ν leaves 0. */
export function showsSpread(records: Records, coefficients: Float64Array): boolean {
  const gradient = new Float64Array(records.covariates.length + 2);
  regressionLikelihood(records)(coefficients, 0, gradient);
  return gradient.at(-1)! > 1e-9;
}

/** Each covariate's mean and sd over takers. A constant one has scale 0. */
export interface Scaling {
  centre: number[];
  scale: number[];
}

export function scalingOf({ covariates, weight, groupOf, recordOf }: Records): Scaling {
  const average = (value: (group: number) => number) =>
    weight.reduce((total, takers, record) => total + takers * value(groupOf[record]!), 0) /
    recordOf.length;
  const centre = covariates.map((column) => average((group) => column[group]!));
  const scale = covariates.map((column, j) =>
    column.every((value) => value === column[0])
      ? 0
      : Math.sqrt(average((group) => (column[group]! - centre[j]!) ** 2)),
  );
  return { centre, scale };
}

/** Rescales the covariates to mean 0 and sd 1, so that the optimiser works whatever their units. */
export function standardize(records: Records, { centre, scale }: Scaling): Records {
  const covariates = records.covariates.map((column, j) =>
    column.map((value) => (value - centre[j]!) / (scale[j] || 1)),
  );
  return { ...records, covariates };
}

/** Turns coefficients of standardized covariates into those of the covariates as given. */
export function unstandardize(
  coefficients: ArrayLike<number>,
  { centre, scale }: Scaling,
): number[] {
  const slopes = scale.map((sd, j) => coefficients[j + 1]! / (sd || 1));
  return [
    slopes.reduce((rest, slope, j) => rest - slope * centre[j]!, coefficients[0]!),
    ...slopes,
  ];
}
