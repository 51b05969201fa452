import {
  createChainTask,
  type Records,
  regressionLikelihood,
  type Scaling,
  type Target,
  unstandardize,
} from "@spotkick/core/math";
import { onPriorScale, type Priors } from "../priors.ts";

/** Everything that a chain needs, as plain data that can be sent to a worker. */
export interface Problem {
  /** The records, with standardized covariates. */
  records: Records;
  scaling: Scaling;
  priorScaling: Scaling;
  priors: Priors;
}

/**
 * Hanck and Arnold's section 3.2: eq. 10 and 11, with γ ~ N(0, sd) and ν ~ Gamma(shape, rate).
 * The sampler moves over the coefficients of standardized covariates and log ν. A draw is kept as γ,
 * the coefficients in the covariates' own units, and ν. `priorScalingOf` gives the prior's scale.
 */
export function posteriorOf({ records, scaling, priorScaling, priors }: Problem): Target {
  const { coefficientSd, nuShape, nuRate } = priors;
  const likelihood = regressionLikelihood(records);
  const size = records.covariates.length + 1;
  // On the prior's scale, coefficient i is Σ toPriorScale[j * size + i] point[j].
  const zeros = Array.from({ length: size }, () => 0);
  const toPriorScale = Float64Array.from(
    zeros.flatMap((_, j) => onPriorScale(unstandardize(zeros.with(j, 1), scaling), priorScaling)),
  );

  function density(point: Float64Array, gradient: Float64Array): number {
    const nu = Math.exp(point[size]!);
    // With the Jacobian of log ν, the gamma prior is ν^shape exp(-rate ν).
    let value = likelihood(point, 1 / nu, gradient) + nuShape * point[size]! - nuRate * nu;
    gradient[size] = -gradient[size]! / nu + nuShape - nuRate * nu;
    for (let i = 0; i < size; i++) {
      let coefficient = 0;
      for (let j = 0; j < size; j++) coefficient += toPriorScale[j * size + i]! * point[j]!;
      const slope = coefficient / (coefficientSd * coefficientSd);
      value -= (slope * coefficient) / 2;
      for (let j = 0; j < size; j++) gradient[j]! -= slope * toPriorScale[j * size + i]!;
    }
    return value;
  }

  return { density, keep: (point) => [...unstandardize(point, scaling), Math.exp(point[size]!)] };
}

export const chainTask = createChainTask("bbbr-chain", posteriorOf);
