import fc from "fast-check";
import { expect, test } from "vitest";
import {
  betaBinomialKernel,
  betaBinomialLogPmf,
  collapse,
  kernelOverDraws,
  logChoose,
  logistic,
  regressionLikelihood,
} from "../src/math.ts";

// lchoose(n, y) + lbeta(mu * nu + y, (1 - mu) * nu + n - y) - lbeta(mu * nu, (1 - mu) * nu)
test.each([
  [53, 60, 0.73, 42, -4.08502188039906],
  [3771, 12364, 0.25, 160, -8.2683036407814],
  [0, 500, 0.3, 0.2, -0.749190530087649],
  [14, 14, 0.9, 3, -0.57998426716817],
])("%d of %d at mean %d and precision %d matches R", (scored, taken, mean, nu, expected) => {
  expect(betaBinomialLogPmf(scored, taken, mean, 1 / nu)).toBeCloseTo(expected, 9);
});

test.each([1e15, Number.POSITIVE_INFINITY])("at precision %d it is the binomial", (nu) => {
  expect(betaBinomialLogPmf(3, 4, 0.75, 1 / nu)).toBeCloseTo(-0.863046, 6);
  const binomial = logChoose(4000, 3000) + 3000 * Math.log(0.75) + 1000 * Math.log(0.25);
  expect(betaBinomialLogPmf(3000, 4000, 0.75, 1 / nu)).toBeCloseTo(binomial, 8);
});

const dispersions = fc.constantFrom(0, 1e-12, 1e-6, 1e-3, 0.02, 0.5, 30);

test("the probabilities of all records add up to 1", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 300 }),
      fc.integer({ min: 1, max: 99 }),
      dispersions,
      (taken, percent, dispersion) => {
        let total = 0;
        for (let y = 0; y <= taken; y++)
          total += Math.exp(betaBinomialLogPmf(y, taken, percent / 100, dispersion));
        expect(total).toBeCloseTo(1, 10);
      },
    ),
    { seed: 1 },
  );
});

/** The definition, factor by factor, with its derivatives by the logit and by the dispersion. */
function byDefinition({ taken, scored }, logit, dispersion) {
  const mean = logistic(logit);
  const sums = [logChoose(taken, scored), 0, 0];
  for (const [count, x, sign, slope] of [
    [scored, mean, 1, 1],
    [taken - scored, 1 - mean, 1, -1],
    [taken, 1, -1, 0],
  ]) {
    for (let k = 0; k < count; k++) {
      const factor = x + k * dispersion;
      sums[0] += sign * Math.log(factor);
      sums[1] += (slope * mean * (1 - mean)) / factor;
      sums[2] += (sign * k) / factor;
    }
  }
  return sums;
}

test("collapsed rows give the value and gradient of the definition", () => {
  const row = fc
    .tuple(
      fc.constantFrom(1, 2, 5, 13, 40, 700),
      fc.integer({ min: 0, max: 4 }),
      fc.integer({ min: -1, max: 1 }),
    )
    .map(([taken, quarters, x]) => ({ taken, scored: Math.round((taken * quarters) / 4), x }));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 40 }), dispersions, (rows, dispersion) => {
      const expected = [0, 0, 0, 0];
      for (const one of rows) {
        const [value, byLogit, byDispersion] = byDefinition(one, 0.8 - 0.5 * one.x, dispersion);
        [value, byLogit, byLogit * one.x, byDispersion].forEach((term, i) => {
          expected[i] += term;
        });
      }
      const column = (key) => rows.map((one) => one[key]);
      const records = collapse({
        taken: column("taken"),
        scored: column("scored"),
        covariates: [column("x")],
      });
      const gradient = new Float64Array(3);
      const value = regressionLikelihood(records)(Float64Array.of(0.8, -0.5), dispersion, gradient);
      [value, ...gradient].forEach((found, i) => {
        expect(Math.abs(found - expected[i])).toBeLessThan(1e-8 * (1 + Math.abs(expected[i])));
      });
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("thousands of large counts give the sum of their log probabilities", () => {
  const taken = Array.from({ length: 3000 }, (_, row) => 1 + ((row * 7919) % 12_000));
  const scored = taken.map((count, row) => Math.round(count * (0.2 + (row % 13) / 100)));
  const likelihood = regressionLikelihood(collapse({ taken, scored }));
  for (const [logit, dispersion] of [
    [-1, 0],
    [-1, 1e-4],
    [-1.2, 0.01],
    [2, 3],
  ]) {
    const exact = taken.reduce(
      (total, count, row) =>
        total + betaBinomialLogPmf(scored[row], count, logistic(logit), dispersion),
      0,
    );
    const error = likelihood(Float64Array.of(logit), dispersion, new Float64Array(2)) - exact;
    // The bound that `condense` states.
    expect(Math.abs(error)).toBeLessThan(1e-9 * taken.reduce((a, b) => a + b));
  }
});

test.each([0.001, 0.03, 0.9])("a record's kernel is right over draws that vary by %d", (spread) => {
  const wobble = (centre, width, pace) =>
    Float64Array.from({ length: 200 }, (_, draw) => centre * (1 + width * Math.sin(pace * draw)));
  const [means, dispersions] = [wobble(0.25, spread / 5, 1), wobble(0.01, spread, 1.7)];
  kernelOverDraws(means, dispersions)(1500, 5000).forEach((kernel, draw) => {
    expect(kernel).toBeCloseTo(betaBinomialKernel(1500, 5000, means[draw], dispersions[draw]), 3);
  });
});
