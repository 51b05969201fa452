import type { Parameter, Profiles } from "@spotkick/core";
import { logit } from "@spotkick/core/math";
import type { PlugInPrior } from "./plug-in.ts";

/**
 * Goals divided by kicks. If that is 0 or 1, half a goal and half a failure are added, so that
 * neither outcome is ruled out.
 */
export function commonRate(scored: number, taken: number): number {
  return scored === 0 || scored === taken ? (scored + 0.5) / (taken + 1) : scored / taken;
}

/**
 * Builds a prior with one mean for everyone, whose standard error is that of `kicks` independent
 * kicks.
 */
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
