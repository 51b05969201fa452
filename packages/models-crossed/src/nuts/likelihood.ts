import { quickExp } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import { HEAD, PLACE } from "./coordinates.ts";

/** Adds the kicks' gradient to `slopes`. In both arrays a cell stands for its whole effect. */
function sumOverKicks(design: Design, values: Float64Array, slopes: Float64Array): number {
  const { taker, keeper, cell, shootout, goal, offset, weight } = design;
  const effects = values.subarray(HEAD.length);
  const forces = slopes.subarray(HEAD.length);
  const carryover = values[PLACE.carryover]!;
  let pulls = 0;
  let inShootouts = 0;
  let total = 0;
  let product = 1;
  for (let kick = 0; kick < taker.length; kick++) {
    const load = shootout[kick] ? carryover : 1;
    const context =
      offset[kick]! + values[0]! + values[1]! * shootout[kick]! + load * effects[cell[kick]!]!;
    const sign = 2 * goal[kick]! - 1;
    const inverse =
      1 + quickExp(-sign * (context + effects[taker[kick]!]! + effects[keeper[kick]!]!));
    // One logarithm serves many kicks.
    product *= weight[kick] === 1 ? inverse : inverse ** weight[kick]!;
    if (product > 1e100) {
      total -= Math.log(product);
      product = 1;
    }
    const pull = sign * weight[kick]! * (1 - 1 / inverse);
    pulls += pull;
    if (shootout[kick]) {
      slopes[1]! += pull;
      inShootouts += pull * effects[cell[kick]!]!;
    }
    forces[taker[kick]!]! += pull;
    forces[keeper[kick]!]! += pull;
    forces[cell[kick]!]! += load * pull;
  }
  slopes[0]! += pulls;
  slopes[PLACE.carryover]! += inShootouts;
  return total - Math.log(product);
}

/** Returns a function that adds the kicks' gradient by the coefficients, the shapes and the effects to `slopes`. */
export function likelihoodOf(design: Design) {
  const { firstCell, cells } = design.layout;
  const first = HEAD.length + firstCell;
  const sizes = cells.size;
  const [stretches, unstretched] = [sizes.slice(), sizes.slice()];
  return (values: Float64Array, slopes: Float64Array): number => {
    const level = values[PLACE.size]!;
    const spread = values[PLACE.size_spread]!;
    for (let cell = 0; cell < sizes.length; cell++) {
      stretches[cell] = quickExp(spread * sizes[cell]!);
      unstretched[cell] = values[first + cell]!;
      values[first + cell] = level * sizes[cell]! + stretches[cell]! * unstretched[cell]!;
    }
    const total = sumOverKicks(design, values, slopes);
    values.set(unstretched, first);
    let byLevel = 0;
    let bySpread = 0;
    for (let cell = 0; cell < sizes.length; cell++) {
      byLevel += slopes[first + cell]! * sizes[cell]!;
      slopes[first + cell]! *= stretches[cell]!;
      bySpread += slopes[first + cell]! * unstretched[cell]! * sizes[cell]!;
    }
    slopes[PLACE.size]! += byLevel;
    slopes[PLACE.size_spread]! += bySpread;
    return total;
  };
}
