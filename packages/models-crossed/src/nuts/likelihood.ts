import type { Design } from "../design/design.ts";
import { stretchOf } from "../design/sizes.ts";
import { HEAD, PLACE, shapeOf } from "./coordinates.ts";

/** Adds the kicks' gradient to `slopes`. In both arrays a cell stands for its whole effect. */
function sumOverKicks(design: Design, values: Float64Array, slopes: Float64Array): number {
  const { taker, keeper, cell, shootout, goal, offset, weight } = design;
  const effects = values.subarray(HEAD.length);
  const forces = slopes.subarray(HEAD.length);
  const carryover = values[PLACE.carryover]!;
  let inShootouts = 0;
  let total = 0;
  let product = 1;
  for (let kick = 0; kick < taker.length; kick++) {
    const load = shootout[kick] ? carryover : 1;
    const context =
      offset[kick]! + values[0]! + values[1]! * shootout[kick]! + load * effects[cell[kick]!]!;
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
      inShootouts += pull * effects[cell[kick]!]!;
    }
    forces[taker[kick]!]! += pull;
    forces[keeper[kick]!]! += pull;
    forces[cell[kick]!]! += load * pull;
  }
  slopes[PLACE.carryover]! += inShootouts;
  return total - Math.log(product);
}

/** Adds the kicks' gradient by the coefficients, the shapes and the effects to `slopes`. */
export function logLikelihood(design: Design, values: Float64Array, slopes: Float64Array): number {
  const { firstCell, cells } = design.layout;
  const first = HEAD.length + firstCell;
  const hyper = shapeOf(values);
  const stretch = cells.size.map((size) => stretchOf(hyper, size));
  const unstretched = values.slice(first);
  cells.size.forEach((size, cell) => {
    values[first + cell] = values[PLACE.size]! * size + stretch[cell]! * unstretched[cell]!;
  });
  const total = sumOverKicks(design, values, slopes);
  values.set(unstretched, first);
  cells.size.forEach((size, cell) => {
    slopes[PLACE.size]! += slopes[first + cell]! * size;
    slopes[first + cell]! *= stretch[cell]!;
    slopes[PLACE.size_spread]! += slopes[first + cell]! * unstretched[cell]! * size;
  });
  return total;
}
