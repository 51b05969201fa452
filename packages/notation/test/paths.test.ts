import { createRandom, datasetFromKicks, loadFit, saveFit } from "@spotkick/core";
import { covariance, logit, mean } from "@spotkick/core/math";
import { describe, expect, test } from "vitest";
import { defineModel } from "../src/index.ts";
import { fitOf, league, runnerOf } from "./league.ts";

const SEASONS = [9, 10, 13];
const players = { id: ["A"], name: ["A"] };
const data = datasetFromKicks(
  {
    taker: new Int32Array(3),
    outcome: Uint8Array.of(1, 0, 1),
    season: Float64Array.from(SEASONS),
  },
  players,
);

// So little of the path reaches the logit that its posterior is its prior, whose covariance is known.
const faint = (prior) => `goal ~ bernoulli(logistic(w[taker, season] / 1000)); w ~ ${prior}`;
const walked = (a, b, first) =>
  (a - first) * (b - first) > 0 ? Math.min(Math.abs(a - first), Math.abs(b - first)) : 0;

describe.each([
  ["random_walk(0.5)", (a, b, first) => 0.25 * walked(a, b, first)],
  ["ar1(0.8, 1)", (a, b) => 0.8 ** Math.abs(a - b)],
])("%s", async (prior, expected) => {
  const fit = await fitOf(faint(prior), data, { draws: 8000 });
  const pathOf = (taker, seasons) =>
    fit
      .draws(
        seasons.map((season) => ({ taker, season })),
        8000,
      )
      .map((chances) => chances.map((chance) => 1000 * logit(chance)));

  test.each([
    ["A", [15, 12, 9, 7, 10, 11, 13, 14, 8]],
    ["a newcomer", [12, 9, 10]],
  ])("has its covariance in seasons seen and unseen, for %s", (taker, seasons) => {
    const draws = pathOf(taker, seasons);
    for (const [i, a] of seasons.entries()) {
      expect(Math.abs(mean(draws[i]))).toBeLessThan(0.06);
      for (const [j, b] of seasons.entries())
        expect(Math.abs(covariance(draws[i], draws[j]) - expected(a, b, 9))).toBeLessThan(0.09);
    }
  });

  test("summarises an unseen season as it draws it", () => {
    const seasons = [7, 11, 16];
    const summaries = fit.summarize(seasons.map((season) => ({ taker: "A", season })));
    for (const [k, season] of seasons.entries())
      expect(4000 * summaries[k].sd).toBeCloseTo(Math.sqrt(expected(season, season, 9)), 1);
  });
});

const FORM = `goal ~ bernoulli(logistic(1 + form[taker, season])); form ~ ar1(0.5, 1)`;

test("form fades in later seasons, in a saved fit too", async () => {
  const fit = await fitOf(FORM, league(), { draws: 1000 });
  const saved = loadFit(saveFit(fit), runnerOf(FORM));
  const [effect] = fit.model.effects(fit.record.state);
  const last = effect.summarize(0.9).findLast(({ label }) => label[0] === "Taker 1");
  expect(last.label).toEqual(["Taker 1", 2022]);
  const { chances } = saved.jointDraws(
    [2022, 2024].map((season) => ({ taker: "Taker 1", season })),
  );
  const random = createRandom("form");
  const draws = Array.from({ length: 4000 }, (_, k) => chances(k % 1000, random).map(logit));
  expect(mean(draws.map(([now]) => now - 1))).toBeCloseTo(last.estimate, 6);
  expect(mean(draws.map(([, later]) => later - 1))).toBeCloseTo(last.estimate / 4, 1);
});

test("a left-out taker's own path is never scored as if it were known", async () => {
  expect((await fitOf(FORM, league(), { draws: 40 })).logLikelihood()).toBeUndefined();
});

test("only a change of meaning counts as an edit", async () => {
  const { state } = (await fitOf(FORM, data, { draws: 40 })).record;
  const wasEdited = (model) => defineModel({ id: "m", model }).wasEdited(state);
  expect(wasEdited(`# Form\n${FORM.replace("; ", "\n\n").replace(" + ", "+")}`)).toBe(false);
  expect(wasEdited(FORM.replace("0.5", "0.6"))).toBe(true);
});
