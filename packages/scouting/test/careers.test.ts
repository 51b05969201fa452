import { createRandom, openTraining } from "@spotkick/core";
import { mean } from "@spotkick/core/math";
import { describe, expect, test } from "vitest";
import { scoutPlayers } from "../src/index.ts";
import { dataOf, SIDES, times } from "./leagues.ts";

describe("form", () => {
  /** The verdicts on simulated careers, where `chanceAt` gives each kick's circumstances and chance. */
  function verdicts(kicks, chanceAt, players = 1000) {
    const random = createRandom("form", kicks);
    const rows = Array.from({ length: players * kicks }, (_, row) => {
      const { chance, ...kick } = chanceAt(row % kicks);
      return {
        taker: `Taker ${Math.floor(row / kicks)}`,
        day: row % kicks,
        saved: random() > chance,
        ...kick,
      };
    });
    const { takers } = scoutPlayers(dataOf(rows));
    return (...wanted) => mean(takers.map(({ trend }) => Number(wanted.includes(trend.verdict))));
  }

  test.each([12, 40, 120])(
    "changes in at most one of twenty steady careers of %i kicks",
    (kicks) => {
      expect(verdicts(kicks, () => ({ chance: 0.76 }))("better", "worse")).toBeLessThan(0.05);
    },
  );

  test("mostly finds a fall from 85% to 55% over 40 kicks each", () => {
    expect(verdicts(80, (kick) => ({ chance: kick < 40 ? 0.85 : 0.55 }))("worse")).toBeGreaterThan(
      0.6,
    );
  });

  test("does not take a run of shootouts for a slump", () => {
    const shootout = (kick) => kick >= 50 || kick % 10 === 0;
    const share = verdicts(
      80,
      (kick) => ({ shootout: shootout(kick), chance: shootout(kick) ? 0.5 : 0.9 }),
      400,
    );
    expect(share("better", "worse")).toBeLessThan(0.05);
  });

  test("is Fisher's exact test, never parts a season, and is reversed for a keeper", () => {
    const season = (year, goals, saves) =>
      [...times(goals, {}), ...times(saves, { saved: true })].map((kick) => ({
        ...kick,
        taker: "A",
        keeper: "K",
        season: year,
      }));
    const { takers, keepers } = scoutPlayers(
      dataOf([...season(2019, 17, 3), ...season(2020, 9, 11)]),
    );
    // 2 * phyper(9, 26, 14, 20)
    expect(takers[0].trend).toEqual({
      verdict: "worse",
      recent: { taken: 20, scored: 9 },
      earlier: { taken: 20, scored: 17 },
      p: expect.closeTo(0.0187011, 6),
    });
    expect(keepers[0].trend.verdict).toBe("better");
    expect(scoutPlayers(dataOf(season(2020, 20, 20))).takers[0].trend.verdict).toBe("unknown");
  });
});

describe("the goal map", () => {
  const zone = (shot_side, shot_height, goals, saves, keeper = "Other") =>
    [...times(goals, {}), ...times(saves, { saved: true })].map((kick) => ({
      ...kick,
      taker: "A",
      keeper,
      shot_side,
      shot_height,
    }));
  const rows = [
    ...SIDES.flatMap((side) => zone(side, "low", 700, 300)),
    ...zone("left", "high", 950, 50),
    ...zone("right", "high", 0, 1),
    ...times(500, {
      taker: "A",
      keeper: "Wall",
      shot_side: "left",
      shot_height: "low",
      missed: true,
    }),
    ...zone("left", "low", 4, 6, "Wall"),
  ];
  const { goalMap, keepers } = scoutPlayers(dataOf(rows), { keepers: ["Wall"] });

  test("follows a full zone, leaves misses out, and pools a thin one", () => {
    expect(goalMap.left.low).toMatchObject({
      kicks: 1010,
      goals: 704,
      mean: expect.closeTo(0.7, 2),
    });
    expect(goalMap.right.high.mean).toBeGreaterThan(0.8);
    expect(goalMap.right.high.upper - goalMap.right.high.lower).toBeGreaterThan(0.2);
  });

  test("gives a keeper's goals prevented", () => {
    expect(keepers[0].goalsPrevented).toBeCloseTo(10 * goalMap.left.low.mean - 4, 12);
  });
});

test("a keeper's dives in training move their shares, even with none in a match", () => {
  const dives = (keeper, counts) =>
    counts.flatMap((count, k) =>
      times(count, { taker: "A", foot: "right", keeper, dive: SIDES[k] }),
    );
  const matches = dataOf([...dives("First", [24, 2, 24]), ...dives("Second", [24, 2, 24])]);
  const { training } = openTraining(dataOf(dives("Youngster", [153, 7, 40])), matches);
  const [{ left, trainingCounts }] = scoutPlayers(matches, {
    training,
    keepers: ["Youngster"],
  }).keepers;
  // 50 kicks' worth at 76.5%, against a league at 48% that is worth some tens of kicks.
  expect(left.mean).toBeGreaterThan(0.6);
  expect(left.mean).toBeLessThan(0.765);
  expect(trainingCounts).toEqual({ left: 153, centre: 7, right: 40 });
});
