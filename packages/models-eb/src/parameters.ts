import type { Parameter } from "@spotkick/core";
import { logistic } from "@spotkick/core/math";
import type { PlugInPrior } from "./plug-in.ts";

/** The estimates with their standard errors. `rootSd` is that of u = ν^-1/2. */
export function parametersOf(
  { profiles, coefficients, errors, dispersion }: PlugInPrior,
  rootSd: number,
): Parameter[] {
  const parameters: Parameter[] = ["intercept", ...profiles.covariateNames].map((name, j) => ({
    name,
    estimate: coefficients[j]!,
    sd: Math.hypot(...errors.map((error) => error[j]!)),
  }));
  if (parameters.length === 1) {
    const mean = logistic(coefficients[0]!);
    parameters.push({ name: "mu", estimate: mean, sd: parameters[0]!.sd! * mean * (1 - mean) });
  }
  // The delta method, from u to ν = u^-2.
  const sd = dispersion === 0 ? null : (2 * rootSd) / dispersion ** 1.5;
  return [...parameters, { name: "nu", estimate: 1 / dispersion, sd }];
}
