import type { OptionSchema } from "@spotkick/core";
import { type SamplerOptions, samplerOptions } from "@spotkick/core/math";

export interface Priors {
  /**
   * If set, the intercept and the shootout effect get normal priors centred on 0 with this sd, in
   * place of the defaults.
   */
  coefficientPrior?: number;
  /** The scale of the half-normal prior on every sd. */
  scalePrior: number;
}

export interface Options extends Priors, SamplerOptions {
  method?: "ep" | "gibbs" | "nuts";
  halfLife?: number;
}

/**
 * Up to this many kicks the sampler is the default, because it is quick and the fast fit can be far
 * off.
 */
export const SMALL_LOG = 600;

export const options: OptionSchema = {
  method: {
    type: "string",
    choices: ["ep", "gibbs", "nuts"],
    description: `ep is the fast, approximate fit, and gibbs and nuts are samplers. The default is gibbs up to ${SMALL_LOG} kicks, and ep above that if it converges`,
  },
  ...samplerOptions,
  halfLife: {
    type: "number",
    above: 0,
    description: "The age in years at which a kick counts half. By default all kicks count equally",
  },
  coefficientPrior: {
    type: "number",
    min: 0.01,
    max: 10,
    description:
      "The sd of normal priors centred on 0 for the intercept and the shootout effect. The default priors are centred on football's usual rates",
  },
  scalePrior: {
    type: "number",
    default: 0.5,
    min: 0.01,
    max: 5,
    description: "The scale of the half-normal prior on each sd",
  },
};
