export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The sample covariance, with n - 1. */
export function covariance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const centreA = mean(a);
  const centreB = a === b ? centreA : mean(b);
  let products = 0;
  for (let i = 0; i < a.length; i++) products += (a[i]! - centreA) * (b[i]! - centreB);
  return products / (a.length - 1);
}

/** The sample variance, with n - 1. */
export function variance(values: ArrayLike<number>): number {
  return covariance(values, values);
}

/** A quantile of sorted values, by linear interpolation (R's type 7). */
export function sortedQuantile(sorted: ArrayLike<number>, p: number): number {
  const place = (sorted.length - 1) * p;
  const below = sorted[Math.floor(place)]!;
  const above = sorted[Math.ceil(place)]!;
  return below === above ? below : below + (place - Math.floor(place)) * (above - below);
}

/** The mean, sd and equal-tailed interval of a sample. */
export function summarizeSample(values: ArrayLike<number>, level = 0.95) {
  const sorted = Float64Array.from(values).sort();
  return {
    mean: mean(sorted),
    sd: sorted.length > 1 ? Math.sqrt(variance(sorted)) : 0,
    lower: sortedQuantile(sorted, (1 - level) / 2),
    upper: sortedQuantile(sorted, (1 + level) / 2),
  };
}

/** The smallest and the largest value. */
export function extent(values: ArrayLike<number>) {
  let lowest = Number.POSITIVE_INFINITY;
  let highest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < values.length; i++) {
    if (values[i]! < lowest) lowest = values[i]!;
    if (values[i]! > highest) highest = values[i]!;
  }
  return { lowest, highest };
}

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
}

/** Adds `factor` times `vector` to `target`. */
export function addTo(target: Float64Array, factor: number, vector: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i]! += factor * vector[i]!;
}
