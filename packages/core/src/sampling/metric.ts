import { cholesky } from "../math/cholesky.ts";

/**
 * A square root L of the covariance that the sampler assumes. Momenta are kept in the coordinates
 * that L whitens, so that kinetic energy and U-turns need only plain dot products.
 */
export interface Metric {
  /** point += length L momentum */
  move(point: Float64Array, momentum: Float64Array, length: number): void;
  /** Overwrites a gradient with Lᵀ gradient, which is the gradient in the whitened coordinates. */
  whitenGradient(gradient: Float64Array): void;
}

function diagonalMetric(scales: Float64Array): Metric {
  return {
    move(point, momentum, length) {
      for (let i = 0; i < scales.length; i++) point[i]! += length * scales[i]! * momentum[i]!;
    },
    whitenGradient(gradient) {
      for (let i = 0; i < scales.length; i++) gradient[i]! *= scales[i]!;
    },
  };
}

function denseMetric(lower: Float64Array, size: number): Metric {
  return {
    move(point, momentum, length) {
      for (let i = 0; i < size; i++) {
        let velocity = 0;
        for (let k = 0; k <= i; k++) velocity += lower[i * size + k]! * momentum[k]!;
        point[i]! += length * velocity;
      }
    },
    whitenGradient(gradient) {
      for (let i = 0; i < size; i++) {
        let total = 0;
        for (let k = i; k < size; k++) total += lower[k * size + i]! * gradient[k]!;
        gradient[i] = total;
      }
    },
  };
}

/**
 * Creates a metric from `size` variances or a whole matrix. Returns undefined unless that is
 * positive definite.
 */
export function createMetric(covariance: Float64Array, size: number): Metric | undefined {
  if (!covariance.every(Number.isFinite)) return undefined;
  if (covariance.length === size) {
    return covariance.every((x) => x > 0) ? diagonalMetric(covariance.map(Math.sqrt)) : undefined;
  }
  const lower = cholesky(covariance, size);
  return lower && denseMetric(lower, size);
}

/** Converts variances to a whole matrix if `dense`, and a whole matrix to variances if not. */
export function reshapeCovariance(covariance: Float64Array, size: number, dense: boolean) {
  if (covariance.length === (dense ? size * size : size)) return covariance;
  const reshaped = new Float64Array(dense ? size * size : size);
  for (let i = 0; i < size; i++) {
    if (dense) reshaped[i * (size + 1)] = covariance[i]!;
    else reshaped[i] = covariance[i * (size + 1)]!;
  }
  return reshaped;
}
