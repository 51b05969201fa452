import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../src/index.ts";
import { quickExp } from "../src/math/quick-exp.ts";
import { drawBeta, logistic, paretoKLimit, psis, relativeEfficiency } from "../src/math.ts";
import cases from "./fixtures/chains.json";

const columnOf = (draws) => Float64Array.from(draws, (x) => -1 - (x - 1) ** 2 / 4);

describe("against loo (fixtures/chains.R)", () => {
  test.each(Object.entries(cases))("%s", (_, { draws, chains, loo }) => {
    const column = columnOf(draws);
    const efficiency = relativeEfficiency(column, chains);
    const { elpd, lpd, paretoK } = psis(column, efficiency);
    expect(efficiency).toBeCloseTo(loo.efficiency, 6);
    expect(elpd).toBeCloseTo(loo.elpd, 6);
    expect(lpd - elpd).toBeCloseTo(loo.pLoo, 6);
    expect(paretoK).toBeCloseTo(loo.paretoK, 6);
    const part = Float64Array.from(draws, (x) => Math.log(logistic(x)));
    expect(Math.exp(psis(column, efficiency, part).elpd)).toBeCloseTo(loo.weightedMean, 6);
    expect(column).toEqual(columnOf(draws));
  });
});

test("gives the exact score of a failure left out of a Beta(8, 4) posterior", () => {
  const random = createRandom(1);
  const column = Float64Array.from({ length: 20_000 }, () => Math.log(1 - drawBeta(random, 8, 4)));
  const { elpd, paretoK } = psis(column);
  expect(elpd).toBeCloseTo(Math.log(3 / 11), 2);
  expect(paretoK).toBeLessThan(paretoKLimit(column.length));
});

test("k does not apply to a constant column", () => {
  const column = new Float64Array(1000).fill(-2);
  expect(relativeEfficiency(column, 4)).toBe(1);
  expect(psis(column)).toEqual({
    elpd: expect.closeTo(-2, 12),
    lpd: expect.closeTo(-2, 12),
    pWaic: 0,
    paretoK: null,
  });
});

test("a shift of -2000 moves the scores and nothing else", () => {
  const column = columnOf(cases["mixing well"].draws);
  const shifted = column.map((value) => value - 2000);
  expect(relativeEfficiency(shifted, 4)).toBeCloseTo(relativeEfficiency(column, 4), 8);
  expect(psis(shifted).paretoK).toBeCloseTo(psis(column).paretoK, 8);
  expect(psis(shifted).elpd).toBeCloseTo(psis(column).elpd - 2000, 8);
  expect(psis(shifted).lpd).toBeCloseTo(psis(column).lpd - 2000, 8);
});

test("too few draws, or an impossible one, cannot be trusted", () => {
  expect(psis(Float64Array.of(-1, -2, -3)).paretoK).toBe(Infinity);
  expect(psis(Float64Array.of(-1, -Infinity))).toMatchObject({
    elpd: -Infinity,
    paretoK: Infinity,
  });
});

test("the score is an average of the column, however wild the column", () => {
  const value = fc.oneof(
    fc.integer({ min: -3, max: 0 }),
    fc.double({ min: -3000, max: 0, noNaN: true }),
  );
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 200, size: "max" }), (values) => {
      const { elpd, lpd, paretoK } = psis(Float64Array.from(values));
      expect(paretoK).not.toBeNaN();
      for (const score of [elpd, lpd]) {
        expect(score).toBeGreaterThanOrEqual(Math.min(...values) - 1e-9);
        expect(score).toBeLessThanOrEqual(Math.max(...values) + 1e-9);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("finds the same tail whatever the order of the draws", () => {
  const sorted = Float64Array.from({ length: 4000 }, (_, s) => Math.log((s + 0.5) / 4000) / 3);
  // The second order fools a search that looks at every 16th draw first.
  const orders = [(s) => 3999 - s, (s) => (s % 16) * 250 + (s >> 4), (s) => (s * 1237) % 4000];
  const expected = psis(sorted);
  expect(expected.paretoK).toBeCloseTo(1 / 3, 1);
  for (const order of orders) {
    const { elpd, paretoK } = psis(sorted.map((_, s) => sorted[order(s)]));
    expect(paretoK).toBe(expected.paretoK);
    expect(elpd).toBeCloseTo(expected.elpd, 12);
  }
});

test("quickExp is Math.exp but for rounding", () => {
  for (let x = -20; x < 20; x += 0.0137) expect(quickExp(x) / Math.exp(x)).toBeCloseTo(1, 14);
});
