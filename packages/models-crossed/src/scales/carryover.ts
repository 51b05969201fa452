import { type Gaussian, residual } from "../ep/gaussian.ts";
import { CARRYOVER_PRIOR } from "../options.ts";

/** A Newton step for the carryover: the regression of shootout kicks on their cells' effects. */
export function carryoverStep(gaussian: Gaussian): { step: number; sd: number } {
  const { design, hyper, sites, means, variances } = gaussian;
  const { firstCell, none } = design.layout;
  const precision = new Float64Array(none - firstCell);
  const pull = precision.slice();
  for (let kick = 0; kick < design.cell.length; kick++) {
    if (!design.shootout[kick]) continue;
    precision[design.cell[kick]! - firstCell]! += sites.precision[kick]!;
    pull[design.cell[kick]! - firstCell]! += residual(gaussian, kick);
  }
  const effects = means.effects.subarray(firstCell);
  const weighted = (value: (cell: number) => number) =>
    precision.reduce((total, weight, cell) => total + weight * value(cell), 0);
  // The shootout effect takes up what all these cells share.
  const centre = weighted((cell) => effects[cell]!) / weighted(() => 1);

  const priorPrecision = CARRYOVER_PRIOR.sd ** -2;
  const doubt = weighted((cell) => variances.effects[firstCell + cell]!);
  const slope =
    pull.reduce((total, force, cell) => total + force * effects[cell]!, 0) -
    hyper.carryover * doubt -
    priorPrecision * (hyper.carryover - CARRYOVER_PRIOR.mean);
  const curvature = priorPrecision + weighted((cell) => (effects[cell]! - centre) ** 2);
  return { step: slope / curvature, sd: curvature ** -0.5 };
}
