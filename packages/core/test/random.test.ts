import { expect, test } from "vitest";
import { createRandom } from "../src/index.ts";
import { betaCdf, drawBeta, drawNormal, normalCdf } from "../src/math.ts";

test("keys that look alike give different streams, and one key gives one", () => {
  const keys = [[7], [77], [777], [1, 11], [11, 1], ["1", 11]];
  expect(new Set(keys.map((key) => createRandom(...key)())).size).toBe(keys.length);
  expect(createRandom(7, "hb")()).toBe(createRandom(7, "hb")());
});

test.each([
  ["uniform", (random) => random(), (x) => x],
  ["normal", drawNormal, normalCdf],
  ["Beta(31, 11)", (random) => drawBeta(random, 31, 11), (x) => betaCdf(x, 31, 11)],
  ["Beta(0.4, 2)", (random) => drawBeta(random, 0.4, 2), (x) => betaCdf(x, 0.4, 2)],
  ["Beta(0.2, 0.5)", (random) => drawBeta(random, 0.2, 0.5), (x) => betaCdf(x, 0.2, 0.5)],
])("%s draws pass a Kolmogorov-Smirnov test at 0.1%%", (name, draw, cdf) => {
  const random = createRandom(name);
  const sample = Float64Array.from({ length: 20_000 }, () => cdf(draw(random))).sort();
  const distance = sample.reduce(
    (most, p, i) => Math.max(most, Math.abs(p - (i + 0.5) / sample.length)),
    0,
  );
  expect(distance * Math.sqrt(sample.length)).toBeLessThan(1.95);
});
