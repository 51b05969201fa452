import { createRandom, openTraining, pickKicks, rowsWhere } from "@spotkick/core";
import { describe, expect, test } from "vitest";
import { backtestSides, scoutPlayers, scoutTie } from "../src/index.ts";
import { dataOf, pick, SIDES, simulate, times } from "./leagues.ts";

const LEAGUE = simulate().rows;
const shots = (taker, foot, counts) =>
  counts.flatMap((count, k) => times(count, { taker, foot, shot_side: SIDES[k] }));
const member = (player, more = {}) => ({ player, role: "outfield", status: "on", ...more });

describe("shares", () => {
  test.runIf(process.env.CI)(
    "95% intervals cover 93 to 97% of simulated takers' true shares",
    {
      timeout: 60_000,
    },
    () => {
      // The takers of one league share the error in its weight, so it takes many leagues to tell.
      const weights = Array.from({ length: 16 }, (_, league) => [6, 12, 25, 60][league % 4]);
      const covered = weights.flatMap((weight, seed) => {
        const { rows, truth } = simulate({ seed, weight, takers: 300, most: 10 });
        return scoutPlayers(dataOf(rows)).takers.flatMap((taker) =>
          SIDES.map(
            (side, k) =>
              taker[side].lower < truth.get(taker.player)[k] &&
              truth.get(taker.player)[k] < taker[side].upper,
          ),
        );
      });
      const coverage = covered.filter(Boolean).length / covered.length;
      expect(coverage).toBeGreaterThan(0.93);
      expect(coverage).toBeLessThan(0.97);
    },
  );

  test("the weight and the league's shares are recovered, with the feet or without", () => {
    const { rows } = simulate({ weight: 6, takers: 600, most: 30 });
    for (const kicks of [rows, rows.map((row) => ({ ...row, foot: undefined }))]) {
      const { weight, league } = scoutPlayers(dataOf(kicks), { takers: ["Taker 1"] });
      expect(weight.lower).toBeLessThan(6);
      expect(weight.upper).toBeGreaterThan(6);
      expect(weight.upper).toBeLessThan(8);
      expect(Math.abs(league.right.left - 0.5)).toBeLessThan(0.03);
      expect(league.left.right).toBe(league.right.left);
    }
  });

  test("a taker with no kicks gets his foot's shares, and either side even where the centre is wide", () => {
    for (const centre of [0.11, 0.24]) {
      const { rows } = simulate({ league: [0.58 * (1 - centre), centre, 0.42 * (1 - centre)] });
      const squad = [
        member("Lefty", { foot: "left" }),
        member("Righty", { foot: "right" }),
        member("Who"),
      ];
      const { takers, league } = scoutPlayers(dataOf(rows), { squad });
      expect(takers[0].right.mean).toBeCloseTo(league.left.right, 9);
      expect(takers[1].left.mean).toBeCloseTo(league.right.left, 9);
      expect(takers[2].left.mean).toBeCloseTo(0.8 * league.right.left + 0.2 * league.left.left, 9);
      expect(takers.map(({ dive }) => dive)).toEqual(["either", "either", "either"]);
    }
  });

  test("heights are shrunk too", () => {
    const rows = LEAGUE.map((row, kick) => ({ ...row, shot_height: kick % 4 ? "low" : "high" }));
    const high = times(12, {
      taker: "Roof",
      foot: "right",
      shot_side: "left",
      shot_height: "high",
    });
    const { heights } = scoutPlayers(dataOf([...rows, ...high]), { takers: ["Roof"] }).takers[0];
    expect(heights.high.mean).toBeGreaterThan(0.27);
    expect(heights.high.mean).toBeLessThan(0.6);
  });

  test("data with no sides gives the same keys, with nothing about sides", () => {
    const question = { takers: ["Taker 1"] };
    const plain = scoutPlayers(dataOf([{ taker: "Taker 1" }]), question);
    const keysOf = ({ takers }) => Object.keys(takers[0]).sort();
    expect(keysOf(plain)).toEqual(keysOf(scoutPlayers(dataOf(LEAGUE), question)));
    expect([plain.takers[0].left, plain.league, plain.game]).toEqual([null, null, null]);
  });
});

describe("advice", () => {
  test("calls nobody predictable for a lean that is only the league's", () => {
    const { rows } = simulate({ league: [0.8, 0.05, 0.15], weight: 1000 });
    const own = [...shots("Even", "right", [11, 10, 9]), ...shots("Once", "right", [1, 0, 0])];
    const { takers } = scoutPlayers(dataOf([...rows, ...own]), { takers: ["Even", "Once"] });
    expect(takers).toMatchObject([
      { dive: "left", predictable: false },
      { dive: "left", predictable: false },
    ]);
  });

  test("follows a habit to either side and the centre, for both feet, and not one kick", () => {
    const habits = {
      Aa: ["right", 20, 0, 1],
      Bb: ["right", 1, 0, 20],
      Cc: ["left", 20, 0, 1],
      Dd: ["left", 1, 0, 20],
      Ee: ["right", 2, 20, 2],
      Ff: ["right", 1, 0, 0],
    };
    const rows = Object.entries(habits).flatMap(([name, [foot, ...counts]]) =>
      shots(name, foot, counts),
    );
    const { takers } = scoutPlayers(dataOf([...LEAGUE, ...rows]), { takers: Object.keys(habits) });
    expect(takers.map(({ dive }) => dive)).toEqual([
      "left",
      "right",
      "left",
      "right",
      "centre",
      "either",
    ]);
    expect(takers.map(({ predictable }) => predictable)).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
    // By hand: the reference's goals under a dive to the natural side, against the game's value.
    const { left, centre, right, saves } = takers[0];
    const conceded = (146 / 232) * left.mean + (55 / 64) * centre.mean + (149 / 156) * right.mean;
    expect(Math.abs(saves.mean - 100 * (0.7748 - conceded))).toBeLessThan(1);
  });

  test("against an unknown foot is as sure as the likelier foot allows", () => {
    const saves = (foot) =>
      scoutPlayers(dataOf([...LEAGUE, ...shots("Aa", foot, [10, 5, 35])]), { takers: ["Aa"] })
        .takers[0].saves.mean;
    expect(saves(undefined)).toBeGreaterThan(saves("left"));
    expect(saves(undefined)).toBeLessThan(saves("right") - 1);
  });

  test("reads a keeper who favours one side of the goal, and one who follows the foot", () => {
    const random = createRandom("dives");
    const dives = LEAGUE.map((row, kick) => {
      const keeper = `Keeper ${kick % 20}`;
      const natural = pick(random, row.foot === "right" ? [0.5, 0.05, 0.45] : [0.45, 0.05, 0.5]);
      const habit = { "Keeper 0": "left", "Keeper 1": row.foot === "right" ? "left" : "right" }[
        keeper
      ];
      const dive = habit ?? natural;
      return { ...row, keeper, dive, saved: random() < (dive === row.shot_side ? 0.4 : 0.06) };
    });
    const squad = [member("R", { foot: "right" }), member("L", { foot: "left" })];
    const aimsAt = (keeper) =>
      scoutTie(dataOf(dives), { squad, opponent: [member(keeper, { role: "keeper" })] }).aims.map(
        ({ shoot }) => shoot,
      );
    expect(aimsAt("Keeper 0")).toEqual(["right", "right"]);
    expect(aimsAt("Keeper 1")).toEqual(["right", "left"]);
    expect(aimsAt("Nobody Known")).toEqual(["either", "either"]);
  });
});

describe("a tie", () => {
  const data = dataOf([
    ...LEAGUE,
    ...shots("Rightly", "right", [7, 0, 0]),
    ...shots("Twain", "left", [12, 0, 0]),
    ...shots("Twain", "right", [11, 0, 0]),
  ]);

  test("trusts the kicks over a squad's foot, and warns of that and of a shared number", () => {
    const { card, warnings } = scoutTie(data, {
      squad: [],
      opponent: [member("Rightly", { foot: "left", number: 8 }), member("Twain", { number: 8 })],
    });
    expect(card).toMatchObject([
      { foot: "right", bothFeet: false },
      { bothFeet: true, dive: "left" },
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/Rightly is left-footed/),
      expect.stringMatching(/both have number 8/),
    ]);
  });

  test("never sends a predictable taker to his usual side", () => {
    const dives = LEAGUE.slice(0, 60).map((row, kick) => ({
      ...row,
      keeper: "Diver",
      dive: "left",
      saved: row.shot_side === "left" && kick % 3 === 0,
    }));
    const { aims } = scoutTie(
      dataOf([...LEAGUE, ...dives, ...shots("Samey", "right", [0, 0, 20])]),
      {
        squad: [member("Samey"), member("Fresh")],
        opponent: [member("Diver", { role: "keeper" })],
      },
    );
    expect(aims.map(({ shoot }) => shoot)).toEqual(["either", "right"]);
  });
});

describe("training", () => {
  const data = dataOf(LEAGUE);
  const names = Array.from({ length: 10 }, (_, index) => `Junior ${index}`);
  const scout = (rows, weight) =>
    scoutPlayers(data, {
      takers: ["Junior 0"],
      training: openTraining(dataOf(rows), data, weight).training,
    });

  test("a drill that sends everyone to one corner says little, and nothing of the league", () => {
    const { takers, league } = scout(names.flatMap((name) => shots(name, "right", [0, 0, 40])));
    expect(league).toEqual(scoutPlayers(data, { takers: ["Taker 1"] }).league);
    expect(takers[0]).toMatchObject({ dive: "either", kicks: 0, trainingCounts: { right: 40 } });
    expect(Math.abs(takers[0].right.mean - league.right.right)).toBeLessThan(0.04);
  });

  test("one team-mate's habit changes nothing", () => {
    const own = shots("Junior 0", "right", [62, 0, 58]);
    expect(scout([...own, ...shots("Junior 1", "right", [0, 0, 120])]).takers[0].left).toEqual(
      scout(own).takers[0].left,
    );
  });

  test("a player's own habit counts at its weight, and is not what an opponent can see", () => {
    const rows = names.flatMap((name, index) =>
      shots(name, "right", index ? [20, 6, 14] : [0, 0, 40]),
    );
    const [none, quarter, whole] = [0, undefined, 1].map((weight) => scout(rows, weight));
    const { median } = quarter.weight;
    const usual = quarter.league.right.right;
    expect(none.takers[0].right.mean).toBeCloseTo(usual, 9);
    expect(quarter.takers[0].right.mean).toBeCloseTo((median * usual + 10) / (median + 10), 1);
    expect(whole.takers[0].right.mean).toBeGreaterThan(quarter.takers[0].right.mean + 0.1);
    expect(whole.takers[0]).toMatchObject({ dive: "right", predictable: false });
  });
});

describe("the backtest", () => {
  function backtest(rows) {
    const data = dataOf(rows);
    const seasons = [2019, 2020, 2021].map((season) => ({
      holds: (kick) => rows[kick].season === season,
      earlier: () =>
        pickKicks(
          data,
          rowsWhere(rows.length, (kick) => rows[kick].season < season),
        ),
    }));
    return backtestSides(data, seasons);
  }

  test("gains where takers have habits, and loses next to nothing where they have none", () => {
    const habits = backtest(simulate({ weight: 4, most: 25 }).rows);
    expect(habits.foot - habits.logLoss).toBeGreaterThan(2 * habits.se.foot);
    const none = backtest(simulate({ weight: Infinity, most: 25 }).rows);
    expect(Math.abs(none.logLoss - none.foot)).toBeLessThan(0.003);
  });

  test("sees nothing of the season that it forecasts", () => {
    const rows = [
      ...LEAGUE.filter(({ season }) => season < 2019),
      ...shots("New", "right", [0, 30, 0]).map((row) => ({ ...row, season: 2019 })),
    ];
    expect(backtest(rows)).toMatchObject({ n: 30, accuracy: 0 });
  });
});
