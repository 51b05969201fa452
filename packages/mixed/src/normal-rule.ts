import { logistic } from "@spotkick/core/math";

/** Evenly spaced nodes and their weights, for an expectation over a standard normal. */
export interface NormalRule {
  first: number;
  step: number;
  weights: Float64Array;
}

const rules: NormalRule[] = [];

function trapezoid(half: number): NormalRule {
  const step = Math.min(1.25, 4.8 / half);
  const heights = new Float64Array(2 * half + 1).map((_, i) =>
    Math.exp(-(((i - half) * step) ** 2) / 2),
  );
  const total = heights.reduce((sum, height) => sum + height);
  return { first: -half * step, step, weights: heights.map((height) => height / total) };
}

/**
 * The trapezoid rule for a logistic function of a normal with this sd. Its error falls
 * exponentially with the step (Trefethen and Weideman 2014), so seven nodes usually do.
 */
export function normalRule(sd: number): NormalRule {
  const half = 3 + Math.min(Math.floor(2.5 * sd), 500);
  rules[half] ??= trapezoid(half);
  return rules[half];
}

/** The mean and mean square of the chance whose logit is normal. */
export function chanceMoments(mean: number, sd: number): [number, number] {
  const { first, step, weights } = normalRule(sd);
  let chance = 0;
  let square = 0;
  for (let node = 0; node < weights.length; node++) {
    const value = logistic(mean + sd * (first + node * step));
    chance += weights[node]! * value;
    square += weights[node]! * value * value;
  }
  return [Math.min(chance, 1), square];
}
