import { cholesky } from "@spotkick/core/math";
import type { Hyperparameters, Layout, Side } from "../design/layout.ts";
import type { Gaussian } from "../ep/gaussian.ts";
import type { Pair } from "../ep/means.ts";
import { seesawLoadings } from "../ep/seesaw.ts";
import { dot } from "../ep/system.ts";
import { type Slice, slicesOf } from "../scales/grid.ts";
import type { Doubt } from "../scales/learn.ts";

/** A standard normal that many effects share, and how far it moves each of them. */
export interface Factor {
  coefficients: Pair;
  effects: Float64Array;
}

/**
 * The fast posterior, as plain data. Given the factors and the scales, effects are independent.
 *
 * The effects follow the layout, with one more at the end: the competitions in general.
 */
export interface Approximation extends Doubt {
  layout: Layout;
  hyper: Hyperparameters;
  slices: Record<Side, Slice[]>;
  coefficients: Pair;
  factors: Factor[];
  mean: Float64Array;
  /** Given the factors, at the variances in `hyper`. */
  variance: Float64Array;
  /** The regression of each cell on the next. Only the scoring of whole careers needs it. */
  gain: Float64Array;
}

/** The values, followed by their weighted sum over the cells. */
export function withGeneral(layout: Layout, values: Float64Array, weights = layout.cells.share) {
  const extended = new Float64Array(layout.none + 2);
  extended.set(values);
  extended[layout.none + 1] = dot(weights, values.subarray(layout.firstCell));
  return extended;
}

/** A factor for each coefficient, and one for the keepers against the takers. */
function factorsOf(gaussian: Gaussian): Factor[] {
  const { layout } = gaussian.design;
  const { covariance, response } = gaussian.means;
  const lower = cholesky(covariance, 2)!;
  const factor = (coefficients: Pair, effects: Float64Array) => ({
    coefficients,
    effects: withGeneral(layout, effects),
  });
  const moving = (a: number, b: number) =>
    factor(
      [a, b],
      response[0].map((slope, i) => a * slope + b * response[1][i]!),
    );
  return [
    moving(lower[0]!, lower[2]!),
    ...(layout.hasShootout ? [moving(0, lower[3]!)] : []),
    ...(layout.keepers.length > 0 ? [factor([0, 0], seesawLoadings(gaussian))] : []),
  ];
}

export function approximationOf(gaussian: Gaussian, { grids, carryoverSd }: Doubt): Approximation {
  const { design, hyper, means, variances } = gaussian;
  const { layout } = design;
  const slices = (side: Side) =>
    grids[side] ? slicesOf(grids[side]) : [{ weight: 1, variance: hyper.variance[side] }];
  const squaredShares = layout.cells.share.map((share) => share * share);
  return {
    layout,
    hyper,
    grids,
    carryoverSd,
    slices: { taker: slices("taker"), keeper: slices("keeper") },
    coefficients: [...means.coefficients],
    factors: factorsOf(gaussian),
    mean: withGeneral(layout, means.effects),
    variance: withGeneral(layout, variances.effects, squaredShares),
    gain: variances.gain,
  };
}
