import { readFileSync } from "node:fs";
import { loadFit, saveFit } from "@spotkick/core";
import { mean, sum } from "@spotkick/core/math";
import { expect, test } from "vitest";
// Fits of state version 1 to a simulated log with all nine parameters, and what that version made of them.
import answers from "./fixtures/answers.json" with { type: "json" };
import { runner } from "./league.ts";

const { matchups, fits } = answers;
const open = (name) =>
  loadFit(readFileSync(`${import.meta.dirname}/fixtures/${name}.json`, "utf8"), runner);

test.each(Object.entries(fits))("a first version's %s fit opens whole", (name, saved) => {
  const fit = loadFit(saveFit(open(name)), runner);
  fit.summarize(matchups).forEach((summary, i) => {
    for (const [key, value] of Object.entries(saved.summaries[i]))
      expect(summary[key], `${key} of matchup ${i}`).toBeCloseTo(value, 9);
  });
  fit.draws(matchups, 4000).forEach((chances, i) => {
    expect(Math.abs(mean(chances) - saved.summaries[i].mean)).toBeLessThan(0.015);
  });
  expect(Math.abs(sum(fit.leaveOneOut().elpd) - saved.elpd)).toBeLessThan(0.3);
  expect(fit.parameterDraws().names.toSorted()).toEqual(
    fit.record.parameters.map(({ name }) => name).toSorted(),
  );
  expect(fit.jointDraws(matchups).logPrior.every(Number.isFinite)).toBe(true);
});
