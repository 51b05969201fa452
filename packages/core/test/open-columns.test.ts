import { describe, expect, test } from "vitest";
import { createRandom, datasetFromKicks, kickMatchups, matchupValue } from "../src/index.ts";
import { drawNormal, logistic, mean, summarizeSample } from "../src/math.ts";
import { runnerOf } from "./toy.ts";

const KICKS = 3000;
const random = createRandom("open columns");
const rows = Array.from({ length: KICKS }, (_, kick) => kick);
const labels = (values, pick) => ({ values, index: Int32Array.from(rows, pick) });
const ids = Array.from({ length: 100 }, (_, row) => `T${row}`);
const data = datasetFromKicks(
  {
    taker: Int32Array.from(rows, (kick) => kick % 100),
    outcome: Uint8Array.from(rows, () => Number(random() < 0.7)),
    shootout: Uint8Array.from(rows, (kick) => Number(kick % 3 === 0)),
    season: Float64Array.from(rows, (kick) => 2000 + Math.floor(kick / 500)),
    columns: {
      foot: labels(["left", "right"], (kick) => Number(kick % 4 > 0)),
      age: Float64Array.from(rows, (kick) => 18 + (kick % 20) + Math.floor(kick / 500)),
      pitch: labels(["wet", "dry"], () => Number(random() < 0.51)),
      snow: labels(["no", "yes"], () => Number(random() < 0.04)),
      wind: Float64Array.from(rows, () => drawNormal(random)),
      gust: Float64Array.from(rows, (kick) => Math.sin(kick * kick)),
    },
  },
  { id: ids, name: ids },
);

/** A plugin with only the three required methods, whose logit is known but for a common shift. */
function fitOf(logitOf, fitted = data) {
  const chance = (matchup, shift = 0) =>
    logistic(shift + logitOf((name) => matchupValue(matchup, name)));
  const model = {
    id: "known",
    fit: () => ({ state: {} }),
    predict: (_, matchups) => matchups.map((matchup) => chance(matchup)),
    posterior: (_, matchups) => ({
      draw(stream) {
        const shift = 0.1 * drawNormal(stream);
        return matchups.map((matchup) => chance(matchup, shift));
      },
    }),
  };
  return runnerOf(model).fit("known", fitted);
}

const kicks = rows.map(kickMatchups(data));

test("an open label is averaged over the kicks, and one that is given is not", async () => {
  const fit = await fitOf((cell) => (cell("pitch") === "dry" ? 1.7 : 0));
  const [open, wet] = fit.predict([{ taker: "T1" }, { taker: "T1", columns: { pitch: "wet" } }]);
  expect(open).toBeCloseTo(mean(fit.predict(kicks)), 10);
  expect(wet).toBe(0.5);
  expect(fit.conditions()).toEqual({ held: {}, own: [], keepersOwn: [], averaged: ["pitch"] });
});

test("many values of several columns give the mean and interval of the whole average", async () => {
  const logitOf = (cell) =>
    (cell("foot") === "left" ? 1.5 : 0) + (cell("pitch") === "dry") - 0.6 * cell("wind") ** 2;
  const fit = await fitOf(logitOf);
  const exact = (foot, shift) =>
    mean(
      kicks.map(({ columns }) => logistic(shift + logitOf((name) => ({ ...columns, foot })[name]))),
    );
  const [left] = fit.summarize([{ taker: "T0" }]);
  expect(Math.abs(left.mean - exact("left", 0))).toBeLessThan(0.003);
  expect(Math.abs(left.upper - exact("left", 0.196))).toBeLessThan(0.004);
  expect(
    Math.abs(summarizeSample(fit.draws([{ taker: "T1" }], 2000)[0]).mean - exact("right", 0)),
  ).toBeLessThan(0.003);
});

test.each([
  ["in shootouts", (cell) => cell("shootout") * cell("wind")],
  ["to named takers", (cell) => Boolean(cell("taker")) * cell("wind")],
  [
    "to named takers, beside another",
    (cell) => Boolean(cell("taker")) * cell("wind") + 0.3 * cell("gust"),
  ],
])("a column that matters only %s is averaged well", async (_, logitOf) => {
  const fit = await fitOf((cell) => 0.8 + 0.7 * logitOf(cell));
  const question = { taker: "T1", shootout: true };
  const exact = mean(fit.predict(kicks.map((kick) => ({ ...kick, ...question }))));
  expect(Math.abs(fit.predict([question])[0] - exact)).toBeLessThan(0.008);
});

test("a taker keeps their foot and latest age, and a newcomer's are averaged", async () => {
  const fit = await fitOf((cell) => (cell("foot") === "left" ? 1 : 0) - 0.05 * cell("age"));
  expect(fit.conditions({ taker: "T4" }).held).toEqual({ foot: "left", age: 27 });
  const [own, newcomer] = fit.predict([{ taker: "T4" }, { taker: "new" }]);
  expect(own).toBeCloseTo(logistic(1 - 0.05 * 27), 12);
  // The weights are found by iteration, so they are not exact to the last digit.
  expect(newcomer).toBeCloseTo(mean(fit.predict(kicks)), 7);
});

test("a rare flag does not pass for a taker's own", async () => {
  const fit = await fitOf((cell) => (cell("snow") === "yes" ? -3 : 1));
  expect(fit.conditions({ taker: "T4" }).averaged).toEqual(["snow"]);
});

test("a blank in a logged kick is left to the model", async () => {
  const fit = await fitOf((cell) => (cell("pitch") ? Number(cell("pitch") === "dry") + 1 : 0));
  expect(fit.predict([{ taker: "T1", logged: true }])[0]).toBe(0.5);
});

describe("a column of the keepers", () => {
  const names = ids.slice(0, 20).map((id) => `Keeper ${id}`);
  const keeper = Int32Array.from(rows, (kick) => Math.floor(kick / 150));

  /** Twenty keepers face 150 kicks each. Reach is the keeper's, and rain is the day's. */
  function fitWith(dayOf, takers = data.takers, taker = data.kicks.taker) {
    const date = Float64Array.from(rows, dayOf);
    const columns = {
      reach: Float64Array.from(keeper, (row) => row % 2),
      rain: date.map((day) => Number(createRandom("rain", day)() < 0.5)),
    };
    const kicks = { ...data.kicks, taker, keeper, date, columns };
    return fitOf(
      (cell) => 1 - cell("reach") + 1e-6 * cell("rain"),
      datasetFromKicks(kicks, takers, { id: names, name: names }),
    );
  }
  const fiveMatchesEach = (kick) => Math.floor(kick / 30);

  test("is held for a named keeper, but the weather of their matches is not", async () => {
    const fit = await fitWith(fiveMatchesEach);
    const chances = fit.predict([{ keeper: names[0] }, { keeper: names[1] }, {}]);
    expect([...chances]).toEqual(
      [logistic(1), 0.5, (logistic(1) + 0.5) / 2].map((chance) => expect.closeTo(chance, 5)),
    );
    expect(fit.conditions({ keeper: names[1] })).toMatchObject({
      held: { reach: 1 },
      averaged: ["rain"],
    });
    expect(fit.sees("keeper")).toBe(true);
  });

  test("is found even if every kick has another taker", async () => {
    const takers = Array.from(rows, String);
    const fit = await fitWith(fiveMatchesEach, { id: takers, name: takers }, Int32Array.from(rows));
    expect(fit.conditions().keepersOwn).toEqual(["reach"]);
  });

  test("is not claimed from a few matches, in which it may stay the same by luck", async () => {
    const fit = await fitWith((kick) => (kick < 75 ? 99 : keeper[kick]));
    expect(fit.conditions().keepersOwn).toEqual([]);
  });
});
