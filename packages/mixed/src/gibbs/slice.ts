import type { Random } from "@spotkick/core";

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
