// What a coach is told under default settings, on the small and partial data that clubs hold.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, createRunner, pickKicks } from "@spotkick/core";
import { readDataset } from "@spotkick/data";
import { hbPlugin } from "@spotkick/models-hb";
import { beforeAll, describe, expect, test } from "vitest";
import expected from "./fixtures/expected-takers.json" with { type: "json" };
import { file, json, REAL_DATA, refusal, scratch, spotkick } from "./spotkick.ts";

const HEADER = "taker,keeper,competition,season,shootout,outcome\n";

/** Simulated kicks, as lines of a file. */
function simulated(count, { competition = "League", rate = 0.78, shootout = 0, name = "" } = {}) {
  const random = createRandom("defaults", competition, shootout);
  return Array.from({ length: count }, (_, kick) => {
    const [taker, keeper] = [count / 5, 12].map((players) => Math.floor(players * random() ** 2));
    const outcome = random() < rate ? "goal" : "saved";
    return `${name}Taker ${taker},${name}Keeper ${keeper},${competition},${2018 + (kick % 3)},${shootout},${outcome}\n`;
  }).join("");
}

const star = Array.from(
  { length: 32 },
  (_, kick) => `Star,Keeper ${kick % 9},League,2018,0,${kick < 28 ? "goal" : "saved"}\n`,
).join("");
const league = star + simulated(300);
const kicks = file(
  "kicks.csv",
  HEADER + league + simulated(300, { competition: "Cup", rate: 0.6, shootout: 1 }),
);
const meansOf = ({ players }) => new Map(players.map(({ player, mean }) => [player, mean]));

describe("the default model", () => {
  test("gives rank, predict and plan one answer", () => {
    const ranking = json("rank", kicks, "--shootout");
    const prediction = json("predict", kicks, "--taker", "Star", "--shootout");
    const squad = file("star.csv", "player\nStar\n");
    const plan = json("plan", kicks, "--squad", squad, "--opponent", squad, "--players", "1,1");
    expect([ranking.model, prediction.model, plan.model]).toEqual(Array(3).fill("crossed"));
    expect(prediction.mean).toBeCloseTo(meansOf(ranking).get("Star"), 10);
    expect(plan.takers.us[0].mean).toBeCloseTo(prediction.mean, 10);
    expect(json("rank").model).toBe("hb-informed");
  });

  test("has a beta prior where a plot or an option needs one", () => {
    const contour = ["--plot", "contour.svg", "--plot-kind", "contour"];
    expect(json("rank", kicks, ...contour).model).toBe("hb-informed");
    json("fit", kicks, "--out", "crossed.json");
    expect(json("rank", "crossed.json", ...contour).model).toBe("hb-informed");
    expect(json("rank", kicks, "--prior", "30,10").model).toBe("eb");
  });

  test.each([
    ["totals", "player,taken,scored\nOne,1,1\nNought,1,0\nA,9,9\nB,8,8\nC,4,1\nD,4,4\n"],
    [
      "kicks",
      `taker,outcome\nOne,goal\nNought,saved\n${"A,goal\nB,goal\n".repeat(9)}${"C,saved\n".repeat(3)}`,
    ],
  ])("does not make much of one kick among a few %s", (layout, text) => {
    const means = meansOf(json("rank", file(`few-${layout}.csv`, text)));
    expect(means.get("One") - means.get("Nought")).toBeLessThan(0.15);
    expect(means.get("Nought")).toBeGreaterThan(0.6);
  });
});

describe("hb-informed", () => {
  test.for(Object.entries(expected).filter(([, { bbbr }]) => bbbr))(
    "has the posterior of Stan's bbbr on %s",
    ([name, { bbbr }], { skip }) => {
      const isBundled = name.startsWith("papers/");
      skip(!isBundled && !REAL_DATA);
      const files = isBundled ? [] : [join(REAL_DATA, "data", name)];
      const { players } = json("rank", ...files);
      for (const [player, summary] of Object.entries(bbbr.players)) {
        const ours = players.find((row) => row.player === player);
        for (const key of ["mean", "lower", "upper"]) {
          expect(Math.abs(ours[key] - summary[key]), `${player} ${key}`).toBeLessThan(0.002);
        }
      }
      const [row] = json("compare", ...files, "--models", "hb-informed", "--only", "looic").models;
      expect(Math.abs(row.elpdLoo - bbbr.elpd_loo)).toBeLessThan(0.1);
    },
  );

  test.skipIf(!REAL_DATA).each([
    [30, 100, 1622, 0.5472],
    [100, 100, 2339, 0.551],
    [400, 400, 695, 0.5418],
  ])(
    "forecasts from %i Bundesliga kicks as the reference does",
    async (size, step, count, loss) => {
      const bytes = readFileSync(join(REAL_DATA, "data/real/bundesliga-kicks.csv"));
      const { data } = await readDataset([{ name: "kicks.csv", bytes }]);
      const runner = createRunner([hbPlugin]);
      const { date } = data.kicks;
      const byDate = [...date.keys()].sort((a, b) => date[a] - date[b]);
      const window = (from, length) => pickKicks(data, byDate.slice(from, from + length));
      const losses = [];
      for (let from = 0; from + size + 100 <= data.kicks.taker.length; from += step) {
        const fit = await runner.fit("hb-informed", window(from, size));
        const { takers, kicks } = window(from + size, 100);
        kicks.taker.forEach((row, kick) => {
          if (!fit.record.data.takers.id.includes(takers.id[row])) return;
          const [chance] = fit.predict([{ taker: takers.id[row] }]);
          losses.push(-Math.log(kicks.outcome[kick] === 1 ? chance : 1 - chance));
        });
      }
      expect(losses.length).toBe(count);
      expect(Math.abs(losses.reduce((a, b) => a + b) / count - loss)).toBeLessThan(0.001);
    },
  );
});

describe("a feed that leaves out failures", () => {
  const feed = (count, settings) =>
    simulated(count, { competition: "Friendlies", rate: 1, name: "Other ", ...settings });
  let before = new Map();
  beforeAll(() => {
    before = meansOf(json("rank", file("before.csv", HEADER + league)));
  });

  const feeds = [
    ["a competition of goals alone", feed(248), /Friendlies \(248 goals from 248 kicks\)/],
    ["a few of its failures", feed(248, { rate: 0.97 }), /Friendlies/],
    [
      "many small cups",
      Array.from({ length: 17 }, (_, cup) =>
        feed(15, { competition: `Cup ${cup}`, name: `Other ${cup} ` }),
      ).join(""),
      /Cup \d+ \(15 goals.* and 14 more/,
    ],
    ["a small one", feed(25), /Friendlies \(25 goals/],
    [
      "one season",
      feed(200, { competition: "League" }).replace(/,20\d\d,/g, ",2021,"),
      /League, season 2021/,
    ],
    ["its shootouts", feed(100, { competition: "Cup", shootout: 1 }), /Cup, shootouts/],
  ];

  test.each(process.env.CI ? feeds : feeds.slice(0, 1))(
    "moves nobody else: %s",
    (_, extra, named) => {
      const after = json("rank", file("after.csv", HEADER + league + extra));
      expect(before.size).toBeGreaterThan(40);
      for (const [player, mean] of before) {
        expect(Math.abs(meansOf(after).get(player) - mean), player).toBeLessThan(0.02);
      }
      // Where some failures are logged, a long record without one does say something.
      const intruders = after.players.slice(0, 10).filter(({ player }) => /Other/.test(player));
      expect(intruders.length).toBeLessThanOrEqual(extra.includes("saved") ? 1 : 0);
      expect(after.warnings.join()).toMatch(named);
    },
  );

  test("gives no chance of its own, and is named under any model", () => {
    const both = file("both.csv", HEADER + league + feed(248));
    expect(
      json("predict", both, "--taker", "Star", "--competition", "Friendlies").mean,
    ).toBeLessThan(0.9);
    expect(json("rank", both, "--model", "hb").warnings.join()).toMatch(
      /Friendlies.*overrate the players/,
    );
    expect(json("rank", kicks).warnings.join()).not.toMatch(/missing/);
  });
});

test("a great taker's run is no incomplete feed", () => {
  const run = (goals) =>
    json(
      "rank",
      file("ace.csv", HEADER + league + "Ace,Keeper 1,Abroad,2019,0,goal\n".repeat(goals)),
    );
  const [shorter, longer] = [run(15), run(26)];
  expect(longer.incompleteFeeds).toEqual([]);
  expect(meansOf(longer).get("Ace")).toBeGreaterThan(meansOf(shorter).get("Ace"));
});

test.each(["saved", "goal,goal,goal,goal,goal"])(
  "a shootout of %s moves nobody's chance far",
  (outcomes) => {
    const shootout = outcomes
      .split(",")
      .map((outcome, kick) => `Taker ${kick},Keeper 1,League,2018,1,${outcome}\n`);
    const log = file("one-shootout.csv", HEADER + star + shootout.join(""));
    const [inPlay, inShootout] = [[], ["--shootout"]].map((flags) =>
      meansOf(json("rank", log, ...flags)).get("Star"),
    );
    expect(Math.abs(inPlay - inShootout)).toBeLessThan(0.06);
  },
);

describe("circumstances", () => {
  test.each([
    [[], "in play, over all competitions"],
    [["--shootout", "--competition", "cup"], "in a shootout, in Cup"],
    [["--model", "hb"], "in play and in shootouts together, over all competitions"],
  ])("rank --keepers %j says them, and draws its line for the same ones", (flags, words) => {
    const { stdout } = spotkick("rank", kicks, "--keepers", ...flags, "--plot", "keepers.svg");
    const svg = readFileSync(join(scratch, "keepers.svg"), "utf8");
    expect(stdout).toContain(words);
    expect(svg).toContain(words);
    const line = Number(/Average keeper \((.*?)\)/.exec(svg)[1]);
    const { players } = json("rank", kicks, "--keepers", ...flags);
    expect(line).toBeGreaterThanOrEqual(players[0].mean - 0.0005);
    expect(line).toBeLessThanOrEqual(players.at(-1).mean + 0.0005);
  });

  test("--active-since and --competition choose rows, and keep the ranks", () => {
    const all = json("rank", kicks).players;
    const active = json("rank", kicks, "--active-since", "2019/20").players;
    expect(active.map(({ player }) => player)).not.toContain("Star");
    expect(all).toEqual(expect.arrayContaining(active));
    expect(meansOf(json("rank", kicks, "--competition", "Cup")).has("Star")).toBe(false);
    expect(meansOf(json("rank", kicks, "--competition", "League")).get("Star")).toBeCloseTo(
      json("predict", kicks, "--taker", "Star", "--competition", "League").mean,
    );
    expect(refusal("rank", "--active-since", "2019")).toMatch(/one row per kick/);
  });

  test.each([["crossed"], ["hb-informed"]])(
    "predict sets keeper against keeper under %s",
    (model) => {
      const { players } = json("rank", kicks, "--keepers", "--model", model);
      const [best, worst] = [players[0], players.at(-1)];
      const duel = json(
        "predict",
        kicks,
        "--keeper",
        best.player,
        "--versus",
        worst.player,
        "--model",
        model,
      );
      expect([duel.mean, duel.versus.mean]).toEqual(
        [best.mean, worst.mean].map((mean) => expect.closeTo(mean, 9)),
      );
      expect(duel.pBetter).toBeGreaterThan(0.55);
    },
  );
});

test("a rank range is not stretched to the rank shown", () => {
  const crowd = Array.from({ length: 5000 }, (_, row) => `Taker ${row},2,${1 + (row % 2)}\n`);
  const table = file("crowd.csv", `player,taken,scored\nBest,5,5\n${crowd.join("")}`);
  const [best] = json("rank", table, "--prior", "30,10", "--top", "1").players;
  // By quadrature: 1 + 2500 * sum(pbeta(qbeta(.975, 35, 10), c(32, 31), c(10, 11), lower = FALSE))
  expect(best).toMatchObject({ player: "Best", rank: 1 });
  expect(Math.abs(best.rankLower - 53.2)).toBeLessThan(15);
});

test("--as-of uses a season with no dates only once it is surely over", () => {
  const seasons = (day) => spotkick("rank", kicks, "--as-of", day).stderr;
  expect(seasons("2021-07-01")).toMatch(
    /As of 2021-07-01: 432 kicks\. Left out 200 kicks of season 2020/,
  );
  expect(seasons("2022-01-01")).toMatch(/As of 2022-01-01: 632 kicks\.\n/);
});
