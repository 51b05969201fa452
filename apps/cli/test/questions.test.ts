import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@spotkick/core";
import { covariance, logistic, logit, mean, variance } from "@spotkick/core/math";
import { beforeAll, expect, test } from "vitest";
import { file, json, refusal, scratch, spotkick } from "./spotkick.ts";

// Simulated kicks: a wet pitch costs 1.7 in logit, and each year of age 0.08.
const random = createRandom("questions");
const rows = Array.from({ length: 1200 }, (_, kick) => {
  const [taker, season, wet] = [kick % 30, 2010 + Math.floor(kick / 200), random() < 0.5];
  const age = 20 + (taker % 10) + season - 2010;
  const goal = random() < logistic(1.7 * !wet - 0.08 * (age - 27));
  const zip = [1000, 2000, 3000][(kick % 7) % 3];
  return [season, `Taker ${taker}`, goal ? "goal" : "saved", wet ? "wet" : "dry", age, zip];
});
const kicks = file("kicks.csv", ["season,taker,outcome,pitch,age,zip", ...rows].join("\n"));
const rate = mean(rows.map((row) => Number(row[2] === "goal")));
const columnsIn = (name) => {
  const [, ...lines] = readFileSync(join(scratch, name), "utf8").trim().split("\n");
  return lines.map((line) => line.split(",").slice(3).map(Number));
};

beforeAll(() => {
  const formula = ["--formula", "goal ~ pitch + age + (1|taker) + (1|zip)", "--draws", "1000"];
  const exports = ["--export-draws", "draws.csv", "--export-rates", "rates.csv"];
  expect(spotkick("fit", kicks, ...formula, "--out", "fit.json", ...exports).status).toBe(0);
});

test("predict averages over the pitch, and names what it holds and no model", () => {
  const { stdout, stderr } = spotkick(
    "predict",
    "fit.json",
    "--taker",
    "Taker 9",
    "--versus",
    "Taker 0",
  );
  expect(stdout).toMatch(/averaged over .*pitch/);
  expect(stdout).toContain("Taker 9 assumes age 34");
  expect(stdout).toContain("Taker 0 is probably the better taker");
  expect(stdout + stderr).not.toContain("formula");
});

test("predict --over gives the curve, whose mean is near the share scored", () => {
  const { over } = json("predict", "fit.json", "--over", "age", "--plot", "age.svg");
  expect(over.map(({ value }) => value)).toEqual(Array.from({ length: 15 }, (_, at) => 20 + at));
  expect(over[0].lower).toBeGreaterThan(over[14].upper);
  expect(Math.abs(over[7].mean - rate)).toBeLessThan(0.02);
  expect(refusal("predict", kicks, "--over", "age")).toContain('Try: --formula "goal ~ s(age)');
});

test("--with warns of a column only if it changes nothing", () => {
  const asked = ["--taker", "Taker 1", "--with", "zip=9999", "--with", "season=2012"];
  expect(
    spotkick("predict", "fit.json", ...asked).stderr.match(/\w+(?= changes nothing)/g),
  ).toEqual(["season"]);
});

test("a model of totals gives a newcomer's chance along its covariate", () => {
  const asked = ["predict", "--model", "eb-n", "--taker", "Nobody at all"];
  const { over } = json(...asked, "--over", "taken");
  const { mean: ofNine, warnings } = json(...asked, "--with", "taken=9");
  expect(over.find(({ value }) => value === 9).mean).toBeCloseTo(ofNine, 12);
  expect(over[0].mean).toBeLessThan(ofNine);
  expect(warnings.join()).not.toContain("changes nothing");
});

test("a known taker keeps their own covariate, and the message says so", () => {
  const asked = ["predict", "--model", "eb-n", "--taker", "Max Kruse"];
  expect(refusal(...asked, "--over", "taken")).toContain("the player's own taken");
  expect(spotkick(...asked, "--with", "taken=9").stderr).toContain("the player's own taken");
  expect(refusal(...asked.with(2, "eb"), "--over", "taken")).toContain("do not depend on it");
});

test("fit shows each label's effect, a grouped check and the priors", () => {
  const { effects, parameters } = json("fit", "fit.json", "--effects", "taker", "--plot", "e.svg");
  expect(effects.map(({ label }) => label)).toContain("Taker 29");
  expect(parameters.map(({ prior }) => typeof prior)).not.toContain("undefined");
  const { check } = json("fit", "fit.json", "--check-by", "pitch", "--plot", "check.svg");
  expect(check.groups).toMatchObject([
    { group: "dry", outside: false },
    { group: "wet", outside: false },
  ]);
});

test.each(["hb", "bbbr"])("exported rates pair with the parameters of %s", (model) => {
  spotkick(
    "fit",
    "--model",
    model,
    "--export-draws",
    "a.csv",
    "--export-rates",
    "b.csv",
    "--draws",
    "400",
  );
  const intercepts = columnsIn("a.csv").map(([intercept]) => intercept);
  const rates = columnsIn("b.csv").map((row) => logit(mean(row)));
  expect(
    covariance(intercepts, rates) / Math.sqrt(variance(intercepts) * variance(rates)),
  ).toBeGreaterThan(0.7);
});

test("a formula's exports have the same draws", () => {
  expect(columnsIn("rates.csv")).toHaveLength(columnsIn("draws.csv").length);
});

test("compare exports the scores that add up to its ELPD", () => {
  const flags = ["--models", "pooled", "--only", "looic", "--leave-out", "kick"];
  const [{ elpdLoo }] = json("compare", kicks, ...flags, "--export-pointwise", "loo.csv").models;
  const scores = columnsIn("loo.csv").map(([, , score]) => score);
  expect(1200 * mean(scores)).toBeCloseTo(elpdLoo, 8);
  expect(scores[0]).toBeCloseTo(
    Math.log((1200 * (rows[0][2] === "goal" ? rate : 1 - rate) - 1) / 1199),
    10,
  );
});

const modelWith = (prior) => `scored ~ binomial(taken, p)\np ~ ${prior}`;

test("a lone .model is used, is fitted afresh once edited, and stops the command if it is broken", () => {
  file("mine.model", modelWith("beta(1, 1)"));
  expect(json("fit", "--plugin", "mine.model", "--out", "mine.json").model).toBe("mine");
  file("mine.model", modelWith("beta(1000, 9000)"));
  expect(json("fit", "mine.json", "--plugin", "mine.model").parameters[0].estimate).toBeCloseTo(
    1326 / 10420,
    2,
  );
  file("mine.model", modelWith("beta(1,"));
  expect(refusal("rank", "--plugin", "mine.model")).toContain("Nothing was fitted");
});

test("an installed package of .model files is a plugin", () => {
  mkdirSync(join(scratch, "node_modules/@club/models"), { recursive: true });
  file(
    "node_modules/@club/models/package.json",
    '{"name":"@club/models","version":"2.1.0","main":"index.js"}',
  );
  file("node_modules/@club/models/flat.model", modelWith("beta(1, 1)"));
  expect(json("fit", "--plugin", "@club/models").model).toBe("flat");
});
