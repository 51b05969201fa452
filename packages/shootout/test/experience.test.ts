import { createRunner, datasetFromTotals } from "@spotkick/core";
import { logistic, logit, mean } from "@spotkick/core/math";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { closedForm, followMatch, planTie } from "../src/index.ts";

const member = (player, rest = {}) => ({ player, role: "outfield", status: "on", ...rest });
const untried = (count, from = 0) =>
  Array.from({ length: count }, (_, i) => member(`Untried ${from + i}`));
const near = (values, digits = 10) => values.map((value) => expect.closeTo(value, digits));

/** A model that gives each player a stated chance, and everyone else 0.75. */
async function fitOf(players, more = {}) {
  const chances = (_, matchups) => matchups.map(({ taker }) => players[taker]?.[2] ?? 0.75);
  const model = {
    id: "stated",
    fit: () => ({ state: {} }),
    predict: chances,
    posterior: (state, matchups) => ({ draw: () => chances(state, matchups) }),
    ...more,
  };
  const records = Object.entries(players).map(([player, [scored, taken]]) => ({
    player,
    scored,
    taken,
  }));
  const runner = createRunner([{ name: "test", version: "1", apiVersion: 1, models: [model] }]);
  return runner.fit("stated", datasetFromTotals(records));
}

describe("experience", async () => {
  const fit = await fitOf({ Veteran: [50, 66], Regular: [7, 9], Reserve: [20, 26] });
  const squad = [...untried(9), member("Regular"), member("Veteran")];
  const logits = ({ takers }) => takers.us.map(({ mean }) => logit(mean) - logit(0.75));

  it("adds 0.08 a unit of log(1 + goals), and nothing on average to the first five", () => {
    const shifts = logits(planTie({ fit, squad }));
    const level = (Math.log(51) + Math.log(8)) / 5;
    const expected = [Math.log(51), Math.log(8), 0].map((each) => 0.08 * (each - level));
    expect(shifts.slice(0, 3)).toEqual(near(expected));
    expect(mean(shifts.slice(0, 5))).toBeCloseTo(0, 10);
  });

  it("does not favour the side that the log knows", () => {
    expect(Math.abs(planTie({ fit, squad }).win.mean - 0.5)).toBeLessThan(0.01);
  });

  it("carries the slope's doubt into a change, whose gain Live repeats", () => {
    const plan = planTie({ fit, squad: [...squad, member("Reserve", { status: "bench" })] });
    const [{ gain, advised, records }] = plan.changes;
    // The model has no doubt of its own, so the change helps when the slope, 0.08 ± 0.04, is above 0.
    expect(gain.pGain).toBeCloseTo(0.977, 1);
    expect([advised, records.on.scored, records.off.taken]).toEqual([true, 20, 0]);
    const change = { type: "substitute", side: "us", off: 8, on: 11 };
    const { win } = followMatch(plan.roster).stateAfter([change]);
    expect(win.mean - plan.win.mean).toBeCloseTo(gain.mean, 10);
  });

  it("leaves the coach's figures as given", () => {
    const plan = planTie({
      fit,
      squad: squad.with(0, member("Typed", { rate: 0.7 })),
      newcomerRate: 0.6,
    });
    expect(plan.takers.us.slice(2, 4).map(({ mean }) => mean)).toEqual(near([0.7, 0.6]));
    expect(plan.takers.us[2].tier).toBeNull();
  });

  it.each([
    { outcomeCovariates: ["taken"] },
    {
      predict: (_, matchups) =>
        matchups.map(({ columns }) => 0.75 + (columns?.earlier_kicks ?? 0) / 1000),
    },
  ])("is left to a model that has its own term (%#)", async (own) => {
    const plan = planTie({ fit: await fitOf({ Veteran: [50, 66], Regular: [7, 9] }, own), squad });
    expect(logits(plan)).toEqual(near(Array(11).fill(0)));
  });
});

describe("tiers", async () => {
  // With its own term for experience, the plan takes the model's chances as they are.
  const asStated = { outcomeCovariates: ["taken"] };
  const players = {
    Close: [12, 18, 0.742],
    Poor: [5, 9, 0.745],
    Faded: [7, 10, 0.73],
    Lucky: [1, 1, 0.751],
    Hot: [3, 3, 0.8],
    Cold: [0, 2, 0.7],
    Best: [9, 10, 0.79],
  };
  const fit = await fitOf(players, asStated);
  const squad = [...untried(4), ...Object.keys(players).map((name) => member(name))];

  it("follow the record and the chance, and settle near-ties", () => {
    const { takers, ifTheyLoseOne } = planTie({ fit, squad });
    expect(takers.us.map(({ player, tier }) => `${player} ${tier}`)).toEqual([
      "Best first",
      "Close first",
      "Hot open",
      "Lucky open",
      ...untried(4).map(({ player }) => `${player} open`),
      "Poor last",
      "Faded last",
      "Cold open",
    ]);
    expect(ifTheyLoseOne.drop).toEqual(["Cold"]);
  });

  it("never put a first choice behind a player with no record, however the list is sorted", () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(squad, { minLength: 7 }), (list) => {
        const { us } = planTie({ fit, squad: list }).takers;
        const firstUntried = us.findIndex(({ taken }) => taken === 0);
        fc.pre(firstUntried >= 0);
        expect(us.findLastIndex(({ tier }) => tier === "first")).toBeLessThan(firstUntried);
      }),
      { seed: 2, numRuns: 5 },
    );
  });

  it("put an unwilling player after the other outfield players, and leave them out first", () => {
    const list = squad
      .with(0, member("Keeper", { role: "keeper" }))
      .with(10, member("Best", { willing: false }));
    const { order, ifTheyLoseOne } = planTie({ fit, squad: list });
    expect([order.slice(-2), ifTheyLoseOne.drop]).toEqual([["Best", "Keeper"], ["Best"]]);
  });

  it("expect the opponents with the most kicks first, and a typed rate by its merit", () => {
    const opponent = squad.with(0, member("Typed", { rate: 0.9 }));
    const five = (opponentOrder) =>
      planTie({ fit, squad: untried(11, 20), opponent, opponentOrder })
        .takers.them.slice(0, 5)
        .map(({ player }) => player);
    expect(five()).toEqual(["Typed", "Close", "Best", "Faded", "Poor"]);
    expect(five("listed")).toEqual(opponent.slice(0, 5).map(({ player }) => player));
  });
});

describe("divisions", () => {
  const squad = untried(11).map((player) => ({ ...player, rate: 0.75 }));
  const win = (us, them) => planTie({ squad, divisions: { us, them } }).win;

  it("put the sides 0.25 apart in logit, whatever the gap", () => {
    const expected = closedForm(logistic(logit(0.75) + 0.125), logistic(logit(0.75) - 0.125));
    const wins = [win(1, 2), win(2, 5), win(3, 1), win(2, 2)].map(({ mean }) => mean);
    expect(wins).toEqual(near([expected, expected, 1 - expected, 0.5], 3));
    expect(win(1, 2).upper - win(1, 2).lower).toBeGreaterThan(0.08);
  });

  it("are whole numbers from 1", () => {
    expect(() => win(0, 1.5)).toThrow(/whole number/);
  });
});
