import { createRandom } from "@spotkick/core";
import { describe, expect, test } from "vitest";
import { file, json, refusal, spotkick } from "./spotkick.ts";

const names = (team) =>
  [
    "Archer",
    "Baker",
    "Cooper",
    "Draper",
    "Farmer",
    "Glover",
    "Hunter",
    "Joiner",
    "Mason",
    "Porter",
    "Weaver",
  ].map((name) => `${team} ${name}`);
const [OURS, THEIRS] = [names("Red"), names("Blue")];
const random = createRandom("training");
const kicks = (taker, taken, scored) =>
  Array.from({ length: taken }, (_, kick) => `${taker},${kick < scored ? "goal" : "saved"}`);
const log = (name, rows) => file(name, ["taker,outcome", ...rows].join("\n"));

// Simulated. Red Weaver has no kick in a match.
const league = Array.from({ length: 60 }, (_, index) =>
  kicks(`Other ${index}`, 12, 5 + Math.floor(8 * random())),
);
const matches = log(
  "matches.csv",
  [...league, ...[...OURS.slice(0, 10), ...THEIRS].map((name) => kicks(name, 4, 3))].flat(),
);
const squads = [
  "--squad",
  file("us.csv", ["player", ...OURS].join("\n")),
  "--opponent",
  file("them.csv", ["player", ...THEIRS].join("\n")),
];
const alike = log(
  "alike.csv",
  OURS.flatMap((name) => kicks(name, 40, 37)),
);
const unlike = log(
  "unlike.csv",
  OURS.flatMap((name) => kicks(name, 40, { "Red Archer": 22, "Red Weaver": 40 }[name] ?? 35)),
);
const predict = (name, ...flags) => json("predict", matches, "--taker", name, ...flags);

describe("kicks from training", () => {
  test("do not lift the team, however easy they were, and stay out of the match records", () => {
    const [before, after] = [[], ["--training", alike]].map((flags) =>
      json("plan", matches, ...squads, ...flags),
    );
    expect(Math.abs(after.win.mean - before.win.mean)).toBeLessThan(0.003);
    const taker = (plan, name) => plan.takers.us.find(({ player }) => player === name);
    expect(taker(after, "Red Baker")).toMatchObject({
      taken: 4,
      scored: 3,
      trainingRecord: { taken: 40, scored: 37 },
    });
    expect(taker(before, "Red Baker").trainingRecord).toBeNull();
  });

  test("do not lift the team where weaker club-mates are in the file", () => {
    const club = log(
      "club.csv",
      [
        ...OURS.map((name) => kicks(name, 44, 40)),
        ...names("Youth").map((name) => kicks(name, 44, 28)),
      ].flat(),
    );
    const [before, after] = [[], ["--training", club]].map(
      (flags) => json("plan", matches, ...squads, ...flags).win.mean,
    );
    expect(Math.abs(after - before)).toBeLessThan(0.003);
  });

  test("may all be goals, and undated ones are named when a date is needed", () => {
    const drill = log(
      "drill.csv",
      OURS.flatMap((name) => kicks(name, 40, 40)),
    );
    expect(predict("Red Archer", "--training", drill).mean).toBeCloseTo(
      predict("Red Archer").mean,
      6,
    );
    const dated = ["rank", "bundled:wyscout", "--as-of", "2018-01-01", "--training", drill];
    expect(refusal(...dated)).toMatch(/training kicks have no date or season/);
    expect(spotkick(...dated, "--training-weight", "0").status).toBe(0);
  });

  test("order our takers, also one with no kick in a match", () => {
    const { order } = json("plan", matches, ...squads, "--training", unlike);
    // First choices lead the five.
    expect([order[4], order.at(-1)]).toEqual(["Red Weaver", "Red Archer"]);
  });

  test("let a squad be ranked alone, with those who have only trained", () => {
    const list = file("few.csv", "player\nRed Archer\nRed Weaver\nNo Kicks");
    const { players, unranked } = json("rank", matches, "--squad", list, "--training", unlike);
    expect(players).toMatchObject([
      { rank: 1, player: "Red Weaver", taken: 0 },
      { rank: 2, player: "Red Archer" },
    ]);
    expect([players[0].pBest + players[1].pBest, unranked]).toEqual([
      expect.closeTo(1, 9),
      ["No Kicks"],
    ]);
  });

  test("count as the closed form says, where the others fix the level", () => {
    // Under Beta(30, 10) and 3 of 4 he is at 33/44. The others score just that, so 100 kicks at a quarter add 15 goals of 25.
    const others = Array.from({ length: 40 }, (_, index) => `Junior ${index},400,300`);
    const totals = file(
      "totals.csv",
      ["player,taken,scored", "Red Archer,100,60", ...others].join("\n"),
    );
    const { mean, sd } = predict("Red Archer", "--prior", "30,10", "--training", totals);
    expect(Math.abs(mean - 48 / 69)).toBeLessThan(0.005);
    expect(Math.abs(sd - Math.sqrt((48 * 21) / 69 ** 2 / 70))).toBeLessThan(0.003);
  });

  test.each(["crossed", "hb-informed"])(
    "move only those who took them, by their weight, under %s",
    (model) => {
      const at = (name, ...flags) => predict(name, "--model", model, ...flags).mean;
      const [none, quarter, whole] = ["0", "0.25", "1"].map((weight) =>
        at("Red Archer", "--training", unlike, "--training-weight", weight),
      );
      expect(none).toBe(at("Blue Archer"));
      expect(at("Blue Archer", "--training", unlike)).toBe(none);
      expect(at("Red Archer", "--training", unlike)).toBe(quarter);
      expect(quarter).toBeLessThan(none - 0.02);
      expect(whole).toBeLessThan(quarter - 0.02);
    },
  );

  test("are kept in a saved fit, and shown apart in a ranking", () => {
    spotkick("fit", matches, "--training", unlike, "--out", "trained.json");
    const { players } = json("rank", "trained.json");
    expect(players).toEqual(json("rank", matches, "--training", unlike).players);
    expect(players.find(({ player }) => player === "Red Archer")).toMatchObject({
      taken: 4,
      trainingRecord: { scored: 22 },
    });
    expect(spotkick("rank", "trained.json", "--format", "md").stdout).toMatch(
      /Red Archer \| 3\/4 \| 22\/40/,
    );
  });

  test("under a name that nearly matches are not joined in silence", () => {
    const { stderr } = spotkick(
      "rank",
      matches,
      "--training",
      log("typo.csv", kicks("Red Archr", 4, 4)),
    );
    expect(stderr).toMatch(/"Red Archr" were not linked.*"Red Archer"/);
    expect(refusal("rank", matches, "--training-weight", "0.5")).toMatch(/no kicks from training/);
  });
});
