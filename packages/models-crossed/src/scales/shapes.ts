import type { Hyperparameters } from "../design/layout.ts";
import { stretchOf } from "../design/sizes.ts";
import { type Gaussian, residual } from "../ep/gaussian.ts";
import { SHAPE_PRIORS } from "../options.ts";

/** The way to a shape's posterior mode, and its sd there. */
export interface NewtonStep {
  step: number;
  sd: number;
}

/** A Newton step for the carryover: the regression of shootout kicks on their cells' effects. */
export function carryoverStep(gaussian: Gaussian): NewtonStep {
  const { design, hyper, sites, means, variances } = gaussian;
  const { firstCell, none, cells } = design.layout;
  const precision = new Float64Array(none - firstCell);
  const pull = precision.slice();
  for (let kick = 0; kick < design.cell.length; kick++) {
    if (!design.shootout[kick]) continue;
    precision[design.cell[kick]! - firstCell]! += sites.precision[kick]!;
    pull[design.cell[kick]! - firstCell]! += residual(gaussian, kick);
  }
  const stretch = cells.size.map((size) => stretchOf(hyper, size));
  const effects = cells.size.map(
    (size, cell) =>
      means.coefficients[2] * size + stretch[cell]! * means.effects[firstCell + cell]!,
  );
  const weighted = (value: (cell: number) => number) =>
    precision.reduce((total, weight, cell) => total + weight * value(cell), 0);
  // The shootout effect takes up what all these cells share.
  const centre = weighted((cell) => effects[cell]!) / weighted(() => 1);

  const { carryover } = hyper.shape;
  const priorPrecision = SHAPE_PRIORS.carryover.sd ** -2;
  const variance = weighted((cell) => stretch[cell]! ** 2 * variances.effects[firstCell + cell]!);
  const slope =
    pull.reduce((total, force, cell) => total + force * effects[cell]!, 0) -
    carryover * variance -
    priorPrecision * (carryover - SHAPE_PRIORS.carryover.mean);
  const curvature = priorPrecision + weighted((cell) => (effects[cell]! - centre) ** 2);
  return { step: slope / curvature, sd: curvature ** -0.5 };
}

/** A Newton step for `size_spread`, from differences of the cells' likelihood. */
export function spreadStep(
  hyper: Hyperparameters,
  logLikelihood: (tried: Hyperparameters) => number,
): NewtonStep {
  const { mean, sd } = SHAPE_PRIORS.size_spread;
  const current = hyper.shape.size_spread;
  const apart = sd / 4;
  const at = (size_spread: number) =>
    logLikelihood({ ...hyper, shape: { ...hyper.shape, size_spread } });
  const [below, here, above] = [at(current - apart), at(current), at(current + apart)];
  const slope = (above - below) / (2 * apart) - (current - mean) / sd ** 2;
  const curvature = Math.max((2 * here - above - below) / apart ** 2, 0) + sd ** -2;
  // Far from the mode the likelihood is no parabola.
  return { step: Math.max(Math.min(slope / curvature, sd), -sd), sd: curvature ** -0.5 };
}
