import { createRandom, createRunner, datasetFromTotals } from "@spotkick/core";
import { drawBinomial, drawGamma, psis } from "@spotkick/core/math";
import { checkPlugin } from "@spotkick/core/testing";
import { describe, expect, test } from "vitest";
import plugin from "../src/index.ts";
import reference from "./fixtures/dirichlet.json";

const tableOf = (records) =>
  datasetFromTotals(records.map((record, i) => ({ player: `Taker ${i + 1}`, ...record })));
const fitTo = (records, options) =>
  createRunner([plugin]).fit("outcomes", tableOf(records), { options });
const everyone = (fit) => fit.record.data.takers.id.map((taker) => ({ taker }));

test("passes the conformance suite", async () => {
  expect((await checkPlugin(plugin)).filter(({ passed }) => !passed)).toEqual([]);
});

describe("against a grid in R (fixtures/dirichlet.R)", async () => {
  const fit = await fitTo(reference.takers, { draws: 40_000 });

  test("parameters", () => {
    expect(fit.record.warnings).toEqual([]);
    for (const { name, estimate, mcse } of fit.record.parameters) {
      expect(Math.abs(estimate - reference.means[name]), name).toBeLessThan(4 * mcse);
    }
  });

  test("takers", () => {
    for (const [row, summary] of fit.summarize(everyone(fit)).entries()) {
      for (const key of ["mean", "lower", "upper"]) {
        expect(Math.abs(summary[key] - reference.takers[row][key])).toBeLessThan(0.002);
      }
    }
  });

  test("leaving a taker out takes his misses out too", () => {
    const { columnOf, column, fitted } = fit.logLikelihood();
    for (const [row, index] of columnOf.entries()) {
      const { elpd } = psis(fitted(index), 1, column(index));
      expect(Math.abs(elpd - reference.takers[row].elpd)).toBeLessThan(0.02);
    }
  });

  test("a held-out taker's score does not depend on his misses", () => {
    const { columnOf, column } = fit.logLikelihood(
      tableOf([0, 4].map((missed) => ({ taken: 9, scored: 5, missed }))),
    );
    expect(column(columnOf[0])).toEqual(column(columnOf[1]));
  });
});

test("recovers the truth of a simulated league, and its intervals cover", async () => {
  const random = createRandom(1);
  const league = Array.from({ length: 1500 }, (_, i) => {
    const [goal, saved, wide] = [0.75, 0.18, 0.07].map((share) => drawGamma(random, 20 * share));
    const rate = goal / (goal + saved + wide);
    const taken = 1 + (i % 30);
    const scored = drawBinomial(random, taken, rate);
    return {
      rate,
      taken,
      scored,
      missed: drawBinomial(random, taken - scored, wide / (saved + wide)),
    };
  });
  const fit = await fitTo(league);
  const truth = { intercept: Math.log(3), nu: 20, p_goal: 0.75, p_saved: 0.18, p_missed: 0.07 };
  for (const { name, estimate, sd } of fit.record.parameters) {
    expect(Math.abs(estimate - truth[name]), name).toBeLessThan(3 * sd);
  }
  const covered = fit
    .summarize(everyone(fit))
    .filter(({ lower, upper }, row) => lower < league[row].rate && league[row].rate < upper);
  expect(Math.abs(covered.length / league.length - 0.95)).toBeLessThan(0.02);
});

test.each([
  [
    "nobody failed",
    [
      { taken: 4, scored: 4, missed: 0 },
      { taken: 9, scored: 9, missed: 0 },
    ],
  ],
  ["one kick, off target", [{ taken: 1, scored: 0, missed: 1 }]],
])("gives proper intervals when %s", async (_, records) => {
  const fit = await fitTo(records);
  for (const { lower, mean, upper } of fit.summarize(everyone(fit))) {
    expect(0 < lower && lower < mean && mean < upper && upper <= 1).toBe(true);
  }
});

test("refuses a table that does not say how kicks failed", async () => {
  await expect(fitTo([{ taken: 4, scored: 3 }])).rejects.toThrow(/"missed" count/);
});
