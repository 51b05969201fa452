import type { Summary } from "@spotkick/core";
import { logSumExp } from "@spotkick/core/math";

/** The posterior of one hyperparameter, as the masses of equal steps that start at `from`. */
export interface Grid {
  from: number;
  step: number;
  mass: Float64Array;
}

/** A slice of an sd's posterior, represented by its mean square. */
export interface Slice {
  weight: number;
  variance: number;
}

const NODES = 32;
/** How far below its peak the log density is followed. */
const DEPTH = 8;
const MAX_WIDENINGS = 6;
/** The outer slices are thin, because the tails decide the ends of a label's interval. */
const SLICE_WEIGHTS = [0.03, 0.11, 0.22, 0.28, 0.22, 0.11, 0.03];

/** A grid over a density that has its peak near `centre`, and about this sd. */
export function gridOf(
  logDensity: (value: number) => number,
  centre: number,
  sd: number,
  { lower = Number.NEGATIVE_INFINITY, upper = Number.POSITIVE_INFINITY } = {},
): Grid {
  const floor = logDensity(centre) - DEPTH;
  const [from, to] = [-1, 1].map((side) => {
    let end = centre + 4.5 * side * sd;
    for (let i = 0; i < MAX_WIDENINGS && end > lower && end < upper && logDensity(end) > floor; i++)
      end += (end - centre) / 3;
    return Math.min(Math.max(end, lower), upper);
  }) as [number, number];
  const step = (to - from) / NODES;
  const density = new Float64Array(NODES).map(
    (_, node) => Math.max(logDensity(from + (node + 0.5) * step), floor - 50) || floor - 50,
  );
  const total = logSumExp(density);
  return { from, step, mass: density.map((value) => Math.exp(value - total)) };
}

/** The posterior mean of the value to this power. */
export function moment({ from, step, mass }: Grid, power: number): number {
  return mass.reduce(
    (total, share, node) => total + share * (from + (node + 0.5) * step) ** power,
    0,
  );
}

export const sdOf = (grid: Grid) => Math.sqrt(Math.max(moment(grid, 2) - moment(grid, 1) ** 2, 0));

export function quantile({ from, step, mass }: Grid, p: number): number {
  let left = p;
  let node = 0;
  for (; node < mass.length - 1 && left > mass[node]!; node++) left -= mass[node]!;
  return from + (node + Math.min(left / mass[node]!, 1)) * step;
}

export function summarizeGrid(grid: Grid, level: number): Summary {
  const [lower, upper] = [quantile(grid, (1 - level) / 2), quantile(grid, (1 + level) / 2)];
  return { mean: moment(grid, 1), sd: sdOf(grid), lower, upper };
}

/**
 * Cuts an sd's posterior into a few slices, after multiplying the sd by `times`. The mean square is
 * preserved.
 */
export function slicesOf(grid: Grid, times: number): Slice[] {
  let start = 0;
  return SLICE_WEIGHTS.map((weight) => {
    let below = 0;
    const mass = grid.mass.map((share) => {
      const overlap = Math.min(below + share, start + weight) - Math.max(below, start);
      below += share;
      return Math.max(overlap, 0) / weight;
    });
    start += weight;
    return { weight, variance: times ** 2 * moment({ ...grid, mass }, 2) };
  });
}
