import { sum } from "@spotkick/core/math";
import { rangeOf } from "../design/layout.ts";
import type { Gaussian } from "./gaussian.ts";
import { solve, systemOf } from "./system.ts";

/**
 * Raising every keeper and lowering every taker changes no kick. No short path shows that, and with
 * few players it is much of the variance of a typical opponent. One solve gives the exact variance
 * of the keepers' sum. This returns how far one sd of the missing part moves each effect.
 */
export function contrastLoadings({
  design,
  hyper,
  loads,
  sites,
  variances,
}: Gaussian): Float64Array {
  const keepers = rangeOf(design.layout, "keeper");
  const covariances = new Float64Array(design.layout.none + 1);
  const pulls = new Float64Array(design.taker.length);
  const pushes = covariances.slice().fill(1, ...keepers);
  const system = systemOf(design, hyper, loads, sites.precision);
  solve(system, pulls, covariances, { pushes, unit: 1 / hyper.variance.keeper });
  const exact = sum(covariances.subarray(...keepers));
  const missing = exact - sum(variances.effects.subarray(...keepers));
  return covariances.map((value) => (missing > 0 ? (value * Math.sqrt(missing)) / exact : 0));
}
