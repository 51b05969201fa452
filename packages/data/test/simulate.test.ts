import { dataHash, Outcome } from "@spotkick/core";
import { logistic, mean, sum, variance } from "@spotkick/core/math";
import { describe, expect, it } from "vitest";
import { simulateLeague } from "../src/index.ts";

describe("simulated totals", () => {
  it("have the beta's moments, and kicks as uneven as a real league's", () => {
    const { data, truth } = simulateLeague({ takers: 20_000, mean: 0.7, precision: 20 });
    const { taken, scored } = data.takers;
    expect(mean(truth.rates)).toBeCloseTo(0.7, 2);
    expect(variance(truth.rates) / ((0.7 * 0.3) / 21)).toBeCloseTo(1, 1);
    expect(sum(scored) / sum(taken.map((kicks, row) => kicks * truth.rates[row]))).toBeCloseTo(
      1,
      2,
    );
    expect(mean(taken) / 5).toBeCloseTo(1, 1);
    expect(mean(taken.map((kicks) => Number(kicks === 1)))).toBeGreaterThan(0.25);
  });

  it("follow given counts and covariates, and may have no spread", () => {
    const settings = {
      takers: 4,
      taken: [1e9, 2e9],
      precision: Infinity,
      mean: 0.5,
      covariates: { x: 2 },
    };
    const { taken, scored, covariates } = simulateLeague(settings).data.takers;
    expect([...taken]).toEqual([1e9, 2e9, 1e9, 2e9]);
    for (const [row, x] of covariates.x.entries())
      expect(scored[row] / taken[row]).toBeCloseTo(logistic(2 * x), 3);
  });
});

it("simulated kicks follow their true effects", () => {
  const settings = { kicks: 50_000, competitions: 4, sdCompetition: 0.3, shootout: -0.5 };
  const { data, truth } = simulateLeague({ layout: "kicks", ...settings });
  const { taker, keeper, competition, shootout, outcome, team, opponent } = data.kicks;
  const chances = truth.chances.map((_, kick) =>
    logistic(
      truth.intercept +
        truth.takerEffects[taker[kick]] +
        truth.keeperEffects[keeper[kick]] +
        truth.competitionEffects[competition.index[kick]] -
        0.5 * shootout[kick],
    ),
  );
  expect(chances.every((chance, kick) => Math.abs(chance - truth.chances[kick]) < 1e-12)).toBe(
    true,
  );
  for (const flag of [0, 1]) {
    const errors = chances.map((chance, kick) => Number(outcome[kick] === Outcome.goal) - chance);
    expect(Math.abs(mean(errors.filter((_, kick) => shootout[kick] === flag)))).toBeLessThan(0.015);
  }
  expect(Math.sqrt(variance(truth.takerEffects))).toBeCloseTo(0.35, 1);
  expect(team.index.some((own, kick) => own === opponent.index[kick])).toBe(false);
});

it.each(["totals", "kicks"])("the seed decides a league of %s", (layout) => {
  const hash = (seed) => dataHash(simulateLeague({ layout, seed }).data);
  expect(hash(1)).toBe(hash(1));
  expect(hash(2)).not.toBe(hash(1));
  expect(() => simulateLeague({ layout, mean: 75 })).toThrow("mean must be between 0 and 1");
});
