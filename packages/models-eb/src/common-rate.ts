import type { Parameter, Profiles } from "@spotkick/core";
import { logit } from "@spotkick/core/math";
import type { PlugInPrior } from "./plug-in.ts";

/** Goals over kicks. A rate of 0 or 1 would rule the other outcome out, so it gets half a kick of each. */
export function commonRate(scored: number, taken: number): number {
  return scored === 0 || scored === taken ? (scored + 0.5) / (taken + 1) : scored / taken;
}

/** A prior with one mean for everyone, which is known as well as from `kicks` independent kicks. */
export function commonPrior(profiles: Profiles, mean: number, dispersion: number, kicks: number) {
  const estimate = logit(mean);
  const sd = 1 / Math.sqrt(kicks * mean * (1 - mean));
  const state: PlugInPrior = { profiles, coefficients: [estimate], errors: [[sd]], dispersion };
  const parameters: Parameter[] = [
    { name: "intercept", estimate, sd },
    { name: "mu", estimate: mean, sd: sd * mean * (1 - mean) },
  ];
  return { state, parameters };
}
