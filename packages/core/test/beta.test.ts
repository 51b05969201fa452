import fc from "fast-check";
import { expect, test } from "vitest";
import { betaMixtureQuantile } from "../src/math/beta.ts";
import { betaCdf, betaQuantile, logGamma } from "../src/math.ts";

test("log-gamma matches R", () => {
  // lgamma(c(1e-8, .5, 7.3, 1234.5))
  const expected = [18.4206807381802, 0.5723649429247, 7.14789252302225, 7550.55090107789];
  [1e-8, 0.5, 7.3, 1234.5].forEach((x, i) => {
    expect(logGamma(x) / expected[i]).toBeCloseTo(1, 12);
  });
});

// pbeta(x, alpha, beta)
test.each([
  [0.3, 2.5, 7, 0.641222462971721],
  [0.9, 40, 3, 0.195107654826937],
  [0.749, 7500, 2500, 0.4072681816458],
  [1e-5, 0.5, 0.5, 0.00201317183947539],
  [0.5, 1e7, 1e7, 0.5],
])("the CDF at %d of Beta(%d, %d) matches R", (x, alpha, beta, expected) => {
  expect(betaCdf(x, alpha, beta)).toBeCloseTo(expected, 8);
});

// qbeta(p, alpha, beta)
test.each([
  [0.025, 16.9099, 0.4306, 0.870010607749745],
  [0.975, 0.9099, 3.4306, 0.643338057518954],
  [1e-6, 3, 900, 2.02598286102701e-5],
  [0.5, 0.05, 0.02, 0.999999983369234],
  [0.975, 3771.5, 8593.5, 0.313158712864377],
])("the %d quantile of Beta(%d, %d) matches R", (p, alpha, beta, expected) => {
  expect(betaQuantile(p, alpha, beta) / expected).toBeCloseTo(1, 9);
});

test("a tiny shape keeps its far tail", () => {
  expect(betaQuantile(0.025, 0.01, 3) / 1.397196e-161).toBeCloseTo(1, 5);
  expect(betaQuantile(0.975, 0.01, 3)).toBeCloseTo(0.018517, 6);
});

test("a mixture's quantile inverts its CDF", () => {
  const shape = fc.integer({ min: -5, max: 120 }).map((step) => Math.exp(step / 10));
  const share = fc.integer({ min: 1, max: 999 }).map((step) => step / 1000);
  fc.assert(
    fc.property(share, share, shape, shape, shape, shape, (p, weight, a, b, c, d) => {
      const x = betaMixtureQuantile(p, [
        { weight, alpha: a, beta: b },
        { weight: 1 - weight, alpha: c, beta: d },
      ]);
      expect(weight * betaCdf(x, a, b) + (1 - weight) * betaCdf(x, c, d)).toBeCloseTo(p, 4);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
