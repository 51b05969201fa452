import { createChainTask, type Target } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import { byScale, type Hyperparameters, rangeOf, SCALES } from "../design/layout.ts";
import { CARRYOVER_PRIOR, type Priors } from "../options.ts";
import { withGeneral } from "../posterior/approximation.ts";

/** The first coordinates of a point, and of a kept draw. The effects follow, in their layout. */
export const HEAD = [
  "intercept",
  "shootout",
  "carryover",
  ...SCALES.map((scale) => `sd_${scale}`),
] as const;
export const CARRYOVER = 2;
export const PLACE = byScale((scale) => HEAD.indexOf(`sd_${scale}`));

export interface Problem {
  design: Design;
  priors: Priors;
  /** For each of `HEAD`, whether it is sampled. One that is not keeps its value in `held`. */
  free: boolean[];
  held: Hyperparameters;
}

/** Adds the kicks' gradient by the first three of `values` and by the effects to `slopes`. */
function logLikelihood(design: Design, values: Float64Array, slopes: Float64Array): number {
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

/**
 * The non-centred posterior. Each sd is sampled as its log. Each player's effect, and each step of
 * a competition's walk, is a standard normal times its sd.
 */
export function targetOf({ design, priors, free, held }: Problem): Target {
  const { layout } = design;
  const size = HEAD.length + layout.none;
  const values = new Float64Array(size + 1);
  const slopes = new Float64Array(size + 1);
  // Per coordinate: where its sd is, a factor on that sd, and whether it adds to the one before.
  const scaleAt = new Int32Array(size);
  const stretch = new Float64Array(size).fill(1);
  const continues = new Uint8Array(size + 1);
  for (const side of ["taker", "keeper"] as const) {
    scaleAt.subarray(HEAD.length).fill(PLACE[side], ...rangeOf(layout, side));
  }
  layout.cells.gap.forEach((gap, cell) => {
    const i = HEAD.length + layout.firstCell + cell;
    scaleAt[i] = gap ? PLACE.drift : PLACE.competition;
    stretch[i] = Math.sqrt(gap || 1);
    continues[i] = gap ? 1 : 0;
  });

  function constrain(point: Float64Array): void {
    values.set(point.subarray(0, CARRYOVER));
    values[CARRYOVER] = free[CARRYOVER] ? point[CARRYOVER]! : held.carryover;
    for (const scale of SCALES) {
      const i = PLACE[scale];
      values[i] = free[i] ? Math.exp(point[i]!) : Math.sqrt(held.variance[scale]);
    }
    for (let i = HEAD.length; i < size; i++) {
      values[i] = continues[i]! * values[i - 1]! + values[scaleAt[i]!]! * stretch[i]! * point[i]!;
    }
  }

  /** The log prior of a coordinate of `HEAD`, and the whole slope. An unused one is standard normal. */
  function headTerm(i: number, x: number): [number, number] {
    if (!free[i]) return [(-x * x) / 2, -x];
    if (i > CARRYOVER) {
      const squared = (values[i]! / priors.scalePrior) ** 2;
      return [x - squared / 2, 1 - squared + values[i]! * slopes[i]!];
    }
    const { mean, sd } = i < CARRYOVER ? { mean: 0, sd: priors.coefficientPrior } : CARRYOVER_PRIOR;
    return [-(((x - mean) / sd) ** 2) / 2, slopes[i]! - (x - mean) / sd ** 2];
  }

  return {
    density(point, gradient) {
      constrain(point);
      let total = logLikelihood(design, values, slopes.fill(0));
      for (let i = size - 1; i >= HEAD.length; i--) {
        slopes[i]! += continues[i + 1]! * slopes[i + 1]!;
        const slope = slopes[i]! * stretch[i]!;
        slopes[scaleAt[i]!]! += slope * point[i]!;
        gradient[i] = slope * values[scaleAt[i]!]! - point[i]!;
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
      const kept = new Float64Array(size + 2);
      kept.set(values.subarray(0, HEAD.length));
      kept.set(withGeneral(layout, values.subarray(HEAD.length)), HEAD.length);
      return kept;
    },
  };
}

export const chainTask = createChainTask("crossed chain", targetOf);
