import { createChainTask, type Target } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import { type Hyperparameters, SCALES, SHAPES } from "../design/layout.ts";
import { generalWeights } from "../design/sizes.ts";
import { normalPriors, type Priors } from "../options.ts";
import { withGeneral } from "../posterior/approximation.ts";
import { FIRST_SCALE, HEAD, PLACE, shapeOf } from "./coordinates.ts";
import { likelihoodOf } from "./likelihood.ts";
import { scaleEffects, unscaleSlopes } from "./non-centred.ts";

export interface Problem {
  design: Design;
  priors: Priors;
  /** For each of `HEAD`, whether it is sampled. One that is not keeps its value in `held`. */
  free: boolean[];
  held: Hyperparameters;
}

/** The posterior, with each sd sampled as its log and `size` and each effect as a standard normal. */
export function targetOf({ design, priors, free, held }: Problem): Required<Target> {
  const { layout } = design;
  const size = HEAD.length + layout.none;
  const values = new Float64Array(size + 1);
  const slopes = new Float64Array(size + 1);
  const logLikelihood = likelihoodOf(design);
  const normals = normalPriors(priors);

  function constrain(point: Float64Array): void {
    values.set(point.subarray(0, FIRST_SCALE));
    for (const shape of SHAPES) if (!free[PLACE[shape]]) values[PLACE[shape]] = held.shape[shape];
    for (const scale of SCALES) {
      const i = PLACE[scale];
      values[i] = free[i] ? Math.exp(point[i]!) : Math.sqrt(held.variance[scale]);
    }
    scaleEffects(layout, point, values);
  }

  /** The log prior of a coordinate of `HEAD`, and the whole slope. An unused one is standard normal. */
  function headTerm(i: number, x: number): [number, number] {
    if (!free[i]) return [(-x * x) / 2, -x];
    if (i >= FIRST_SCALE) {
      const squared = (values[i]! / priors.scalePrior) ** 2;
      return [x - squared / 2, 1 - squared + values[i]! * slopes[i]!];
    }
    const { mean, sd } = normals[i]!;
    return [-(((x - mean) / sd) ** 2) / 2, slopes[i]! - (x - mean) / sd ** 2];
  }

  return {
    density(point, gradient) {
      constrain(point);
      let total = logLikelihood(values, slopes.fill(0));
      unscaleSlopes(layout, point, values, slopes);
      for (let i = HEAD.length; i < size; i++) {
        gradient[i] = slopes[i]! - point[i]!;
        total -= (point[i]! * point[i]!) / 2;
      }
      for (let i = 0; i < HEAD.length; i++) {
        const [prior, slope] = headTerm(i, point[i]!);
        total += prior;
        gradient[i] = slope;
      }
      return total;
    },
    keep(point) {
      constrain(point);
      return values.subarray(0, HEAD.length);
    },
    effects(point) {
      constrain(point);
      const weights = generalWeights(layout.cells, shapeOf(values));
      return withGeneral(layout, values.subarray(HEAD.length), weights);
    },
  };
}

export const chainTask = createChainTask("crossed chain", targetOf);
