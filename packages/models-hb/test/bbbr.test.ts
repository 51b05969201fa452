import { readFileSync } from "node:fs";
import { createRandom, createRunner, datasetFromTotals } from "@spotkick/core";
import {
  chiSquareCdf,
  drawBeta,
  drawBinomial,
  drawGamma,
  drawNormal,
  logistic,
  psis,
  relativeEfficiency,
} from "@spotkick/core/math";
import { describe, expect, test } from "vitest";
import { hbPlugin } from "../src/index.ts";
import table10 from "./fixtures/bbbr-table10.json";

const runner = createRunner([hbPlugin]);
const MODELS = ["bbbr", "bbbr-n", "bbbr-n-miss"];
const active = datasetFromTotals(table10.takers);

const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const tableOf = (records) =>
  datasetFromTotals(
    records.map(([scored, taken, covariates], i) => ({
      player: `Taker ${i + 1}`,
      scored,
      taken,
      covariates,
    })),
  );
const everyone = ({ takers }) => takers.id.map((taker) => ({ taker }));
const estimateOf = (fit, wanted) =>
  fit.record.parameters.find(({ name }) => name === wanted).estimate;

async function expectStan(id, data, stan) {
  const fit = await runner.fit(id, data);
  expect(fit.record.warnings.join()).not.toMatch(/diverged|R-hat|effective/);
  for (const [j, key] of Object.keys(stan.mean).entries()) {
    expect(Math.abs(fit.record.parameters[j].estimate - stan.mean[key]), key).toBeLessThan(
      stan.sd[key] / 10,
    );
  }
  for (const [taker, expected] of Object.entries(stan.players)) {
    const [summary] = fit.summarize([{ taker }]);
    for (const [key, value] of Object.entries(expected)) {
      expect(Math.abs(summary[key] - value), `${taker} ${key}`).toBeLessThan(0.004);
    }
  }
  const { columnOf, column, chains } = fit.logLikelihood();
  const scores = repeat(Math.max(...columnOf) + 1, column).map(
    (values) => psis(values, relativeEfficiency(values, chains)).elpd,
  );
  const elpd = columnOf.reduce((total, index) => total + scores[index], 0);
  expect(Math.abs(elpd - stan.elpd_loo)).toBeLessThan(0.4);
}

test.each(MODELS)("%s agrees with Stan on the paper's Table 10", (id) =>
  expectStan(id, active, table10.stan[id]),
);

const shared = process.env.SPOTKICK_REAL_DATA;
describe.skipIf(!shared)("on the whole league", () => {
  test.each(MODELS)("%s agrees with Stan", (id) => {
    const file = "real/bundesliga-takers.csv";
    const lines = readFileSync(`${shared}/data/${file}`, "utf8").trim().split("\n").slice(1);
    const records = lines.map((line) => {
      const [, player, taken, scored, missed] = line.match(/^"?(.*?)"?,(\d+),(\d+),\d+,(\d+)\s*$/);
      return { player, taken: +taken, scored: +scored, missed: +missed };
    });
    const stan = JSON.parse(readFileSync(`${shared}/expected/takers.json`, "utf8"));
    return expectStan(id, datasetFromTotals(records), stan[file][id]);
  });
});

// Talts et al. (2018): with truths drawn from the prior, their ranks among the draws are uniform.
test("passes a simulation-based calibration", async () => {
  const random = createRandom("calibration");
  const [leagues, bins] = [500, 10];
  const counts = repeat(3, () => new Array(bins).fill(0));
  for (let league = 0; league < leagues; league++) {
    const truth = [
      1.5 * drawNormal(random),
      1.5 * drawNormal(random),
      drawGamma(random, 4.5) / 0.1,
    ];
    const records = repeat(12, (i) => {
      // It has mean 0 and sd 1, the scale of its prior.
      const x = ((i % 4) - 1.5) / Math.sqrt(1.25);
      const mean = logistic(truth[0] + truth[1] * x);
      const rate = drawBeta(random, mean * truth[2], (1 - mean) * truth[2]);
      return [drawBinomial(random, 5 + 8 * i, rate), 5 + 8 * i, { x }];
    });
    const options = { covariates: ["x"], draws: 297, chains: 1 };
    const fit = await runner.fit("bbbr", tableOf(records), { options, stream: [league] });
    for (const [j, draws] of fit.parameterDraws().values.entries()) {
      const rank = draws.filter((draw, s) => s % 3 === 0 && draw < truth[j]).length;
      counts[j][Math.floor(rank / bins)]++;
    }
  }
  for (const histogram of counts) {
    const even = leagues / bins;
    const statistic = histogram.reduce((total, count) => total + (count - even) ** 2 / even, 0);
    expect(chiSquareCdf(statistic, bins - 1)).toBeLessThan(0.997);
  }
});

test("equal records tie, and the order of the rows changes nothing", async () => {
  const reversed = datasetFromTotals(table10.takers.toReversed());
  const fit = await runner.fit("bbbr-n-miss", active);
  const summaries = fit.summarize(everyone(active));
  expect((await runner.fit("bbbr-n-miss", reversed)).summarize(everyone(active))).toEqual(
    summaries,
  );
  const records = new Set(
    table10.takers.map(({ taken, scored, missed }) => [taken, scored, missed].join()),
  );
  expect(new Set(summaries.map(({ mean }) => mean)).size).toBe(records.size);
  expect(fit.outcomeCovariates).toEqual(["taken", "missed"]);
});

test("a refit from an earlier fit and a diagonal metric find the same posterior", async () => {
  const start = await runner.fit("bbbr-n", datasetFromTotals(table10.takers.slice(10)));
  const { mean, sd } = table10.stan["bbbr-n"];
  for (const settings of [{ start }, { options: { metric: "diagonal" } }]) {
    const fit = await runner.fit("bbbr-n", active, settings);
    expect(Math.abs(estimateOf(fit, "taken") - mean["gamma[2]"])).toBeLessThan(sd["gamma[2]"] / 10);
  }
});

test("the priors can be set", async () => {
  const options = { coefficientSd: 0.001, nuShape: 10_000, nuRate: 100 };
  const fit = await runner.fit("bbbr", active, { options });
  expect(estimateOf(fit, "intercept")).toBeCloseTo(0, 2);
  expect(estimateOf(fit, "nu")).toBeCloseTo(100, 0);
});

test("keeps exactly the draws asked for, and warns when they are too few", async () => {
  const fit = await runner.fit("bbbr", active, { options: { draws: 50 } });
  expect(fit.parameterDraws().values[0]).toHaveLength(50);
  expect(fit.record.warnings.join()).toMatch(/effective sample size/);
});

test("divergences lead to shorter steps, unless the user chose the step", async () => {
  const data = tableOf(repeat(20, (i) => [i + 1, i + 1]));
  const divergences = async (options) =>
    (await runner.fit("bbbr-n", data, { options })).record.diagnostics.divergences;
  expect(await divergences({})).toBeLessThan((await divergences({ targetAcceptance: 0.8 })) / 10);
});

test.each([
  ["five takers with 3 of 4", repeat(5, () => [3, 4]), /No spread/],
  ["one taker", [[3, 4]], /No spread/],
  ["single kicks", repeat(40, (i) => [Number(i % 4 > 0), 1]), /No spread/],
  ["only goals", repeat(20, (i) => [i + 1, i + 1]), /Every kick was scored/],
  ["all or nothing", repeat(60, (i) => [8 * (i % 2), 8]), /tail of its prior/],
  [
    "a covariate that separates",
    repeat(30, (x) => [x < 10 ? 0 : 4, 4, { x }]),
    /x separates goals/,
  ],
])("%s: proper intervals and a warning", async (_, records, warning) => {
  const data = tableOf(records);
  const fit = await runner.fit("bbbr", data, {
    options: { covariates: Object.keys(data.takers.covariates) },
  });
  expect(fit.record.warnings.join()).toMatch(warning);
  for (const { lower, upper } of fit.summarize(everyone(data))) {
    expect(0 <= lower && lower < upper && upper <= 1).toBe(true);
  }
});

test.each([
  ["years", 1980, 1],
  ["metres", 1.8, 0.005],
  ["euros", 0, 1e6],
])("a covariate in %s gets its true slope", async (_, origin, unit) => {
  // The goals are 200 logistic(1 + 0.05 (i - 15)), rounded, so the slope is 0.05 a step.
  const data = tableOf(
    repeat(30, (i) => [
      Math.round(200 * logistic(1 + 0.05 * (i - 15))),
      200,
      { x: origin + unit * i },
    ]),
  );
  const fit = await runner.fit("bbbr", data, { options: { covariates: "x", draws: 2000 } });
  const [intercept, slope] = fit.record.parameters;
  expect(slope.estimate * unit).toBeCloseTo(0.05, 2);
  expect(intercept.prior).toBe("normal(0, 1.5) at the mean of x");
  const newcomer = { covariates: { x: origin + unit * 15 } };
  expect(fit.predict([newcomer])[0]).toBeCloseTo(logistic(1), 2);
});

test("a rare flag keeps the prior of its own units", async () => {
  const data = tableOf(repeat(100, (i) => [3, 4, { captain: Number(i === 0) }]));
  const fit = await runner.fit("bbbr", data, { options: { covariates: "captain", draws: 400 } });
  expect(fit.record.parameters[1].prior).toBe("normal(0, 1.5)");
});

test("on thousands of records, the normal approximation gives the sampler's posterior", async () => {
  const random = createRandom("many records");
  const data = tableOf(
    repeat(6000, (i) => [
      drawBinomial(random, 50 + (i % 900), drawBeta(random, 30, 90)),
      50 + (i % 900),
    ]),
  );
  const normal = (await runner.fit("bbbr", data)).record;
  const sampled = (await runner.fit("bbbr", data, { options: { draws: 2000 } })).record;
  expect([normal.diagnostics.method, sampled.diagnostics.method]).toEqual([
    "normal approximation",
    undefined,
  ]);
  sampled.parameters.forEach(({ estimate, sd }, at) => {
    expect(Math.abs(normal.parameters[at].estimate - estimate)).toBeLessThan(0.15 * sd);
    expect(Math.abs(normal.parameters[at].sd / sd - 1)).toBeLessThan(0.1);
  });
});

test("a skewed posterior is sampled, however many the records", async () => {
  // Three takers with one miss among them say little about their covariate.
  const rare = (i) => i < 3;
  const data = tableOf(
    repeat(2600, (i) =>
      rare(i)
        ? [4 - Number(i === 0), 4, { rare: 1 }]
        : [Math.round((50 + i) * (0.6 + (i % 7) / 20)), 50 + i, { rare: 0 }],
    ),
  );
  const fit = await runner.fit("bbbr", data, { options: { covariates: "rare" }, meansOnly: true });
  expect(fit.record.diagnostics.gradients).toBeGreaterThan(0);
});
