import { maximize } from "@spotkick/core/math";
import { alignedValues, type PointwiseScore } from "./pointwise.ts";

/**
 * The mixture of models with the best leave-one-out score (Yao, Vehtari, Simpson and Gelman 2018).
 * With weights z², the mean log mixture less Σ z² peaks where they add up to 1, so the search is
 * unconstrained and a weight of 0 is an ordinary point.
 */
export function stackingWeights(scores: readonly PointwiseScore[]): number[] {
  if (scores.length < 2) return scores.map(() => 1);
  const columns = scores.map((score) => alignedValues(score, scores[0]!));
  const largest = columns.reduce((most, column) =>
    most.map((value, i) => Math.max(value, column[i]!)),
  );
  const chances = columns.map((column) => column.map((value, i) => Math.exp(value - largest[i]!)));
  const units = largest.length;
  const mixture = new Float64Array(units);

  const { point } = maximize(
    (roots, gradient) => {
      mixture.fill(0);
      chances.forEach((column, model) => {
        const weight = roots[model]! ** 2;
        for (let i = 0; i < units; i++) mixture[i]! += weight * column[i]!;
      });
      let value = 0;
      for (let i = 0; i < units; i++) value += Math.log(mixture[i]!) / units;
      chances.forEach((column, model) => {
        let share = 0;
        for (let i = 0; i < units; i++) share += column[i]! / mixture[i]!;
        gradient[model] = 2 * roots[model]! * (share / units - 1);
        value -= roots[model]! ** 2;
      });
      return value;
    },
    new Float64Array(scores.length).fill(Math.sqrt(1 / scores.length)),
  );
  const total = point.reduce((all, root) => all + root * root, 0);
  return Array.from(point, (root) => (root * root) / total);
}
