import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, json, refusal, scratch, spotkick } from "./spotkick.ts";

function plot(...args) {
  const { status, stdout, stderr } = spotkick(...args, "--plot", "plot.svg");
  expect(status, stderr).toBe(0);
  expect(stdout).not.toBe("");
  return readFileSync(join(scratch, "plot.svg"), "utf8");
}

test.each([
  ["Penalty takers, best first", "rank"],
  ["Shrinkage", "rank --plot-kind shrinkage"],
  ["Posterior predictive check", "fit"],
  ["Traces of bbbr", "fit --model bbbr"],
  ["Chance of scoring", "predict --taker Wendell"],
  ["Leaderboard", "compare --models pooled,eb"],
  ["Calibration", "compare --models pooled,eb --plot-kind calibration"],
])("%s is the plot of %s", (title, command) => {
  expect(plot(...command.split(" "))).toContain(`<title>${title}`);
});

test("a plot of some players keeps the whole field's average, and their names as text", () => {
  const table = file("names.csv", "player,taken,scored\n<b>&,10,9\nTaker 2,10,1\n");
  const svg = plot("rank", table, "--top", "1");
  expect(svg).toContain("1 of 2 takers");
  const [a, b] = json("rank", table).players;
  expect(svg).toContain(`Average taker (${((a.mean + b.mean) / 2).toFixed(3)})`);
  expect(svg).toContain("&#60;b&#62;&#38;");
});

test("a plot carries the fit's warnings", () => {
  expect(plot("rank", "--model", "eb-n")).toContain(
    "eb-n uses predictors that depend on the outcomes",
  );
});

test.each([
  [/eb has none/, "fit --model eb --out no.json --plot-kind traces"],
  [/one row per kick/, "rank --plot-kind convergence"],
  [/ranking.*shrinkage/, "rank --plot-kind calibration"],
  [/No player passes your filters/, "rank --min-taken 1000"],
  [/needs forecasts/, "compare --models eb --only looic --plot-kind calibration"],
])("%s: %s writes nothing", (message, command) => {
  expect(refusal(...command.split(" "), "--plot", "no.svg")).toMatch(message);
  expect(["no.svg", "no.json"].filter((name) => existsSync(join(scratch, name)))).toEqual([]);
});

test("--plot-kind needs --plot", () => {
  expect(refusal("rank", "--plot-kind", "shrinkage")).toContain("Add --plot");
});
