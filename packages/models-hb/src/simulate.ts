import { type Dataset, profilesOf, type Random, type Simulation } from "@spotkick/core";
import {
  drawBeta,
  drawBinomial,
  drawGamma,
  drawNormal,
  linearPredictor,
  logistic,
} from "@spotkick/core/math";
import type { Priors } from "./priors.ts";

/** Draws γ and ν from their priors, and then every taker's rate and goals. */
export function simulator(
  { takers }: Dataset,
  names: readonly string[],
  { coefficientSd, nuShape, nuRate }: Priors,
) {
  const { covariates } = profilesOf(takers, names);
  return (random: Random): Simulation => {
    const coefficients = ["intercept", ...names].map(
      (name) => [name, coefficientSd * drawNormal(random)] as const,
    );
    const values = coefficients.map(([, value]) => value);
    const nu = drawGamma(random, nuShape) / nuRate;
    const scored = takers.taken.map((taken, row) => {
      const mean = logistic(
        linearPredictor(
          values,
          covariates.map((column) => column[row]!),
        ),
      );
      return drawBinomial(random, taken, drawBeta(random, nu * mean, nu * (1 - mean)));
    });
    return {
      parameters: { ...Object.fromEntries(coefficients), nu },
      data: { takers: { ...takers, scored } },
    };
  };
}
