import { cholesky, invert, logistic, logit, solveLower, solveUpper } from "@spotkick/core/math";
import type { Hyperparameter, MixedModel } from "./model.ts";

/** The value at an unbounded coordinate, and its derivative by that coordinate. */
export function bounded({ lower, upper }: Hyperparameter, x: number): [number, number] {
  if (!Number.isFinite(lower)) return [x, 1];
  if (!Number.isFinite(upper)) return [lower + Math.exp(x), Math.exp(x)];
  const share = (upper - lower) * logistic(x);
  return [lower + share, share * logistic(-x)];
}

export function unbounded({ lower, upper }: Hyperparameter, value: number): number {
  if (!Number.isFinite(lower)) return value;
  return Number.isFinite(upper)
    ? logit((value - lower) / (upper - lower))
    : Math.log(value - lower);
}

/** Some of the hyperparameters, as a point in unbounded coordinates. */
export class Coordinates {
  readonly reads: readonly number[];
  readonly priors: Hyperparameter[];

  constructor({ hyperparameters }: MixedModel, reads: readonly number[]) {
    this.reads = reads;
    this.priors = reads.map((h) => hyperparameters[h]!);
  }

  pointOf(hyper: Float64Array): Float64Array {
    return Float64Array.from(this.reads, (h, k) => unbounded(this.priors[k]!, hyper[h]!));
  }

  /** Writes the point's values into `hyper`, and returns the point's log prior. */
  place(point: Float64Array, hyper: Float64Array): number {
    let total = 0;
    this.priors.forEach((prior, k) => {
      const [value, derivative] = bounded(prior, point[k]!);
      hyper[this.reads[k]!] = value;
      total += prior.logPrior(value) + Math.log(derivative);
    });
    return total;
  }
}

export type Density = (point: Float64Array) => number;

const DIFFERENCE_STEP = 0.01;
const LONGEST_STEP = 1;

/**
 * Returns a damped Newton step up a log density, from finite differences, and the inverse curvature
 * at the point.
 */
export function newtonStep(density: Density, point: Float64Array) {
  const size = point.length;
  const at = (...moves: [number, number][]) => {
    const moved = point.slice();
    for (const [k, sign] of moves) moved[k]! += sign * DIFFERENCE_STEP;
    return density(moved);
  };
  const here = at();
  const [above, below] = [point.map((_, k) => at([k, 1])), point.map((_, k) => at([k, -1]))];
  const curvature = new Float64Array(size * size);
  for (let k = 0; k < size; k++) {
    curvature[k * size + k] = (2 * here - above[k]! - below[k]!) / DIFFERENCE_STEP ** 2;
    for (let l = 0; l < k; l++) {
      const across = (above[k]! + above[l]! - here - at([k, 1], [l, 1])) / DIFFERENCE_STEP ** 2;
      curvature[k * size + l] = curvature[l * size + k] = across;
    }
  }
  // Away from the peak the density need not be concave, and a ridge keeps the step uphill.
  for (let ridge = 0.1; ridge < 1e12; ridge *= 4) {
    const damped = curvature.map((value, cell) => value + (cell % (size + 1) ? 0 : ridge));
    const lower = cholesky(damped, size);
    if (!lower) continue;
    const slope = above.map((value, k) => (value - below[k]!) / (2 * DIFFERENCE_STEP));
    const step = solveUpper(lower, solveLower(lower, slope));
    const excess = Math.max(1, ...step.map((length) => Math.abs(length) / LONGEST_STEP));
    return { step: step.map((length) => length / excess || 0), covariance: invert(damped, size)! };
  }
  const unit = curvature.map((_, cell) => Number(cell % (size + 1) === 0));
  return { step: point.map(() => 0), covariance: unit };
}
