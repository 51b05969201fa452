import { sum } from "@spotkick/core/math";
import { rangeOf } from "../design/layout.ts";
import type { Gaussian } from "./gaussian.ts";
import { solve, systemOf } from "./system.ts";

/**
 * Raising every keeper and lowering every taker changes no kick. No short path shows that, and with
 * few players it is much of the doubt about a typical opponent. One solve gives the exact variance
 * of the keepers' sum. This returns how far one sd of the missing part moves each effect.
 */
export function seesawLoadings({ design, hyper, sites, variances }: Gaussian): Float64Array {
  const keepers = rangeOf(design.layout, "keeper");
  const covariances = new Float64Array(design.layout.none + 1);
  const pulls = new Float64Array(design.taker.length);
  // Scaled so that the solver's tolerance is relative.
  const push = hyper.variance.keeper ** -0.5;
  const system = systemOf(design, hyper, sites.precision);
  solve(system, pulls, covariances, covariances.slice().fill(push, ...keepers));
  const exact = sum(covariances.subarray(...keepers)) / push;
  const missing = exact - sum(variances.effects.subarray(...keepers));
  return covariances.map((value) =>
    missing > 0 ? (value * Math.sqrt(missing)) / (push * exact) : 0,
  );
}
