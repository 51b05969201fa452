/** A generalised Pareto distribution that starts at zero. */
export interface Pareto {
  shape: number;
  scale: number;
}

/** The mean of log(1 - θx). Running products stand in for most of the logarithms. */
function meanLog(theta: number, sample: Float64Array): number {
  let total = 0;
  let product = 1;
  for (let i = 0; i < sample.length; i++) {
    const factor = 1 - theta * sample[i]!;
    const next = product * factor;
    if (next > 1e-200 && next < 1e200) product = next;
    else {
      total += Math.log(product);
      product = factor;
    }
  }
  return (total + Math.log(product)) / sample.length;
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
    const weight = Math.exp(profile[j]! - best);
    weighted += weight * grid[j]!;
    total += weight;
  }
  const theta = weighted / total;
  const shape = meanLog(theta, sample);
  const scale = -shape / theta;
  return scale > 0 && Number.isFinite(shape) ? { shape, scale } : undefined;
}

export function paretoQuantile({ shape, scale }: Pareto, p: number): number {
  return (scale * Math.expm1(-shape * Math.log1p(-p))) / shape;
}
