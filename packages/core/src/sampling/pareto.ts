import { quickExp } from "../math/quick-exp.ts";

/** A generalised Pareto distribution that starts at zero. */
export interface Pareto {
  shape: number;
  scale: number;
}

/** The mean of log(1 - θx). Two products stand in for the logarithms, unless they leave a double's range. */
function meanLog(theta: number, sample: Float64Array): number {
  const count = sample.length;
  let even = count % 2 === 1 ? 1 - theta * sample[count - 1]! : 1;
  let odd = 1;
  for (let i = 1; i < count; i += 2) {
    even *= 1 - theta * sample[i - 1]!;
    odd *= 1 - theta * sample[i]!;
  }
  const product = even * odd;
  if (product > 1e-300 && product < 1e300) return Math.log(product) / count;
  return sample.reduce((total, x) => total + Math.log1p(-theta * x), 0) / count;
}

/**
 * Fits an ascending sample by Zhang and Stephens (2009): the posterior mean of θ = -shape / scale
 * over a grid. Undefined when a quarter of the sample is zero, which leaves the grid no scale.
 */
export function fitPareto(sample: Float64Array): Pareto | undefined {
  const count = sample.length;
  const quartile = sample[Math.floor(count / 4 + 0.5) - 1]!;
  const points = 30 + Math.floor(Math.sqrt(count));
  const grid = new Float64Array(points);
  const profile = new Float64Array(points);
  let best = Number.NEGATIVE_INFINITY;
  for (let j = 0; j < points; j++) {
    grid[j] = 1 / sample[count - 1]! + (1 - Math.sqrt(points / (j + 0.5))) / (3 * quartile);
    const shape = meanLog(grid[j]!, sample);
    profile[j] = count * (Math.log(-grid[j]! / shape) - shape - 1);
    best = Math.max(best, profile[j]!);
  }

  let weighted = 0;
  let total = 0;
  for (let j = 0; j < points; j++) {
    const weight = quickExp(profile[j]! - best);
    weighted += weight * grid[j]!;
    total += weight;
  }
  const theta = weighted / total;
  const shape = meanLog(theta, sample);
  const scale = -shape / theta;
  return scale > 0 && Number.isFinite(shape) ? { shape, scale } : undefined;
}

const exponentials = new Map<number, Float64Array>();

/** The quantiles at the middles of `count` equal slices, in rising order. */
export function paretoQuantiles({ shape, scale }: Pareto, count: number): Float64Array {
  if (!exponentials.has(count)) {
    const slices = Float64Array.from({ length: count }, (_, z) => -Math.log1p(-(z + 0.5) / count));
    exponentials.set(count, slices);
  }
  const quantiles = exponentials.get(count)!.slice();
  for (let z = 0; z < count; z++) {
    const x = shape * quantiles[z]!;
    quantiles[z] = (scale * (Math.abs(x) < 1e-4 ? Math.expm1(x) : quickExp(x) - 1)) / shape;
  }
  return quantiles;
}
