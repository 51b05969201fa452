import { invert } from "./cholesky.ts";
import { dot } from "./sample.ts";

/** A log density, up to a constant. It returns the value and fills `gradient`. */
export type LogDensity = (point: Float64Array, gradient: Float64Array) => number;

export interface Maximum {
  point: Float64Array;
  value: number;
  converged: boolean;
}

export interface MaximizeSettings {
  /** A guess at the inverse of minus the Hessian, such as that of a fit to nearly the same data. */
  covariance?: Float64Array;
  /** Stop when a Newton step is predicted to raise the log density by less than this. */
  tolerance?: number;
}

const MAX_STEPS = 500;
const LONGEST_STEP = 4;
const NEAR_THE_TOP = 1e-5;
const ROUNDING = 1e-3;

function times(matrix: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  return vector.map((_, i) => dot(matrix.subarray(i * size, (i + 1) * size), vector));
}

/** Minus the Hessian, by central differences of the gradient. Coordinates should be of order one. */
export function curvature(density: LogDensity, point: Float64Array): Float64Array {
  const step = 1e-5;
  const size = point.length;
  const matrix = new Float64Array(size * size);
  const gradient = new Float64Array(size);
  for (let i = 0; i < size; i++) {
    for (const sign of [-1, 1]) {
      density(point.with(i, point[i]! + sign * step), gradient);
      for (let j = 0; j < size; j++) {
        matrix[i * size + j]! -= (sign * gradient[j]!) / (4 * step);
        matrix[j * size + i]! -= (sign * gradient[j]!) / (4 * step);
      }
    }
  }
  return matrix;
}

/** The inverse curvature if that is positive definite, and otherwise a positive diagonal matrix. */
function firstCovariance(density: LogDensity, point: Float64Array): Float64Array {
  const size = point.length;
  const matrix = curvature(density, point);
  return (
    invert(matrix, size) ??
    matrix.map((value, cell) => (cell % (size + 1) === 0 ? 1 / Math.max(Math.abs(value), 1) : 0))
  );
}

/** The BFGS update of the inverse curvature (Nocedal and Wright 2006, eq. 6.17). */
function learn(covariance: Float64Array, step: Float64Array, fall: Float64Array): void {
  const size = step.length;
  const along = dot(step, fall);
  const mapped = times(covariance, fall);
  const scale = (1 + dot(fall, mapped) / along) / along;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      covariance[i * size + j]! +=
        scale * step[i]! * step[j]! - (mapped[i]! * step[j]! + step[i]! * mapped[j]!) / along;
    }
  }
}

/** Maximises a smooth density of a few dimensions by BFGS with backtracking. */
export function maximize(
  density: LogDensity,
  start: Float64Array,
  { covariance: guess, tolerance = 1e-13 }: MaximizeSettings = {},
): Maximum {
  const covariance = guess?.slice() ?? firstCovariance(density, start);
  let point = start.slice();
  let gradient = new Float64Array(start.length);
  let value = density(point, gradient);
  let smallestGain = Number.POSITIVE_INFINITY;
  let stalls = 0;

  for (let steps = 0; steps < MAX_STEPS && Number.isFinite(value); steps++) {
    const direction = times(covariance, gradient);
    const predictedGain = dot(gradient, direction);
    // With huge counts, rounding in the gradient stops the predicted gain from shrinking.
    stalls = predictedGain < smallestGain || predictedGain > NEAR_THE_TOP ? 0 : stalls + 1;
    smallestGain = Math.min(smallestGain, predictedGain);
    if (predictedGain < tolerance || stalls === 3) return { point, value, converged: true };

    const nextGradient = new Float64Array(start.length);
    let next = point;
    let nextValue = Number.NaN;
    // Rounding in a sum over many kicks can hide a small gain, so a flatter slope also counts as
    // progress.
    const improves = (length: number) =>
      nextValue > value + 1e-4 * length * predictedGain ||
      (nextValue > value - ROUNDING &&
        Math.abs(dot(nextGradient, direction)) < 0.9 * predictedGain);
    const nearTheTop = predictedGain < NEAR_THE_TOP;
    for (
      let length = Math.min(1, LONGEST_STEP / Math.max(...direction.map(Math.abs)));
      ;
      length /= 2
    ) {
      next = point.map((x, i) => x + length * direction[i]!);
      nextValue = density(next, nextGradient);
      if (improves(length)) break;
      // This also ends the search if rounding has made the length NaN.
      if (!(length >= (nearTheTop ? 0.1 : 1e-14)))
        return { point, value, converged: predictedGain < ROUNDING };
    }

    const step = next.map((x, i) => x - point[i]!);
    const fall = gradient.map((slope, i) => slope - nextGradient[i]!);
    if (dot(step, fall) > 0) learn(covariance, step, fall);
    // The slope grew along the step, so longer steps are safe.
    else for (let cell = 0; cell < covariance.length; cell++) covariance[cell]! *= 2;
    point = next;
    value = nextValue;
    gradient = nextGradient;
  }
  return { point, value, converged: false };
}
