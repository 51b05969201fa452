import { type Dataset, kicksOf, type Parameter, seasonsOf } from "@spotkick/core";
import { normalQuantile } from "@spotkick/core/math";
import type { Gaussian } from "./ep/gaussian.ts";
import { moment, quantile, type ScaleGrid } from "./scales/grid.ts";
import type { Learned } from "./scales/learn.ts";

function normalParameter(name: string, estimate: number, sd: number): Parameter {
  const reach = normalQuantile(0.975) * sd;
  return { name, estimate, sd, lower: estimate - reach, upper: estimate + reach };
}

function scaleParameter(name: string, grid: ScaleGrid): Parameter {
  const estimate = moment(grid, 1);
  const sd = Math.sqrt(moment(grid, 2) - estimate ** 2);
  return { name, estimate, sd, lower: quantile(grid, 0.025), upper: quantile(grid, 0.975) };
}

/** Posterior means, sds and 95% intervals of the terms that are in the model. */
export function parametersOf(gaussian: Gaussian, { grids, carryoverSd }: Learned): Parameter[] {
  const { layout } = gaussian.design;
  const { coefficients, covariance } = gaussian.means;
  const coefficient = (name: string, i: 0 | 1) =>
    normalParameter(name, coefficients[i], Math.sqrt(covariance[3 * i]!));
  return [
    coefficient("intercept", 0),
    ...(layout.hasShootout ? [coefficient("shootout", 1)] : []),
    ...layout.scales.map((scale) => scaleParameter(`sd_${scale}`, grids[scale]!)),
    ...(layout.hasCarryover
      ? [normalParameter("carryover", gaussian.hyper.carryover, carryoverSd)]
      : []),
  ];
}

export function warningsOf(data: Dataset, learned: Learned, weighted: boolean): string[] {
  const kicks = kicksOf(data, "Model crossed");
  const { layout } = learned.gaussian.design;
  const warnings: string[] = [];
  for (const side of ["taker", "keeper"] as const) {
    if (learned.grids[side]?.detectable === false) {
      warnings.push(
        `No difference between ${side}s is detectable: the kicks fit equal ${side}s about as well. Read their order as a guess.`,
      );
    }
  }
  if (!layout.hasShootout && kicks.shootout?.includes(1)) {
    warnings.push("Every kick is from a shootout, so every chance is that of a shootout kick.");
  }
  const undated = seasonsOf(kicks)?.filter(Number.isNaN).length ?? 0;
  if (undated > 0 && (weighted || layout.scales.includes("drift"))) {
    warnings.push(`Kicks with neither date nor season (${undated}) were counted as the oldest.`);
  }
  if (!learned.converged) {
    warnings.push("The fast fit did not settle. Check its estimates with the method nuts.");
  }
  return warnings;
}
