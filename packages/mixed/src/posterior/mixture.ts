import type { Summary } from "@spotkick/core";
import { logistic, normalCdf, normalQuantile } from "@spotkick/core/math";
import { chanceMoments } from "../normal-rule.ts";

export interface Normal {
  mean: number;
  variance: number;
}

/** Weighted normals, whose weights add up to 1. */
export type Mixture = (Normal & { weight: number })[];

const ROOT_TWO_PI = Math.sqrt(2 * Math.PI);

/** Returns the mean and variance of a sum of independent mixtures. */
function momentsOf(parts: readonly Mixture[]): Normal {
  const total = { mean: 0, variance: 0 };
  for (const mixture of parts) {
    let centre = 0;
    for (const { weight, mean } of mixture) centre += weight * mean;
    for (const { weight, mean, variance } of mixture)
      total.variance += weight * (variance + (mean - centre) ** 2);
    total.mean += centre;
  }
  return total;
}

/** The distribution of the sum of two independent mixtures. */
function convolve(first: Mixture, second: Mixture): Mixture {
  const sum: Mixture = [];
  for (const a of first) {
    for (const b of second) {
      const weight = a.weight * b.weight;
      sum.push({ weight, mean: a.mean + b.mean, variance: a.variance + b.variance });
    }
  }
  return sum;
}

/** The point with `tail` of the mass beyond it on `side`, by Newton's method on the tail's log. */
function tailPoint(mixture: Mixture, tail: number, side: 1 | -1, start: number, sd: number) {
  let point = start;
  for (let steps = 0; steps < 50; steps++) {
    let mass = 0;
    let density = 0;
    for (const { weight, mean, variance } of mixture) {
      const spread = Math.sqrt(variance);
      const z = (side * (mean - point)) / spread;
      mass += weight * normalCdf(z);
      density += (weight * Math.exp((-z * z) / 2)) / (spread * ROOT_TWO_PI);
    }
    const step = Math.max(Math.min((Math.log(mass / tail) * mass) / density, sd), -sd);
    point += side * step;
    // The error that is left is of the order of the step's square.
    if (Math.abs(step) < 0.02 * sd) break;
  }
  return point;
}

/** Summarises a sum of independent mixtures. */
export function summarizeSum(parts: readonly Mixture[], level: number): Summary {
  const tail = (1 - level) / 2;
  const { mean, variance } = momentsOf(parts);
  const [whole, sd] = [parts.reduce(convolve), Math.sqrt(variance)];
  const end = (side: 1 | -1) =>
    sd > 0 ? tailPoint(whole, tail, side, mean - side * normalQuantile(tail) * sd, sd) : mean;
  return { mean, sd, lower: end(-1), upper: end(1) };
}

/** Summarises the chance whose logit is that sum. */
export function summarizeChance(parts: readonly Mixture[], level: number): Summary {
  const { mean, sd, lower, upper } = summarizeSum(parts, level);
  const [chance, square] = chanceMoments(mean, sd);
  return {
    mean: chance,
    sd: Math.sqrt(Math.max(square - chance * chance, 0)),
    lower: logistic(lower),
    upper: logistic(upper),
  };
}

export function meanChance(parts: readonly Mixture[]): number {
  const { mean, variance } = momentsOf(parts);
  return chanceMoments(mean, Math.sqrt(variance))[0];
}
