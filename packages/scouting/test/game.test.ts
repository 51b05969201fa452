import { createRandom } from "@spotkick/core";
import { expect, test } from "vitest";
import { scoutPlayers, solveGame } from "../src/index.ts";
import { dataOf, SIDES, simulate, times } from "./leagues.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 4));

test("Palacios-Huerta's (2003) game has his equilibrium", () => {
  const { value, taker, keeper } = solveGame([
    [0.583, 0.9497],
    [0.9291, 0.6992],
  ]);
  expect([value, taker[0], keeper[0]]).toEqual(near([0.7957, 0.3854, 0.4199]));
});

test("without dives, the game is that of the 856 reference kicks", () => {
  const { game } = scoutPlayers(dataOf(simulate({ takers: 5 }).rows));
  expect(game.value).toBeCloseTo(0.7748, 4);
  expect(Object.values(game.taker)).toEqual(near([0.5213, 0.1101, 0.3686]));
  expect(Object.values(game.keeper)).toEqual(near([0.4833, 0.0469, 0.4698]));
  expect(game.posterior.value.lower).toBeLessThan(0.77);
  expect(game.posterior.value.upper).toBeGreaterThan(0.78);
});

test("the data's own duels take over, counted by the taker's natural side", () => {
  // Left-footers, who never score to their right when the keeper goes there.
  const rows = SIDES.flatMap((shot_side) =>
    SIDES.flatMap((dive) =>
      times(400, {
        taker: "A",
        foot: "left",
        shot_side,
        dive,
        saved: shot_side === "right" && dive === "right",
      }),
    ),
  );
  const { goals, duels } = scoutPlayers(dataOf(rows)).game;
  expect(duels).toBe(3600);
  expect(goals.natural.natural).toBeLessThan(0.05);
  expect(goals.other.other).toBeGreaterThan(0.95);
});

test("neither player can gain by leaving the equilibrium of any table, ties included", () => {
  const random = createRandom("games");
  for (let trial = 0; trial < 500; trial++) {
    const [shots, dives] = [0, 1].map(() => 1 + Math.floor(4 * random()));
    const cell = () => (trial % 2 ? random() : Math.floor(3 * random()) / 2);
    const goals = Array.from({ length: shots }, () => Array.from({ length: dives }, cell));
    const { value, taker, keeper } = solveGame(goals);
    const dot = (a, b) => a.reduce((total, x, i) => total + x * b[i], 0);
    const byDive = keeper.map((_, dive) =>
      dot(
        taker,
        goals.map((row) => row[dive]),
      ),
    );
    expect(Math.max(...goals.map((row) => dot(row, keeper)))).toBeCloseTo(value, 9);
    expect(Math.min(...byDive)).toBeCloseTo(value, 9);
  }
  expect(() => solveGame([[0.5, 2]])).toThrow(/table of chances/);
});
