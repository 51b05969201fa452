import { logSumExp } from "@spotkick/core/math";

/** The posterior of one sd, as the masses of equal steps that start at `from`. */
export interface ScaleGrid {
  from: number;
  step: number;
  mass: Float64Array;
  /** Whether the likelihood ratio against an sd of 0 is significant at 5%. */
  detectable: boolean;
}

/** A part of an sd's posterior, stood in for by its mean square. */
export interface Slice {
  weight: number;
  variance: number;
}

const NODES = 32;
/** How far below its peak the log density is followed. */
const DEPTH = 12;
/** Half of χ²'s 90% point, because 0 lies on the boundary (Self and Liang 1987). */
const CRITICAL_GAIN = 1.353;
/** Thin in the tails, which decide the ends of a player's interval. */
const SLICE_WEIGHTS = [0.03, 0.11, 0.22, 0.28, 0.22, 0.11, 0.03];

/** Zooms in on the posterior of an sd that has a half-normal prior. */
export function scaleGrid(logLikelihood: (variance: number) => number, prior: number): ScaleGrid {
  let from = 0;
  const logDensity = (sd: number) => logLikelihood(sd * sd) - (sd / prior) ** 2 / 2;
  let top = 8 * prior;
  while (logDensity(top) > logDensity(top / 2) - DEPTH) top *= 2;
  let step = top / NODES;
  for (;;) {
    const sds = new Float64Array(NODES).map((_, node) => from + (node + 0.5) * step);
    const density = sds.map(logDensity);
    const floor = Math.max(...density) - DEPTH;
    const first = Math.max(density.findIndex((value) => value > floor) - 1, 0);
    const end = density.findLastIndex((value) => value > floor) + 2;
    if (end - first > NODES / 2 || step < 1e-6) {
      const total = logSumExp(density);
      const fit = density.map((value, node) => value + (sds[node]! / prior) ** 2 / 2);
      const detectable = Math.max(...fit) - logLikelihood(1e-12) > CRITICAL_GAIN;
      return { from, step, mass: density.map((value) => Math.exp(value - total)), detectable };
    }
    from += first * step;
    step *= (end - first) / NODES;
  }
}

/** The posterior mean of the sd to this power. */
export function moment({ from, step, mass }: ScaleGrid, power: number): number {
  return mass.reduce(
    (total, share, node) => total + share * (from + (node + 0.5) * step) ** power,
    0,
  );
}

/** The posterior mean and sd of the variance. */
export function varianceMoments(grid: ScaleGrid): { mean: number; sd: number } {
  const mean = moment(grid, 2);
  return { mean, sd: Math.sqrt(moment(grid, 4) - mean ** 2) };
}

export function quantile({ from, step, mass }: ScaleGrid, p: number): number {
  let left = p;
  let node = 0;
  for (; node < NODES - 1 && left > mass[node]!; node++) left -= mass[node]!;
  return from + (node + left / mass[node]!) * step;
}

/** A few slices with the same mean square as the whole. */
export function slicesOf(grid: ScaleGrid): Slice[] {
  let start = 0;
  return SLICE_WEIGHTS.map((weight) => {
    let below = 0;
    const mass = grid.mass.map((share) => {
      const overlap = Math.min(below + share, start + weight) - Math.max(below, start);
      below += share;
      return Math.max(overlap, 0) / weight;
    });
    start += weight;
    return { weight, variance: moment({ ...grid, mass }, 2) };
  });
}
