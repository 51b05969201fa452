import { type Dataset, kicksOf } from "@spotkick/core";
import { designOf } from "./design/design.ts";
import type { Hyperparameters } from "./design/layout.ts";
import { recencyWeights } from "./design/recency.ts";
import { type Gaussian, propagator } from "./ep/gaussian.ts";
import type { Options } from "./options.ts";
import { type Learned, learnScales } from "./scales/learn.ts";

/** Returns a function that fits the effects at given scales, with any half-life applied. */
export function effectFitter(data: Dataset, options: Options) {
  const { halfLife } = options;
  const weights = halfLife ? recencyWeights(kicksOf(data, "A half-life"), halfLife) : undefined;
  return propagator(designOf(data, weights), options);
}

/**
 * The scales are always learned from the kicks at full weight. Discounted kicks vary less than real
 * ones would, which would read as players who hardly differ.
 */
export function fitFast(
  data: Dataset,
  options: Options,
  start?: Hyperparameters,
  progress?: (fraction: number) => void,
): { learned: Learned; gaussian: Gaussian } {
  const learned = learnScales(designOf(data), options, start, progress);
  const { gaussian } = learned;
  return {
    learned,
    gaussian: options.halfLife ? effectFitter(data, options)(gaussian.hyper) : gaussian,
  };
}
