import { createRandom, createRunner, datasetFromKicks, pickKicks, rowsWhere } from "@spotkick/core";
import { logistic, logit, sum, variance } from "@spotkick/core/math";
import { checkPlugin } from "@spotkick/core/testing";
import { expect, test } from "vitest";
import { parameterDrawer } from "../../notation/src/draw-prior.ts";
import { evaluate, evaluateOnce } from "../../notation/src/graph/compile.ts";
import { valueAt } from "../../notation/src/priors.ts";
import { resolve } from "../../notation/src/resolve.ts";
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
  ["goal ~ factor(foot)", "intercept factor(foot):right"],
  ["goal ~ 0 + foot + age", "foot:left foot:right age"],
  ["goal ~ age + I(age^2) + log1p(earlier_kicks)", "intercept age I(age^2) log1p(earlier_kicks)"],
  ["goal ~ (1|competition/season)", "intercept sd_competition sd_competition:season"],
  ["goal ~ shootout + (1 + shootout || taker)", "intercept shootout sd_taker sd_taker:shootout"],
  ["goal ~ (0 + foot || keeper)", "intercept sd_keeper:foot:left sd_keeper:foot:right"],
  ["goal ~ (shootout | keeper)", "intercept sd_keeper sd_keeper:shootout cor_keeper"],
  ["goal ~ poly(age, 2) + offset(shootout)", "intercept poly(age, 2):1 poly(age, 2):2"],
  ["goal ~ s(age)", "intercept s(age):slope sd_s(age)"],
  [
    "goal ~ rw(season) + ar1(season | keeper)",
    "intercept sd_rw_season sd_ar1_keeper:season rho_keeper:season",
  ],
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

test("the default prior leaves a curve as it is, however its terms overlap", async () => {
  const many = league({ kicks: 2000 });
  const { age } = many.kicks.columns;
  const random = createRandom("curve");
  const outcome = Uint8Array.from(
    age,
    (years) => random() < logistic(1.5 - 0.03 * (years - 27) ** 2),
  );
  const curved = datasetFromKicks({ ...many.kicks, outcome }, many.takers, many.keepers);
  for (const formula of ["goal ~ age + I(age^2)", "goal ~ poly(age, 2, raw = TRUE)"]) {
    const { estimate, sd } = (await fitOf(formula, curved)).record.parameters[2];
    expect(Math.abs(estimate + 0.03)).toBeLessThan(3 * sd);
  }
});

test("a slope with no intercept beside it is not centred, in a group too", async () => {
  const fit = await fitOf("goal ~ 0 + (0 + age | taker)");
  expect(fit.predict([{ taker: "Taker 1", columns: { age: 0 } }])[0]).toBe(0.5);
});

test("every correlation among four effects has the marginal of LKJ(2)", async () => {
  const formula = "goal ~ (1 + age + foot + shootout | keeper)";
  const simulate = plugin.models[0].simulator(league({ kicks: 30 }), { formula });
  const random = createRandom("lkj");
  const draws = Array.from({ length: 3000 }, () => simulate(random).parameters);
  const names = Object.keys(draws[0]).filter((name) => name.startsWith("cor_"));
  expect(names).toHaveLength(6);
  // Each is a beta(3, 3) over -1 to 1.
  for (const name of names)
    expect(Math.abs(variance(draws.map((draw) => draw[name])) - 1 / 7), name).toBeLessThan(0.01);
});

test("three effects have the sds and correlations that are reported", () => {
  const { text } = equationsOf(parseFormula("goal ~ (1 + foot + shootout | keeper)"), data);
  const program = resolve({ text, title: "Three" });
  const parameters = parameterDrawer(program)(createRandom("three"));
  const reported = (name) =>
    evaluateOnce(program.quantities.find((quantity) => quantity.name === name).value, parameters);
  // An effect's value when one effect is one of its own scales from its centre, and the others are at theirs.
  const loading = (effect, shocked) =>
    evaluate(
      valueAt(program.effects[effect], { kind: "effect", index: effect }),
      ({ kind, index }) =>
        Float64Array.of(
          kind === "parameter"
            ? parameters[index]
            : (index === shocked) * evaluateOnce(program.effects[index].operands.scale, parameters),
        ),
      new Float64Array(1),
    )[0];
  const covariance = (a, b) => sum([0, 1, 2].map((k) => loading(a, k) * loading(b, k)));
  const [foot, shootout] = ["sd_keeper:foot:left", "sd_keeper:shootout"].map(reported);
  expect(covariance(2, 2)).toBeCloseTo(shootout ** 2, 9);
  expect(covariance(1, 2)).toBeCloseTo(
    foot * shootout * reported("cor_keeper:foot:left:shootout"),
    9,
  );
});

test("a spline goes on straight past the ends of the data", async () => {
  const fit = await fitOf("goal ~ s(age)");
  const oldest = Math.max(...data.kicks.columns.age);
  const asked = [-0.001, 0, 1, 2].map((more) => ({ columns: { age: oldest + more } }));
  const [just, at, next, last] = fit.jointDraws(asked).chances(0, createRandom(1)).map(logit);
  expect(next - at).toBeCloseTo((at - just) / 0.001, 4);
  expect(last - next).toBeCloseTo(next - at, 6);
});

test("a code that the data lacks is refused, and so is a value outside a function's range", async () => {
  const zone = data.kicks.columns.age.map((age) => age % 3);
  const columns = { ...data.kicks.columns, zone };
  const fit = await fitOf("goal ~ factor(zone) + log(age)", {
    ...data,
    kicks: { ...data.kicks, columns },
  });
  expect(() => fit.predict([{ columns: { zone: 7 } }])).toThrow('zone is never "7"');
  expect(() => fit.predict([{ columns: { age: 0 } }])).toThrow("no answer where age is 0");
});

test("a prior can be replaced, under the name that the results use", async () => {
  const fit = await fitOf("goal ~ foot + (1|taker)", data, {
    priors: "foot:left ~ normal(2, 0.01); sd_taker ~ half_normal(0.01)",
  });
  const [, foot, sd] = fit.record.parameters;
  expect([foot.prior, sd.prior]).toEqual(["normal(2, 0.01)", "half_normal(0.01)"]);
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
  ["goal ~ age +", /column 13: the name of a column must come here/],
  ["goal ~ (1|taker", /bracket \) must come here/],
  ["goal ~ age^2", /I\(age\^2\)/],
  ["goal ~ (1|taker) + (age|taker)", /has the effect taker twice/],
  ["goal ~ foot - (1|taker)", /can only be added/],
  ["goal ~ foot:offset(age)", /can only be added/],
  ["goal ~ (s(age)|taker)", /cannot vary by group/],
  ["goal ~ s(foot)", /column 10: the column foot holds labels/],
  ["goal ~ rw(foot)", /column 11: the column foot holds labels/],
  ["goal ~ s(shootout)", /needs 3 different values of shootout, and the data has 2/],
  ["goal ~ poly(age, 40)", /whole number from 1 to 10/],
  ["goal ~ s(age, by = foot)", /s\(x\):group/],
  ["goal ~ log(age", /never closed/],
  ["goal ~ age + I(2 * age)", /column 14: I\(2 \* age\) can be calculated from age/],
  ["goal ~ outcome", /known only after the kick/],
  ["goal ~ log(shootout)", /not a finite number/],
  [`goal ~ ${"(".repeat(9000)}`, /nested at most/],
  [`goal ~ ${[..."abcdefghijklmnopqrstuvwxyz"].join("*")}`, /at most 200 terms/],
])("%#: a mistake gets its place and a remedy", async (formula, message) => {
  await expect(fitOf(formula)).rejects.toThrow(message);
});
