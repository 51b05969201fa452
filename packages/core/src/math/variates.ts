import { randomBinomial } from "d3-random";
import type { Random } from "./random.ts";
import { logistic } from "./special.ts";

/** A standard normal, by Leva's (1992) ratio of uniforms, which rarely needs a logarithm. */
export function drawNormal(random: Random): number {
  for (;;) {
    const u = random();
    const v = 1.7156 * (random() - 0.5);
    const x = u - 0.449871;
    const y = Math.abs(v) + 0.386595;
    const q = x * x + y * (0.196 * y - 0.25472 * x);
    if (q < 0.27597 || (q < 0.27846 && v * v < -4 * u * u * Math.log(u))) return v / u;
  }
}

/** Gamma(shape, 1), by Marsaglia and Tsang (2000). */
export function drawGamma(random: Random, shape: number): number {
  if (shape < 1) return drawGamma(random, shape + 1) * random() ** (1 / shape);
  const d = shape - 1 / 3;
  const c = 1 / Math.sqrt(9 * d);
  for (;;) {
    const z = drawNormal(random);
    const root = 1 + c * z;
    if (root <= 0) continue;
    const v = root * root * root;
    const u = random();
    const square = z * z;
    if (u < 1 - 0.0331 * square * square) return d * v;
    if (Math.log(u) < square / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}

/** Draws the log of a Gamma(shape, 1). With a tiny shape, the draw itself could underflow to 0. */
export const drawLogGamma = (random: Random, shape: number) =>
  Math.log(drawGamma(random, shape + 1)) + Math.log(random()) / shape;

export function drawBeta(random: Random, alpha: number, beta: number): number {
  if (alpha >= 1 || beta >= 1) {
    const goals = drawGamma(random, alpha);
    return goals / (goals + drawGamma(random, beta));
  }
  // With two tiny shapes both gammas can underflow, so take their ratio in logs.
  return logistic(drawLogGamma(random, alpha) - drawLogGamma(random, beta));
}

export function drawBinomial(random: Random, trials: number, chance: number): number {
  if (trials > 30) return randomBinomial.source(random)(trials, chance)();
  let successes = 0;
  for (let trial = 0; trial < trials; trial++) if (random() < chance) successes++;
  return successes;
}

/** The numbers from 0 to `count` - 1 in random order. */
export function drawPermutation(random: Random, count: number): Int32Array {
  const order = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const j = Math.floor(random() * (i + 1));
    order[i] = order[j]!;
    order[j] = i;
  }
  return order;
}
