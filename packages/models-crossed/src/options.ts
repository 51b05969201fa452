import type { OptionSchema } from "@spotkick/core";
import { type SamplerOptions, samplerOptions } from "@spotkick/core/math";
import { SHAPES, type Shape } from "./design/layout.ts";

export interface Priors {
  /** The sd of normal priors around 0 on the intercept and the shootout effect, in place of football's. */
  coefficientPrior?: number;
  /** The scale of the half-normal prior on every sd. */
  scalePrior: number;
}

export interface Options extends Priors, SamplerOptions {
  method?: "ep" | "nuts";
  halfLife?: number;
}

/**
 * Leagues score 74 to 81% in play, and shootouts about three points less. A club's log has a shootout
 * or two, and under a vague prior one failed kick there would halve everyone's chance.
 */
const FOOTBALL = { intercept: { mean: 1.2, sd: 0.4 }, shootout: { mean: -0.2, sd: 0.3 } };

/** The normal priors on the intercept and the shootout effect. */
export function coefficientPriors({ coefficientPrior: sd }: Priors): typeof FOOTBALL {
  return sd === undefined ? FOOTBALL : { intercept: { mean: 0, sd }, shootout: { mean: 0, sd } };
}

/** The prior sd of `size`, in units of `sd_competition`: where competitions are alike, so are sizes. */
export const SIZE_PRIOR = 0.5;

/** Centred on competitions that are alike in play and in shootouts, and at any size. */
export const SHAPE_PRIORS: Record<Shape, { mean: number; sd: number }> = {
  carryover: { mean: 1, sd: 0.5 },
  size_spread: { mean: 0, sd: 0.25 },
};

/** Those of the coefficients and then the shapes. `size` has its own in units of its sd. */
export const normalPriors = (priors: Priors) => [
  ...Object.values(coefficientPriors(priors)),
  { mean: 0, sd: 1 },
  ...SHAPES.map((shape) => SHAPE_PRIORS[shape]),
];

/** Up to this many kicks the fast fit can be far off, and the sampler is quick. */
export const SMALL_LOG = 600;

export const options: OptionSchema = {
  method: {
    type: "string",
    choices: ["ep", "nuts"],
    description: `nuts samples, and ep is expectation propagation. Left out, nuts up to ${SMALL_LOG} kicks`,
  },
  ...samplerOptions,
  halfLife: {
    type: "number",
    above: 0,
    description: "The age in years at which a kick counts half. Without it all count alike",
  },
  coefficientPrior: {
    type: "number",
    min: 0.01,
    max: 10,
    description:
      "The sd of priors around 0 on the intercept and the shootout effect. Without it, football's own",
  },
  scalePrior: {
    type: "number",
    default: 0.5,
    min: 0.01,
    max: 5,
    description: "The scale of the half-normal prior on each sd",
  },
};
