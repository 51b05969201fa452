import { logistic } from "@spotkick/core/math";
import type { Priors } from "../priors.ts";

/** A log density of logit μ and, independent of it, one of u = ν^-1/2. Constants are left out. */
export interface Hyperprior {
  ofLogit(logit: number): [value: number, slope: number];
  ofRoot(root: number): number;
}

/** (α + β)^(-5/2), of Hanck and Arnold's eq. 15, is flat in μ and in u. */
const FLAT: Hyperprior = {
  ofLogit(logit) {
    const mean = logistic(logit);
    return [Math.log(mean * logistic(-logit)), 1 - 2 * mean];
  },
  ofRoot: () => 0,
};

/** The paper's section 3.2 hyperprior, or the flat one if `priors` is absent. ν = u^-2 has the Jacobian u^-3. */
export function hyperpriorOf(priors: Priors | undefined): Hyperprior {
  if (!priors) return FLAT;
  const { coefficientSd, nuShape, nuRate } = priors;
  return {
    ofLogit: (logit) => [-0.5 * (logit / coefficientSd) ** 2, -logit / coefficientSd ** 2],
    ofRoot: (root) => -(2 * nuShape + 1) * Math.log(root) - nuRate / root ** 2,
  };
}
