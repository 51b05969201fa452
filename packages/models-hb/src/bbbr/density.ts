import {
  createChainTask,
  type Records,
  regressionLikelihood,
  type Scaling,
  type Target,
  unstandardize,
} from "@spotkick/core/math";
import type { Priors } from "../priors.ts";

/** Everything that a chain needs, as plain data that can be sent to a worker. */
export interface Problem {
  /** The records, with standardized covariates. */
  records: Records;
  scaling: Scaling;
  priors: Priors;
}

/**
 * Hanck and Arnold's section 3.2: eq. 10 and 11, with γ ~ N(0, sd) and ν ~ Gamma(shape, rate).
 * The sampler moves over the coefficients of standardized covariates and log ν. The prior is on γ,
 * the coefficients in the covariates' own units, and a draw is kept as γ and ν.
 */
export function posteriorOf({ records, scaling, priors }: Problem): Target {
  const { coefficientSd, nuShape, nuRate } = priors;
  const likelihood = regressionLikelihood(records);
  const size = records.covariates.length + 1;
  // γ is linear in the point: γ[i] = Σ toOwnUnits[j * size + i] point[j].
  const zeros = Array.from({ length: size }, () => 0);
  const toOwnUnits = Float64Array.from(
    zeros.flatMap((_, j) => unstandardize(zeros.with(j, 1), scaling)),
  );
  const parameters = new Float64Array(size + 1);

  function keep(point: Float64Array): Float64Array {
    for (let i = 0; i < size; i++) {
      parameters[i] = 0;
      for (let j = 0; j < size; j++) parameters[i]! += toOwnUnits[j * size + i]! * point[j]!;
    }
    parameters[size] = Math.exp(point[size]!);
    return parameters;
  }

  function density(point: Float64Array, gradient: Float64Array): number {
    const nu = keep(point)[size]!;
    // With the Jacobian of log ν, the gamma prior is ν^shape exp(-rate ν).
    let value = likelihood(point, 1 / nu, gradient) + nuShape * point[size]! - nuRate * nu;
    gradient[size] = -gradient[size]! / nu + nuShape - nuRate * nu;
    for (let i = 0; i < size; i++) {
      const pull = parameters[i]! / (coefficientSd * coefficientSd);
      value -= (pull * parameters[i]!) / 2;
      for (let j = 0; j < size; j++) gradient[j]! -= pull * toOwnUnits[j * size + i]!;
    }
    return value;
  }

  return { density, keep };
}

export const chainTask = createChainTask("bbbr-chain", posteriorOf);
