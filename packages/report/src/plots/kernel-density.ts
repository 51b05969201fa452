import { sortedQuantile, variance } from "@spotkick/core/math";

const POINTS = 96;

/** The bandwidth stops shrinking at this sample size, because a larger sample may only repeat a sampler's draws. */
const MOST_INDEPENDENT = 5000;

/**
 * A Gaussian kernel estimate as [x, density] pairs, reflected at its bounds. The bandwidth is the
 * normal reference rule (Silverman 1986), widened so that noise shows no second peak.
 */
export function kernelDensity(
  sample: ArrayLike<number>,
  [least, most]: readonly [number, number],
): [number, number][] {
  const sorted = Float64Array.from(sample).sort();
  const quantile = (p: number) => sortedQuantile(sorted, p);
  const sd = Math.sqrt(variance(sorted)) || 0;
  const scale = Math.min(sd, (quantile(0.75) - quantile(0.25)) / 1.34 || sd);
  const rule = Math.max(1.25 * scale * Math.min(sorted.length, MOST_INDEPENDENT) ** -0.2, 1e-9);
  const from = Math.max(least, quantile(0.001) - 3 * rule);
  const step = (Math.min(most, quantile(0.999) + 3 * rule) - from) / (POINTS - 1);
  const width = Math.max(rule, step);

  // Each value is shared between the two points beside it, so the cost does not grow with the sample.
  const mass = new Float64Array(POINTS + 1);
  for (const value of sorted) {
    const place = (value - from) / step;
    if (!(place >= 0 && place < POINTS)) continue;
    mass[Math.floor(place)]! += 1 - (place % 1);
    mass[Math.floor(place) + 1]! += place % 1;
  }
  const kernel = (gap: number) => Math.exp(-0.5 * (gap / width) ** 2);
  return Array.from({ length: POINTS }, (_, point) => {
    const x = from + point * step;
    const height = mass.reduce((total, count, bin) => {
      const at = from + bin * step;
      return (
        total + count * (kernel(x - at) + kernel(x + at - 2 * least) + kernel(x + at - 2 * most))
      );
    }, 0);
    return [x, height / (sorted.length * width * Math.sqrt(2 * Math.PI))];
  });
}
