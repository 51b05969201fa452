import { normalCdf, normalQuantile } from "@spotkick/core/math";
import { expect, test } from "vitest";
import { powerScaling } from "../src/sensitivity.ts";

/** The paper's distance between two distribution functions, over the range that the draws cover. */
function distance(first, second, reach) {
  let [divergence, total] = [0, 0];
  for (let x = -reach; x < reach; x += 0.001) {
    const [p, q] = [first(x), second(x)];
    divergence += p * Math.log2((2 * p) / (p + q)) + q * Math.log2((2 * q) / (p + q));
    total += p + q;
  }
  return Math.sqrt(divergence / total);
}

test.each([
  [0, 2],
  [1.5, 2],
  [-3, 1.2],
])(
  "a standard normal posterior with the prior N(%d, %d) moves as its closed form does",
  (centre, sd) => {
    const draws = Float64Array.from({ length: 20_000 }, (_, k) =>
      normalQuantile((k + 0.5) / 20_000),
    );
    const slopes = [0.99, 1.01].map((alpha) => {
      const precision = 1 + (alpha - 1) / sd ** 2;
      const mean = ((alpha - 1) * centre) / sd ** 2 / precision;
      const tails = [1, -1].map((sign) =>
        distance(
          normalCdf,
          (x) => normalCdf((x - sign * mean) * Math.sqrt(precision)),
          draws.at(-1),
        ),
      );
      return Math.max(...tails) / Math.abs(Math.log2(alpha));
    });
    const ours = powerScaling(
      draws,
      draws.map((x) => -(((x - centre) / sd) ** 2) / 2),
    );
    expect(ours / ((slopes[0] + slopes[1]) / 2)).toBeCloseTo(1, 1);
  },
);

test("a quantity that never varies has no sensitivity", () => {
  expect(powerScaling(Float64Array.of(1, 1, 1), Float64Array.of(1, 2, 3))).toBeNull();
});
