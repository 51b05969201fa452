import { type Dataset, profilesOf, type Random, type Simulation } from "@spotkick/core";
import {
  drawBeta,
  drawBinomial,
  drawGamma,
  drawNormal,
  linearPredictor,
  logistic,
  unstandardize,
} from "@spotkick/core/math";
import { type Priors, priorScalingOf } from "./priors.ts";

/** Draws γ and ν from their priors, and then every taker's rate and goals. */
export function simulator(
  { takers }: Dataset,
  names: readonly string[],
  { coefficientSd, nuShape, nuRate }: Priors,
) {
  const profiles = profilesOf(takers, names);
  const { covariates } = profiles;
  const scaling = priorScalingOf(profiles);
  const labels = ["intercept", ...names];
  return (random: Random): Simulation => {
    const values = unstandardize(
      labels.map(() => coefficientSd * drawNormal(random)),
      scaling,
    );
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
      parameters: { ...Object.fromEntries(labels.map((name, j) => [name, values[j]!])), nu },
      data: { takers: { ...takers, scored } },
    };
  };
}
