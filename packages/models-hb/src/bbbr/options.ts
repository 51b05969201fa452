import type { CovariateOptions, OptionSchema } from "@spotkick/core";
import type { Priors } from "../priors.ts";

export interface Options extends CovariateOptions, Priors {
  draws: number;
  chains?: number;
  warmup?: number;
  metric: "dense" | "diagonal";
  targetAcceptance?: number;
}

export const samplerOptions = {
  draws: {
    type: "integer",
    default: 4000,
    min: 1,
    max: 1_000_000,
    description: "Draws to keep, over all chains",
  },
  chains: {
    type: "integer",
    min: 1,
    max: 64,
    description: "Markov chains. Left out, 4 or another number that divides the draws",
  },
  warmup: {
    type: "integer",
    min: 0,
    max: 100_000,
    description: "Tuning iterations per chain. Left out, 80 from the mode, and 50 in a refit",
  },
  metric: {
    type: "string",
    default: "dense",
    choices: ["dense", "diagonal"],
    description: "Whether the sampler learns the parameters' correlations",
  },
  targetAcceptance: {
    type: "number",
    min: 0.1,
    max: 0.999,
    description: "Higher means shorter steps. Left out, 0.8, and 0.99 if that diverges",
  },
} satisfies OptionSchema;
