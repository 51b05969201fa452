// Against R's glm and mgcv, and against NumPyro, on a simulated league of 6,000 kicks.
// formulas.R made the league and R's answers. NumPyro's are from 12,000 draws of NUTS.
import { readFileSync } from "node:fs";
import { createRunner, datasetFromKicks } from "@spotkick/core";
import { definePlugin } from "@spotkick/notation";
import { describe, expect, test } from "vitest";
import plugin from "../src/index.ts";
import { columnOf } from "./columns.ts";

const read = (name) => readFileSync(new URL(`fixtures/careers/${name}`, import.meta.url), "utf8");
const casesIn = (name) => JSON.parse(read(name));

function careers() {
  const [titles, ...rows] = read("careers.csv")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const { taker, keeper, season, shootout, outcome, ...columns } = Object.fromEntries(
    titles.map((title, k) => [
      title,
      columnOf(rows.map((row) => (Number.isNaN(Number(row[k])) ? row[k] : Number(row[k])))),
    ]),
  );
  return datasetFromKicks(
    {
      taker: taker.index,
      season,
      shootout: Uint8Array.from(shootout),
      outcome: Uint8Array.from(outcome.index, (label) => outcome.values[label] === "goal"),
      columns,
    },
    { id: taker.values, name: taker.values },
  );
}

describe("on careers.csv", () => {
  const data = careers();
  const fitOf = ({ formula, model }) =>
    formula
      ? createRunner([plugin]).fit("formula", data, { options: { formula } })
      : createRunner([definePlugin({ id: "m", model: read(model) })]).fit("m", data);

  test.each(casesIn("formulas.json"))("$formula predicts as R does", async (expected) => {
    const chances = (await fitOf(expected)).predict(expected.with.map((columns) => ({ columns })));
    const tolerance = expected.formula.includes(" s(") ? 0.03 : 0.02;
    for (const [k, mean] of expected.mean.entries())
      expect(Math.abs(chances[k] - mean)).toBeLessThan(tolerance);
  });

  test.runIf(process.env.CI).each(casesIn("careers.json"))(
    "fit %# has NumPyro's posterior",
    async (expected) => {
      const { parameters } = (await fitOf(expected)).record;
      expect(parameters.map(({ name }) => name).sort()).toEqual(Object.keys(expected.parameters));
      for (const { name, estimate, sd } of parameters) {
        const theirs = expected.parameters[name];
        expect(Math.abs(estimate - theirs.mean) / theirs.sd, name).toBeLessThan(0.3);
        expect(Math.abs(sd / theirs.sd - 1), name).toBeLessThan(0.25);
      }
    },
  );
});
