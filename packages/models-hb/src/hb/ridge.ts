import {
  betaBinomialLikelihood,
  curvature,
  type LogDensity,
  logistic,
  logit,
  maximize,
  type Records,
  totalOver,
} from "@spotkick/core/math";

/** The posterior along μ at one value of u = ν^-1/2, and its peak. */
export interface Ridge {
  root: number;
  /** Of the logit of μ. */
  density: LogDensity;
  logit: number;
  sd: number;
  peak: number;
}

/** The log density of u, roughly: μ is integrated out as if it were normal. */
export const heightOf = ({ peak, sd }: Ridge) => peak + Math.log(sd);

/** Returns a function that finds the peak of Hanck and Arnold's eq. 14 at each of a list of u. */
export function ridgeFinder(records: Records): (roots: readonly number[]) => Ridge[] {
  const likelihood = betaBinomialLikelihood(records);
  const slopes = new Float64Array(2);
  const start = logit(
    (totalOver(records, records.scored) + 1) / (totalOver(records, records.taken) + 2),
  );

  return (roots) => {
    let point: Float64Array = Float64Array.of(start);
    return roots.map((root) => {
      const density: LogDensity = (at, gradient) => {
        const value = likelihood(at, root * root, slopes);
        const mean = logistic(at[0]!);
        gradient[0] = slopes[0]! + 1 - 2 * mean;
        return value + Math.log(mean * logistic(-at[0]!));
      };
      // Each climb starts from the one before.
      const top = maximize(density, point, { tolerance: 1e-3 });
      point = top.point;
      const sd = 1 / Math.sqrt(Math.max(curvature(density, point)[0]!, 0.25));
      return { root, density, logit: point[0]!, sd, peak: top.value };
    });
  };
}
