import { SpotkickError, type Totals } from "@spotkick/core";
import {
  cholesky,
  collapse,
  curvature,
  invert,
  type LogDensity,
  logistic,
  logit,
  maximize,
  regressionLikelihood,
  sum,
} from "@spotkick/core/math";

export type Shapes = [alpha: number, beta: number];

/** The heights of the contours, as shares of the peak: those of Hanck and Arnold's Fig. 6. */
export const LEVELS = [0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15, 0.05];

const RAYS = 48;
const STEP = 0.4;
const MOST_STEPS = 200;

export function shapesOf(intercept: number, nu: number): Shapes {
  return [logistic(intercept) * nu, logistic(-intercept) * nu];
}

/** Hanck and Arnold's eq. 14 and 15: the log density by α and β, at (logit μ, log ν). */
function logDensityOf(takers: Totals): LogDensity {
  const likelihood = regressionLikelihood(collapse({ taken: takers.taken, scored: takers.scored }));
  return (point, gradient) => {
    const dispersion = Math.exp(-point[1]!);
    const value = likelihood(point, dispersion, gradient);
    gradient[1] = -dispersion * gradient[1]! - 2.5;
    return value - 2.5 * point[1]!;
  };
}

/** How far along a ray each level is crossed. `depthAt` is √(-2 log height), which is nearly linear. */
function crossings(depthAt: (distance: number) => number): number[] {
  let [steps, before, after] = [1, 0, depthAt(STEP)];
  return LEVELS.map((level) => {
    const depth = Math.sqrt(-2 * Math.log(level));
    while (after < depth && steps < MOST_STEPS) [before, after] = [after, depthAt(++steps * STEP)];
    return STEP * (steps - Math.max(0, (after - depth) / (after - before) || 0));
  });
}

/** The mode and the contours of the posterior of (α, β) under the hyperprior (α + β)^(-5/2). */
export function hyperposterior(takers: Totals): { mode: Shapes; contours: Shapes[][] } {
  const { taken, scored } = takers;
  const density = logDensityOf(takers);
  const start = Float64Array.of(logit((sum(scored) + 0.5) / (sum(taken) + 1)), 2);
  // Near ν = 0 each mixed record gives a factor ν, and it takes three to outweigh ν^(-5/2).
  const mixed = taken.filter((kicks, row) => scored[row]! > 0 && scored[row]! < kicks).length;
  const peak = mixed >= 3 ? maximize(density, start, { tolerance: 1e-8 }) : undefined;
  const covariance = peak?.converged && invert(curvature(density, peak.point), 2);
  const factor = covariance && cholesky(covariance, 2);
  if (!peak || !factor) {
    throw new SpotkickError(
      "data",
      "The contour plot cannot be drawn, because the posterior of (α, β) has no peak. The data needs at least three players who have each both scored and failed.",
    );
  }

  // The ridge can be too thin for a grid, so follow rays out from the peak, scaled by the curvature there.
  const gradient = new Float64Array(2);
  const rays = Array.from({ length: RAYS }, (_, ray) => {
    const angle = (2 * Math.PI * ray) / RAYS;
    const [u, v] = [Math.cos(angle), Math.sin(angle)];
    const direction = [factor[0]! * u, factor[2]! * u + factor[3]! * v];
    const at = (distance: number) => peak.point.map((x, j) => x + distance * direction[j]!);
    return crossings((distance) =>
      Math.sqrt(2 * Math.max(0, peak.value - density(at(distance), gradient))),
    ).map(at);
  });
  const toShapes = (point: Float64Array) => shapesOf(point[0]!, Math.exp(point[1]!));
  return {
    mode: toShapes(peak.point),
    contours: LEVELS.map((_, level) => rays.map((ray) => toShapes(ray[level]!))),
  };
}
