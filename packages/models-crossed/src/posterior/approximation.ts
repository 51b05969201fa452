import { cholesky, dot } from "@spotkick/core/math";
import {
  COEFFICIENTS,
  type Hyperparameters,
  type Layout,
  type Side,
  type Triple,
} from "../design/layout.ts";
import { generalWeights } from "../design/sizes.ts";
import { contrastLoadings } from "../ep/contrast.ts";
import type { Gaussian } from "../ep/gaussian.ts";
import { type Slice, slicesOf } from "../scales/grid.ts";
import type { Hyperposterior } from "../scales/learn.ts";

/** A standard normal that many effects share, and how far it moves each of them. */
export interface Factor {
  coefficients: Triple;
  effects: Float64Array;
}

/**
 * The fast posterior, as plain data. Given the factors and the scales, effects are independent.
 *
 * The effects follow the layout, with one more at the end: the competitions in general.
 */
export interface Approximation extends Hyperposterior {
  layout: Layout;
  hyper: Hyperparameters;
  slices: Record<Side, Slice[]>;
  coefficients: Triple;
  factors: Factor[];
  mean: Float64Array;
  /** Given the factors, at the variances in `hyper`. */
  variance: Float64Array;
  /** The regression of each cell on the next. Only the scoring of whole careers needs it. */
  gain: Float64Array;
}

/** The values, followed by their weighted sum over the cells. */
export function withGeneral(layout: Layout, values: Float64Array, weights: Float64Array) {
  const extended = new Float64Array(layout.none + 2);
  extended.set(values);
  extended[layout.none + 1] = dot(weights, values.subarray(layout.firstCell));
  return extended;
}

/** A factor for each coefficient, and one for the keepers against the takers. */
function factorsOf(gaussian: Gaussian, weights: Float64Array): Factor[] {
  const { layout } = gaussian.design;
  const { covariance, response } = gaussian.means;
  const lower = cholesky(covariance, 3)!;
  const factor = (coefficients: Triple, effects: Float64Array) => ({
    coefficients,
    effects: withGeneral(layout, effects, weights),
  });
  const moving = (column: number) => {
    const [a, b, c] = [lower[column]!, lower[3 + column]!, lower[6 + column]!];
    const effects = response[0].map(
      (slope, i) => a * slope + b * response[1][i]! + c * response[2][i]!,
    );
    return factor([a, b, c], effects);
  };
  return [
    ...layout.coefficients.map((name) => moving(COEFFICIENTS.indexOf(name))),
    ...(layout.keepers.length > 0 ? [factor([0, 0, 0], contrastLoadings(gaussian))] : []),
  ];
}

export function approximationOf(
  gaussian: Gaussian,
  { grids, shapes }: Hyperposterior,
): Approximation {
  const { design, hyper, means, variances } = gaussian;
  const { layout } = design;
  const slices = (side: Side) =>
    grids[side] ? slicesOf(grids[side]) : [{ weight: 1, variance: hyper.variance[side] }];
  const weights = generalWeights(layout.cells, hyper);
  return {
    layout,
    hyper,
    grids,
    shapes,
    slices: { taker: slices("taker"), keeper: slices("keeper") },
    coefficients: [...means.coefficients],
    factors: factorsOf(gaussian, weights),
    mean: withGeneral(layout, means.effects, weights),
    variance: withGeneral(
      layout,
      variances.effects,
      weights.map((weight) => weight * weight),
    ),
    gain: variances.gain,
  };
}
