import { createRunner, pickKicks, rowsWhere } from "@spotkick/core";
import { variance } from "@spotkick/core/math";
import { checkPlugin } from "@spotkick/core/testing";
import { expect, test } from "vitest";
import { league, totals } from "../../notation/test/league.ts";
import { equationsOf } from "../src/equations.ts";
import plugin, { parseFormula } from "../src/index.ts";

const data = league();
const runner = createRunner([plugin]);
const fitOf = (formula, on = data, options = {}) =>
  runner.fit("formula", on, { options: { formula, draws: 200, ...options } });

test("passes the conformance suite", async () => {
  expect((await checkPlugin(plugin)).filter(({ passed }) => !passed)).toEqual([]);
});

test.each([
  ["goal ~ 1", "intercept"],
  [
    "goal ~ foot + shootout + (1|taker) + (1 | competition)",
    "intercept foot:left shootout sd_taker sd_competition",
  ],
  ["goal ~ age * foot", "intercept age foot:left age:foot:left"],
  ["goal ~ age:foot", "intercept age:foot:left age:foot:right"],
  [
    "goal ~ (age + foot) * shootout - age:shootout",
    "intercept age foot:left shootout foot:left:shootout",
  ],
  ["goal ~ 0 + foot + age", "foot:left foot:right age"],
  ["goal ~ age + I(age^2) + log1p(earlier_kicks)", "intercept age I(age^2) log1p(earlier_kicks)"],
  ["goal ~ (1|competition/season)", "intercept sd_competition sd_competition:season"],
  ["goal ~ shootout + (1 + shootout || taker)", "intercept shootout sd_taker sd_taker:shootout"],
])("%s has the parameters %s", async (formula, names) => {
  expect((await fitOf(formula)).record.parameters.map(({ name }) => name).join(" ")).toBe(names);
});

test("a numeric column is centred, with a prior of 0.5 per sd", () => {
  const { age } = data.kicks.columns;
  const { text } = equationsOf(parseFormula("goal ~ age"), data);
  const [, centre, scale] = /column\(age\) - ([\d.]+)\).*age ~ normal\(0, ([\d.]+)\)/s.exec(text);
  expect(Number(centre)).toBeCloseTo(age.reduce((a, b) => a + b) / age.length, 9);
  expect(Number(scale)).toBeCloseTo(0.5 / Math.sqrt(variance(age)), 9);
});

test("a prior can be replaced, under the name that the results use", async () => {
  const fit = await fitOf("goal ~ foot + (1|taker)", data, {
    priors: "foot:left ~ normal(2, 0.01); sd_taker ~ half_normal(0.01)",
  });
  const [, foot, sd] = fit.record.parameters;
  expect(foot.estimate).toBeCloseTo(2, 1);
  expect(sd.estimate).toBeLessThan(0.02);
});

test("on totals it is a binomial, and a count of the taker's own is declared", async () => {
  const fit = await fitOf("goal ~ log(taken) + (1|taker)", totals([3, 4], [9, 10], [1, 3]));
  expect(fit.record.state.equations.text).toMatch(/^scored ~ binomial/);
  expect(fit.outcomeCovariates).toEqual(["taken"]);
});

test("a refit to kicks in which a term is constant leaves it to its prior", async () => {
  const inPlay = pickKicks(
    data,
    rowsWhere(300, (kick) => data.kicks.shootout[kick] === 0),
  );
  await expect(fitOf("goal ~ shootout", inPlay)).rejects.toThrow(
    /column 8: shootout is the same on every row/,
  );
  const refit = await runner.fit("formula", inPlay, {
    options: { formula: "goal ~ shootout" },
    meansOnly: true,
  });
  expect(refit.record.parameters[1].sd).toBeCloseTo(1.5, 0);
});

test.each([
  ["y ~ age", /column 1: a formula starts with goal ~/],
  ["goal ~ agee", /column 8: there is no column agee. Did you mean "age"\?/],
  ["goal ~ age +", /column 13: a column must come here/],
  ["goal ~ (1|taker", /a \) must come here/],
  ["goal ~ age^2", /I\(age\^2\)/],
  ["goal ~ (age|taker)", /Write \|\| for independent/],
  ["goal ~ age + I(2 * age)", /column 14: I\(2 \* age\) follows from age/],
  ["goal ~ outcome", /known only after the kick/],
  ["goal ~ log(shootout)", /not a finite number/],
  [`goal ~ ${"(".repeat(9000)}`, /nest at most/],
  [`goal ~ ${[..."abcdefghijklmnopqrstuvwxyz"].join("*")}`, /at most 200 terms/],
])("%#: a mistake gets its place and a remedy", async (formula, message) => {
  await expect(fitOf(formula)).rejects.toThrow(message);
});
