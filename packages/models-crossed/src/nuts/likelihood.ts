import type { Design } from "../design/design.ts";
import { CARRYOVER, HEAD } from "./coordinates.ts";

/** Adds the kicks' gradient by the first three of `values` and by the effects to `slopes`. */
export function logLikelihood(design: Design, values: Float64Array, slopes: Float64Array): number {
  const { taker, keeper, cell, shootout, goal, weight } = design;
  const effects = values.subarray(HEAD.length);
  const forces = slopes.subarray(HEAD.length);
  let total = 0;
  let product = 1;
  for (let kick = 0; kick < taker.length; kick++) {
    const load = shootout[kick] ? values[CARRYOVER]! : 1;
    const context = values[0]! + values[1]! * shootout[kick]! + load * effects[cell[kick]!]!;
    const sign = 2 * goal[kick]! - 1;
    const inverse =
      1 + Math.exp(-sign * (context + effects[taker[kick]!]! + effects[keeper[kick]!]!));
    // One logarithm serves many kicks.
    product *= weight[kick] === 1 ? inverse : inverse ** weight[kick]!;
    if (product > 1e100) {
      total -= Math.log(product);
      product = 1;
    }
    const pull = sign * weight[kick]! * (1 - 1 / inverse);
    slopes[0]! += pull;
    if (shootout[kick]) {
      slopes[1]! += pull;
      slopes[CARRYOVER]! += pull * effects[cell[kick]!]!;
    }
    forces[taker[kick]!]! += pull;
    forces[keeper[kick]!]! += pull;
    forces[cell[kick]!]! += load * pull;
  }
  return total - Math.log(product);
}
