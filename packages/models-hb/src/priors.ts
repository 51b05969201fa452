// The priors of Hanck and Arnold's section 3.2: γ ~ N(0, sd) and ν ~ Gamma(shape, rate).
import type { OptionSchema, Parameter } from "@spotkick/core";
import { chiSquareCdf } from "@spotkick/core/math";

export interface Priors {
  coefficientSd: number;
  nuShape: number;
  nuRate: number;
}

const priorNumber = (value: number, description: string) =>
  ({ type: "number", default: value, min: 1e-6, max: 1e6, description }) as const;

/** The defaults are those of Hanck and Arnold's footnote 8. */
export const priorOptions = {
  coefficientSd: priorNumber(
    1.5,
    "The sd of the normal prior on each coefficient, in its own units",
  ),
  nuShape: priorNumber(4.5, "The shape of the gamma prior on nu"),
  nuRate: priorNumber(0.1, "The rate of the gamma prior on nu"),
} satisfies OptionSchema;

/**
 * Adds the prior to each coefficient and to ν. The other parameters are calculated from those, and
 * have none.
 */
export function withPriors(
  parameters: readonly Parameter[],
  coefficients: readonly string[],
  { coefficientSd, nuShape, nuRate }: Priors,
): Parameter[] {
  return parameters.map((parameter) => {
    if (parameter.name === "nu") return { ...parameter, prior: `gamma(${nuShape}, ${nuRate})` };
    if (!coefficients.includes(parameter.name)) return parameter;
    return { ...parameter, prior: `normal(0, ${coefficientSd})` };
  });
}

/** A warning if the posterior's ν lies far out in its prior's tail. */
export function priorConflict({ nuShape, nuRate }: Priors, nu: number): string | undefined {
  const below = chiSquareCdf(2 * nuRate * nu, 2 * nuShape);
  if (!(below < 1e-4 || below > 1 - 1e-4)) return undefined;
  return `The data put nu, which measures how alike the players are, near ${Number(nu.toPrecision(3))}. That is far out in the tail of its prior, so the prior distorts the estimates. Set the options nuShape and nuRate to suit this data, or use the model hb.`;
}

/** Returns the log prior density of the coefficients and ν, up to a constant. */
export const logPriorUnder =
  ({ coefficientSd, nuShape, nuRate }: Priors) =>
  (coefficients: number[], nu: number) =>
    coefficients.reduce(
      (total, value) => total - (value / coefficientSd) ** 2 / 2,
      (nuShape - 1) * Math.log(nu) - nuRate * nu,
    );
