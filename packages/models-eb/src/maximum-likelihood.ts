import {
  collapse,
  curvature,
  invert,
  type LogDensity,
  logit,
  type Maximum,
  maximize,
  type Records,
  regressionLikelihood,
  totalOver,
} from "@spotkick/core/math";
import { commonRate } from "./common-rate.ts";

/**
 * Hanck and Arnold's eq. 9 over the coefficients and then u = ν^-1/2. In u the boundary ν = ∞ is an
 * ordinary point, so a refit can end there.
 */
export function logLikelihoodOver(records: Records): LogDensity {
  const likelihood = regressionLikelihood(records);
  const last = records.covariates.length + 1;
  return (point, gradient) => {
    const root = point[last]!;
    const value = likelihood(point, root * root, gradient);
    gradient[last]! *= 2 * root;
    return value;
  };
}

/** The maximum at ν = ∞, which is a logistic regression. */
export function fitBinomial(records: Records, density: LogDensity): Maximum {
  const start = new Float64Array(records.covariates.length + 2);
  start[0] = logit(
    commonRate(totalOver(records, records.scored), totalOver(records, records.taken)),
  );
  // The slope by u is 0 at u = 0, so the search stays on the boundary.
  return maximize(density, start);
}

/**
 * Maximises over u as well. The likelihood can have a peak on the boundary and another inside, so
 * it scans along u first.
 */
export function fitSpread(records: Records, density: LogDensity, binomial: Maximum): Maximum {
  const rounding = 1e-9 + 1e-13 * totalOver(records, records.taken);
  const gradient = new Float64Array(binomial.point.length);
  const roots = Array.from({ length: 14 }, (_, step) => 2 ** (1 - step));
  const values = roots.map((root) => density(binomial.point.with(-1, root), gradient));
  const peaks = roots.filter(
    (_, i) => !(values[i - 1]! > values[i]!) && !(values[i + 1]! > values[i]!),
  );
  return peaks
    .slice(0, 2)
    .map((root) => maximize(density, binomial.point.with(-1, root)))
    .reduce((best, found) => (found.value > best.value + rounding ? found : best), binomial);
}

/** Minus the Hessian at a maximum. On the boundary u is held fixed, by a unit entry of its own. */
export function information(density: LogDensity, point: Float64Array): Float64Array {
  const matrix = curvature(density, point);
  return point.at(-1) === 0 ? matrix.with(-1, 1) : matrix;
}

/** Refits without one taker of each record in turn, starting from the full fit. */
export function leaveEachOut(records: Records, point: Float64Array): Float64Array {
  const density = logLikelihoodOver(records);
  const onBoundary = point.at(-1) === 0;
  const covariance = invert(information(density, point), point.length);
  const slopes = new Float64Array(point.length);
  return records.weight.map((_, record) => {
    const own = logLikelihoodOver(oneTaker(records, record));
    const others: LogDensity = (at, gradient) => {
      const value = density(at, gradient) - own(at, slopes);
      for (let i = 0; i < slopes.length; i++) gradient[i]! -= slopes[i]!;
      return value;
    };
    const refit = maximize(others, point, { covariance, tolerance: 1e-11 });
    return own((onBoundary ? fitSpread(records, others, refit) : refit).point, slopes);
  });
}

function oneTaker({ taken, scored, covariates, groupOf }: Records, record: number): Records {
  return collapse({
    taken: [taken[record]!],
    scored: [scored[record]!],
    covariates: covariates.map((column) => [column[groupOf[record]!]!]),
  });
}
