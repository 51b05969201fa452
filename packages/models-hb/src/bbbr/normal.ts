import type { Random } from "@spotkick/core";
import { cholesky, drawNormal, type Target } from "@spotkick/core/math";

/** The most by which the log density may differ from a normal's, two sds from the mode. */
const TOLERANCE = 0.1;

/**
 * Draws from the normal approximation at the mode, with an array for each kept quantity. Returns
 * undefined unless the posterior matches that normal along each axis and between each pair of axes.
 */
export function drawIfNormal(
  { density, keep }: Target,
  { start: mode, covariance }: { start: Float64Array; covariance: Float64Array },
  draws: number,
  random: Random,
): Float64Array[] | undefined {
  const size = mode.length;
  const factor = cholesky(covariance, size)!;
  const pointAt = (normals: Float64Array) =>
    mode.map((centre, i) =>
      normals.reduce((total, z, j) => total + factor[i * size + j]! * z, centre),
    );
  const gradient = new Float64Array(size);
  const peak = density(mode, gradient);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      for (const z of i === j ? [-2, 2] : [-Math.SQRT2, Math.SQRT2]) {
        const fall =
          peak - density(pointAt(new Float64Array(size).with(i, z).with(j, z)), gradient);
        if (!(Math.abs(fall - 2) < TOLERANCE)) return undefined;
      }
    }
  }
  const values = Array.from(mode, () => new Float64Array(draws));
  for (let draw = 0; draw < draws; draw++) {
    const kept = keep!(pointAt(mode.map(() => drawNormal(random))));
    for (let i = 0; i < size; i++) values[i]![draw] = kept[i]!;
  }
  return values;
}
