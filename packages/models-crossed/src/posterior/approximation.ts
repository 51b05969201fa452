import { cholesky } from "@spotkick/core/math";
import { byScale, type Hyperparameters, type Layout, type Scale } from "../design/layout.ts";
import type { Gaussian } from "../ep/gaussian.ts";
import type { Pair } from "../ep/means.ts";
import { dot } from "../ep/system.ts";
import { type Slice, slicesOf } from "../scales/grid.ts";
import type { Doubt } from "../scales/learn.ts";

/**
 * The fast posterior, as plain data. The doubt about the two coefficients is written as two
 * independent standard normals, the "factors". Given those and the scales, effects are independent.
 *
 * The effects follow the layout, with one more at the end: the competitions in general.
 */
export interface Approximation extends Doubt {
  layout: Layout;
  hyper: Hyperparameters;
  slices: Record<Scale, Slice[]>;
  coefficients: Pair;
  /** For each factor, how far it moves each coefficient. */
  coefficientLoadings: Pair<Pair>;
  mean: Float64Array;
  /** Given the factors, at the variances in `hyper`. */
  variance: Float64Array;
  /** For each factor, how far it moves each effect. */
  loadings: Pair<Float64Array>;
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

export function approximationOf(gaussian: Gaussian, { grids, carryoverSd }: Doubt): Approximation {
  const { design, hyper, means, variances } = gaussian;
  const { layout } = design;
  const lower = cholesky(means.covariance, 2)!;
  const coefficientLoadings: Pair<Pair> = [
    [lower[0]!, lower[2]!],
    [0, lower[3]!],
  ];
  const loading = ([a, b]: Pair) =>
    withGeneral(
      layout,
      means.response[0].map((slope, i) => a * slope + b * means.response[1][i]!),
    );
  const squaredShares = layout.cells.share.map((share) => share * share);
  return {
    layout,
    hyper,
    grids,
    carryoverSd,
    slices: byScale((scale) =>
      grids[scale] ? slicesOf(grids[scale]) : [{ weight: 1, variance: hyper.variance[scale] }],
    ),
    coefficients: [...means.coefficients],
    coefficientLoadings,
    mean: withGeneral(layout, means.effects),
    variance: withGeneral(layout, variances.effects, squaredShares),
    loadings: [loading(coefficientLoadings[0]), loading(coefficientLoadings[1])],
    gain: variances.gain,
  };
}
