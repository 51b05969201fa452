import { createRandom, createRunner, datasetFromTotals, rankPlayers } from "@spotkick/core";
import {
  betaBinomialLogPmf,
  betaCdf,
  drawBeta,
  drawBinomial,
  summarizeSample,
} from "@spotkick/core/math";
import { checkPlugin } from "@spotkick/core/testing";
import { expect, test } from "vitest";
import { hbPlugin } from "../src/index.ts";

const runner = createRunner([hbPlugin]);

const fitTo = (records) =>
  runner.fit(
    "hb",
    datasetFromTotals(
      records.map(([scored, taken], row) => ({ player: String(row), scored, taken })),
    ),
  );

/** The posterior on a plain, fine grid over μ and t = u / (1 + u), with no adaptation. */
function bruteForce(records) {
  const nodes = [];
  for (let t = 0.0025; t < 1; t += 0.005) {
    for (let mean = 0.00125; mean < 1; mean += 0.0025) {
      const dispersion = (t / (1 - t)) ** 2;
      const logLikelihood = records.reduce(
        (total, [y, n]) => total + betaBinomialLogPmf(y, n, mean, dispersion),
        0,
      );
      nodes.push({ mean, dispersion, mass: Math.exp(logLikelihood) / (1 - t) ** 2 });
    }
  }
  const evidence = nodes.reduce((total, { mass }) => total + mass, 0);
  const average = (value) =>
    nodes.reduce(
      (total, node) => total + (node.mass > 1e-12 * evidence ? node.mass * value(node) : 0),
      0,
    ) / evidence;
  return { evidence, average };
}

test("every model passes the conformance suite", async () => {
  expect((await checkPlugin(hbPlugin)).filter(({ passed }) => !passed)).toEqual([]);
});

test.each([
  [
    [
      [3, 4],
      [3, 4],
      [3, 4],
      [3, 4],
      [3, 4],
    ],
  ],
  [[[3, 4]]],
  [
    [
      [0, 6],
      [6, 6],
      [1, 5],
      [9, 9],
      [0, 3],
    ],
  ],
  [
    [
      [60, 60],
      [3, 5],
      [4, 6],
      [2, 4],
      [5, 8],
    ],
  ],
])("%j gets the mean and interval of brute-force quadrature", async (records) => {
  const { average } = bruteForce(records);
  const [y, n] = records[0];
  const [{ mean, lower, upper }] = (await fitTo(records)).summarize([{ taker: "0" }]);
  const cdf = (x) =>
    average((node) =>
      betaCdf(x, node.mean / node.dispersion + y, (1 - node.mean) / node.dispersion + n - y),
    );
  expect(mean).toBeCloseTo(
    average((node) => (node.mean + y * node.dispersion) / (1 + n * node.dispersion)),
    3,
  );
  for (const [end, p] of [
    [lower, 0.025],
    [upper, 0.975],
  ]) {
    expect(cdf(end - 0.0005)).toBeLessThan(p);
    expect(cdf(end + 0.0005)).toBeGreaterThan(p);
  }
});

test("leave-one-out scores are ratios of evidence, also for a taker who dominates the fit", async () => {
  const records = [[2, 200], ...Array(12).fill([30, 40]), [5, 8]];
  const { elpd } = (await fitTo(records)).leaveOneOut();
  for (const row of [0, 13]) {
    expect(elpd[row]).toBeCloseTo(
      Math.log(bruteForce(records).evidence / bruteForce(records.toSpliced(row, 1)).evidence),
      1,
    );
  }
});

test("draws from the grid agree with the quadrature", async () => {
  const fit = await fitTo([
    [30, 33],
    [5, 9],
    [12, 20],
    [7, 8],
    [1, 3],
    [18, 20],
  ]);
  const [exact] = fit.summarize([{ taker: "1" }]);
  const drawn = summarizeSample(fit.draws([{ taker: "1" }], 200_000)[0]);
  for (const key of ["mean", "sd", "lower", "upper"]) expect(drawn[key]).toBeCloseTo(exact[key], 2);
});

test.each([
  [
    [
      [4, 4],
      [2, 2],
      [9, 9],
    ],
  ],
  [[[1, 1]]],
  [
    [
      [1, 1],
      [0, 1],
      [1, 1],
    ],
  ],
  [
    [
      [0, 4],
      [4, 4],
      [0, 4],
      [4, 4],
    ],
  ],
])("%j, whose posterior is improper, gets finite results and a warning", async (records) => {
  const fit = await fitTo(records);
  expect(fit.record.warnings[0]).toContain("no proper posterior");
  for (const { mean, lower, upper } of rankPlayers(fit))
    expect(lower < mean && mean < upper).toBe(true);
});

test("equal takers are said to be so, however many kicks they took", async () => {
  for (const record of [
    [3, 4],
    [750_000, 1_000_000],
  ]) {
    const fit = await fitTo(Array(5).fill(record));
    expect(fit.record.warnings[0]).toContain("No spread");
    const [{ lower, upper }] = rankPlayers(fit);
    // Wider than if all five were one player, and narrower than if each stood alone.
    expect(upper - lower).toBeGreaterThan(3.92 * Math.sqrt(0.1875 / (5 * record[1])));
    expect(upper - lower).toBeLessThan(3.92 * Math.sqrt(0.1875 / record[1]) * 0.8);
  }
});

test("95% intervals cover 94 to 96% of the true rates in simulated leagues", async () => {
  const random = createRandom("coverage");
  let covered = 0;
  for (let league = 0; league < 150; league++) {
    const rates = Array.from({ length: 900 }, () => drawBeta(random, 15, 5));
    const records = rates.map((rate) => {
      const taken = Math.ceil(-6 * Math.log(random()));
      return [drawBinomial(random, taken, rate), taken];
    });
    const summaries = (await fitTo(records)).summarize(
      rates.map((_, row) => ({ taker: String(row) })),
    );
    covered += summaries.filter(
      ({ lower, upper }, row) => lower < rates[row] && rates[row] < upper,
    ).length;
  }
  expect(covered / (150 * 900)).toBeGreaterThan(0.94);
  expect(covered / (150 * 900)).toBeLessThan(0.96);
});
