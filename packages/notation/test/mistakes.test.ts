import { expect, test } from "vitest";
import { evaluateOnce } from "../src/graph/compile.ts";
import { quoteName } from "../src/index.ts";
import { formulaOf } from "../src/priors.ts";
import { fitOf, league, totals } from "./league.ts";

const data = league();
const logit = (terms, ...lines) =>
  [`goal ~ bernoulli(logistic(a + ${terms}))`, "a ~ normal(0, 1)", ...lines].join("\n");
const B = "b ~ normal(0, 1)";

test.each([
  [
    logit("b * shootot", B),
    /line 1, column 35: shootot is not a column.*Did you mean "shootout"\?/,
  ],
  [
    logit("b * age"),
    /line 1, column 31: b is not a column, and has no prior.*b ~ normal\(0, 1.5\)/,
  ],
  [logit("t[taker]"), /line 1, column 31: the effect t has no prior/],
  [logit("t[taker]", "t ~ normal(0, sd)"), /line 3, column 15: sd has no prior.*half_normal/],
  [logit("t[takr]", "t ~ normal(0, 1)"), /no column takr. Did you mean "taker"\?/],
  [
    logit("x", "x = y + 1", "y = 2 * x"),
    /line 4, column 9: x depends on itself: x needs y needs x/,
  ],
  [logit("b", "b ~ normal(b, 1)"), /b depends on itself/],
  [
    "goal ~ bernoulli(a)\na ~ normal(0.7, 0.5)",
    /line 1, column 18: .*outside 0 to 1. Wrap it in logistic/,
  ],
  ["goal ~ bernoulli(1.5)", /chance can be 1.5/],
  [
    logit("t[taker]", "t ~ normal(0, s)", "s ~ normal(0, 1)"),
    /line 3, column 1: under the priors, the scale of t can be -/,
  ],
  [logit("b * age", "b ~ normal(0, 0)"), /the scale of b is 0/],
  [logit("log(b)", B), /not always a number/],
  [logit("b * log(shootout)", B), /column 39: log gives a value that is not a finite number/],
  [
    logit("b * (age > 0)", B),
    /line 3, column 1: the term of b is the same on every row, like that of a/,
  ],
  [
    logit("b * age + c * (2 * age - 1)", B, "c ~ normal(0, 1)"),
    /line 4, column 1: the term of c can be calculated from the terms of a and b/,
  ],
  [logit("b * foot", B), /foot holds labels, .* Write \(foot == "right"\)/],
  [logit("b * (foot == 'Left')", B), /foot is never "Left" in the data. Did you mean "left"\?/],
  [logit("t[shot_side]", "t ~ normal(0, 1)"), /shot_side is known only after the kick/],
  [logit("b * taken", B), /Use earlier_kicks/],
  [logit("b * missed", B), /known only after the kick/],
  [logit("0", B), /line 3, column 1: b has a prior, and the likelihood never uses it/],
  [
    logit("b", "b ~ norml(0, 1)"),
    /line 3, column 5: a prior distribution must come here. Did you mean "normal"\?/,
  ],
  [logit("b", "b ~ normal(0)"), /Write normal\(centre, scale\)/],
  [logit("expo(1)"), /expo is not a function .*\. Did you mean "exp"\?/],
  [logit("(1"), /line 1, column 35: expected \)/],
  [logit("1 % 2"), /no operator %/],
  [logit("0", "a ~ normal(0, 2)"), /line 3, column 1: a is defined twice/],
  [logit("0", "t[taker] ~ normal(0, 2)"), /line 3, column 2: write t alone/],
  [logit("# experience\n\n  b * agee", B), /line 3, column 7: agee is not a column/],
  [logit("0\n + b * (foot == '#')", B), /line 2, column 9: foot is never "#"/],
  [logit("t", "t ~ normal(0, s)", "s ~ half_normal(1)"), /write t\[taker\]/],
  [logit("b * age", B, "age ~ normal(0, 1)"), /line 4, column 1: age is a column of the data/],
  [logit("w", "w ~ random_walk(1)"), /as in w\[season\]/],
  [logit("w[season, taker]", "w ~ random_walk(1)"), /time column taker holds labels/],
  [logit("w[season]", "w ~ ar1(1, 1)"), /the rho of w is 1. Make it between 0 and 1/],
  [logit("w[season]", "w ~ ar1(r, 1)", "r ~ half_normal(1)"), /rho of w can be .*beta\(2, 2\)/],
  [logit("age * season"), /no parameter, and reaches/],
  [logit("inv_logit(1)"), /Write logistic/],
  [logit("(season > '1971-01-01')"), /days since 1970. Write 365/],
  ["a ~ normal(0, 1)", /no line for goals/],
  ["scored ~ binomial(10, 0.5)", /must be the column taken/],
  [logit(`${"(".repeat(5000)}1${")".repeat(5000)}`), /nested more than 40 deep/],
  [logit(Array(9000).fill("1").join("+")), /at most 3000 names, numbers and operators/],
])("%#: says where and what to do", async (model, message) => {
  await expect(async () => fitOf(model, data)).rejects.toThrow(message);
});

test("an expression that gives the outcome away is refused, though no column of it does", async () => {
  const { age } = data.kicks.columns;
  const after = age.map((before, kick) => before + Number(data.kicks.outcome[kick] === 1));
  const leaky = { ...data, kicks: { ...data.kicks, columns: { age, after } } };
  await expect(fitOf(logit("b * (after - age)", B), leaky)).rejects.toThrow(
    "gives the outcome away",
  );
});

test("a prior for a name that the model lacks is refused", async () => {
  await expect(fitOf(logit("0"), data, { priors: "z ~ normal(0, 1)" })).rejects.toThrow(
    /no prior for z. It has priors for a/,
  );
});

test("a long chain of definitions, each used twice, is no trouble", async () => {
  const chain = Array.from({ length: 150 }, (_, k) => `_x${k} = (_x${k + 1} + _x${k + 1}) / 2`);
  const model = ["scored ~ binomial(taken, logistic(_x0))", ...chain, "_x150 ~ normal(0, 1)"].join(
    "\n",
  );
  expect((await fitOf(model, totals([3, 4]), { draws: 40 })).predict([{}])[0]).toBeGreaterThan(0.5);
});

test.each(["constructor", "__proto__", "this", "x0", "Math", "`); throw 1; //\\", "größe\n"])(
  "the name %j is only a name",
  async (name) => {
    const model = `scored ~ binomial(taken, ${quoteName(name)}); ${quoteName(name)} ~ beta(1, 1) # uniform`;
    const fit = await fitOf(model, totals([3, 4]));
    expect(Math.abs(fit.predict([{}])[0] - 4 / 6)).toBeLessThan(0.02);
  },
);

test.each([
  ["-2 ^ 2", -4],
  ["2 ^ 3 ** 2", 512],
  ["2 * 3 ^ 2 - 2 ^ -1", 17.5],
  ["8 / 4 / 2 - 1 - 1", -1],
])("%s is %d, as in R", (text, value) => {
  expect(evaluateOnce(formulaOf(text, {}))).toBe(value);
});
