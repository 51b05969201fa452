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

export function momentsOf(mixture: Mixture): Normal {
  let mean = 0;
  let variance = 0;
  for (const part of mixture) mean += part.weight * part.mean;
  for (const part of mixture) variance += part.weight * (part.variance + (part.mean - mean) ** 2);
  return { mean, variance };
}

/** The distribution of the sum of two independent mixtures. */
export function convolve(first: Mixture, second: Mixture): Mixture {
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

/** Returns a function that summarises the chance whose logit has a given mixture. */
export function chanceSummarizer(level: number): (logit: Mixture) => Summary {
  const tail = (1 - level) / 2;
  const reach = -normalQuantile(tail);
  return (logit) => {
    const { mean, variance } = momentsOf(logit);
    const sd = Math.sqrt(variance);
    const [chance, square] = chanceMoments(mean, variance);
    return {
      mean: chance,
      sd: Math.sqrt(Math.max(square - chance * chance, 0)),
      lower: logistic(tailPoint(logit, tail, -1, mean - reach * sd, sd)),
      upper: logistic(tailPoint(logit, tail, 1, mean + reach * sd, sd)),
    };
  };
}
