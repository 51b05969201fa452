import { type FitResult, type Profiles, SpotkickError } from "@spotkick/core";
import { logit } from "@spotkick/core/math";
import type { PlugInPrior } from "./plug-in.ts";

/** A beta prior that the user gives, so that nothing is estimated. */
export function fixedPrior(
  profiles: Profiles,
  [alpha, beta]: readonly [number, number],
): FitResult<PlugInPrior> {
  if (profiles.covariates.length > 0) {
    throw new SpotkickError(
      "usage",
      "A fixed prior is the same for every taker, so it cannot be used with covariates. Leave out the prior or the covariates.",
    );
  }
  const nu = alpha + beta;
  const intercept = logit(alpha / nu);
  return {
    state: { profiles, coefficients: [intercept], errors: [], dispersion: 1 / nu },
    parameters: [
      { name: "intercept", estimate: intercept, sd: null },
      { name: "mu", estimate: alpha / nu, sd: null },
      { name: "nu", estimate: nu, sd: null },
    ],
  };
}
