import {
  betaBinomialLikelihood,
  curvature,
  type LogDensity,
  logit,
  maximize,
  type Records,
  totalOver,
} from "@spotkick/core/math";
import type { Hyperprior } from "./hyperprior.ts";

/** The posterior along μ at one value of u = ν^-1/2, and its peak. */
export interface Ridge {
  root: number;
  /** The log density of the logit of μ. */
  density: LogDensity;
  logit: number;
  sd: number;
  peak: number;
  /** The log prior of u, which `density` and `peak` leave out. */
  prior: number;
}

/** The log density of u, roughly: μ is integrated out as if it were normal. */
export const heightOf = ({ peak, prior, sd }: Ridge) => peak + prior + Math.log(sd);

/** Returns a function that finds the peak of Hanck and Arnold's eq. 14 at each of a list of u. */
export function ridgeFinder(
  records: Records,
  { ofLogit, ofRoot }: Hyperprior,
): (roots: readonly number[]) => Ridge[] {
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
        const [prior, slope] = ofLogit(at[0]!);
        gradient[0] = slopes[0]! + slope;
        return value + prior;
      };
      // Each search starts from the one before.
      const top = maximize(density, point, { tolerance: 1e-3 });
      point = top.point;
      const sd = 1 / Math.sqrt(Math.max(curvature(density, point)[0]!, 0.25));
      return { root, density, logit: point[0]!, sd, peak: top.value, prior: ofRoot(root) };
    });
  };
}
