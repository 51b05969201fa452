import type { Random } from "@spotkick/core";
import { drawGamma } from "@spotkick/core/math";

/**
 * Student's t is a normal whose precision has a gamma factor. This draws that factor for a value
 * that is `z` scales from the centre.
 */
export function drawPrecisionFactor(random: Random, degrees: number, z: number): number {
  return (2 * drawGamma(random, (degrees + 1) / 2)) / (degrees + z * z);
}

/** One reversible step of slice sampling within a random window (Neal 2003, figure 5). */
export function slice(
  random: Random,
  logDensity: (x: number) => number,
  from: number,
  width: number,
) {
  const level = logDensity(from) + Math.log(random());
  let low = from - width * random();
  let high = low + width;
  while (high - low > 1e-12 * width) {
    const x = low + (high - low) * random();
    if (logDensity(x) > level) return x;
    if (x < from) low = x;
    else high = x;
  }
  return from;
}
