import { mean } from "@spotkick/core/math";
import { expect, test } from "vitest";
import { callsFor, scoutTie } from "../src/index.ts";
import { dataOf, SIDES, simulate, times } from "./leagues.ts";

const habit = times(40, { taker: "Habit", foot: "right", shot_side: "left" });
const data = dataOf([...simulate({ takers: 40 }).rows, ...habit]);
const member = (player, more = {}) => ({ player, role: "outfield", status: "on", ...more });
const side = (name) =>
  Array.from({ length: 20 }, (_, i) => member(`${name} ${"abcdefghijklmnopqrst"[i].repeat(5)}`));
const tie = { squad: side("Ours"), opponent: side("Theirs") };
const scouted = scoutTie(data, tie);
const callsOf = ({ card }) => Object.fromEntries(card.map(({ player, call }) => [player, call]));

// The equilibrium of the reference table, as natural side, centre and other side.
test.each([
  ["dive", "right", [0.4833, 0.0469, 0.4698]],
  ["shot", "right", [0.5213, 0.1101, 0.3686]],
  ["shot", "left", [0.3686, 0.1101, 0.5213]],
])(
  "over many ties the lots for a %s, %s foot, have the equilibrium's odds",
  (choice, foot, odds) => {
    const calls = Array.from({ length: 5000 }, (_, tie) =>
      callsFor({ ...scouted.lots, tie: String(tie) }, choice, { lot: "A", foot }, "either"),
    );
    const share = (holds) => mean(calls.map((each) => Number(holds(each))));
    // Three standard errors are 0.021.
    SIDES.forEach((side, k) => {
      expect(Math.abs(share(({ call }) => call === side) - odds[k])).toBeLessThan(0.021);
    });
    const byChance = odds.reduce((total, chance) => total + chance ** 2, 0);
    expect(Math.abs(share(({ call, secondCall }) => call === secondCall) - byChance)).toBeLessThan(
      0.021,
    );
  },
);

test("the lots repeat for one tie, however its lists are sorted, and differ for another", () => {
  const resorted = tie.opponent.toReversed().with(0, { ...tie.opponent.at(-1), status: "bench" });
  expect(callsOf(scoutTie(data, { ...tie, opponent: resorted }))).toEqual(callsOf(scouted));
  expect(callsOf(scoutTie(data, { ...tie, squad: side("Others") }))).not.toEqual(callsOf(scouted));
});

test("evidence comes before a lot, the coach before both, and the likely five lead", () => {
  const cardOf = (more) =>
    scoutTie(data, {
      ...tie,
      opponent: [member("Unknown"), member("Habit", more)],
      likelyFive: ["Habit"],
    }).card;
  expect(cardOf()).toMatchObject([
    { player: "Habit", call: "left", secondCall: "left", drawn: false },
    { player: "Unknown", drawn: true },
  ]);
  expect(cardOf({ keeperGoes: "left" })[0]).toMatchObject({ call: "right", byCoach: true });
});
