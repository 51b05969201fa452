// The plan under default settings, from the lists and logs that a club has.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@spotkick/core";
import { shootoutOdds } from "@spotkick/shootout";
import { describe, expect, test } from "vitest";
import { file, json, REAL_DATA, refusal, scratch, spotkick } from "./spotkick.ts";

const names = (prefix, count = 10) =>
  Array.from({ length: count }, (_, row) => `${prefix} ${"ABCDEFGHIJK"[row].repeat(4)}`);
const squad = (name, lines) =>
  file(name, `player,role,status,rate,concedes,slot\n${lines.join("\n")}\n`);
const team = (prefix) => [...names(prefix), `${prefix} Goalkeeper,keeper`];
const totals = (name, records) => file(name, `player,taken,scored\n${records.join("\n")}\n`);
const [home, away] = ["Home", "Visiting"].map((prefix) => squad(`${prefix}.csv`, team(prefix)));
const ourLog = totals(
  "ours.csv",
  names("Home").map((player) => `${player},8,6`),
);
const plan = (data, us, them, ...flags) => [
  "plan",
  data,
  "--squad",
  us,
  "--opponent",
  them,
  ...flags,
];

test.each(["totals", "kicks"])("like teams are even, whichever club's %s are given", (layout) => {
  const kicks = names("Home").flatMap((player) =>
    [..."11101110"].map((goal) => `${player},${goal === "1" ? "goal" : "saved"}\n`),
  );
  const log = layout === "totals" ? ourLog : file("kicks.csv", `taker,outcome\n${kicks.join("")}`);
  expect(Math.abs(json(...plan(log, home, away)).win.mean - 0.5)).toBeLessThan(0.02);
  expect(Math.abs(json(...plan(log, away, home)).win.mean - 0.5)).toBeLessThan(0.02);
});

describe("the order", () => {
  const [a, b, c, ...rest] = names("Home");
  const log = (keeper) =>
    totals("order.csv", [`${a},1,0`, `${c},20,19`, "Other,40,30", `Home Goalkeeper,${keeper}`]);
  const orderOf = (data, keeper) =>
    json(...plan(data, squad("order-squad.csv", [keeper, ...names("Home")]), away)).order;

  test("puts a miss below no record, keeps equals as listed, and a keeper on 1/1 last", () => {
    expect(orderOf(log("1,1"), "Home Goalkeeper,keeper")).toEqual([
      c,
      b,
      ...rest,
      a,
      "Home Goalkeeper",
    ]);
  });

  test.each([
    ["4,4", "Home Goalkeeper,keeper", 1],
    ["1,1", "Home Goalkeeper,keeper,on,0.95", 1],
    ["1,1", "Home Goalkeeper,keeper,on,,,3", 2],
  ])("lets a keeper on %s, listed as %s, kick sooner", (record, keeper, place) => {
    expect(orderOf(log(record), keeper).indexOf("Home Goalkeeper")).toBe(place);
  });

  test("says in the details what the coach's own order would cost", () => {
    const listed = squad("listed.csv", ["Home Goalkeeper,keeper", ...names("Home")]);
    const details = (log) => spotkick(...plan(log, listed, away, "--verbose")).stdout;
    expect(details(ourLog)).toContain("your own list would cost less than half a point");
    const costly = totals("costly.csv", [`${a},20,8`, `${rest.at(-1)},20,19`, "Other,40,30"]);
    expect(details(costly)).toMatch(/your own list would cost \d\.\d points/);
  });

  test.each(["crossed", "hb-informed", "eb"])(
    "starts with a club's regular on 12/18 under %s",
    (model) => {
      const kicks = [
        ...Array.from({ length: 18 }, (_, kick) => `${rest.at(-1)},${kick % 3 ? "goal" : "saved"}`),
        ...[a, a].map((player) => `${player},saved`),
        ...[b, c, ...rest.slice(0, 3)].map((player) => `${player},goal`),
      ];
      const log = file("regular.csv", `taker,outcome\n${kicks.join("\n")}`);
      const { takers } = json("plan", log, "--squad", home, "--model", model);
      expect(takers.us[0]).toMatchObject({ player: rest.at(-1), tier: "first" });
      expect(takers.us.find(({ player }) => player === a).tier).toBe("open");
    },
  );

  test("names a player to leave out only for a reason", () => {
    const advice = (log, list) =>
      spotkick(...plan(log, list, away)).stdout.match(/leave out (.*)/)[1];
    const others = ["Other,40,30", `${b},10,9`];
    expect(advice(totals("open.csv", [`${a},2,0`, ...others]), home)).toBe(
      'any one marked "your call" outside the five.',
    );
    expect(advice(totals("last.csv", [`${a},12,4`, ...others]), home)).toBe(`${a} (4/12).`);
    expect(advice(totals("both.csv", [`${a},7,3`, `${c},3,0`, ...others]), home)).toBe(
      `${a} (3/7).`,
    );
    const lines = names("Home").map((player) => `${player},${player === c ? "No" : ""}`);
    const list = file("willing.csv", `Player,Willing\n${lines.join("\n")}`);
    expect(advice(ourLog, list)).toBe(`${c} (unwilling).`);
  });
});

test("the higher division wins about three in five, against a side that is one line", () => {
  const args = ["plan", ourLog, "--squad", home, "--divisions"];
  expect(json(...args, "1,2").win.mean).toBeCloseTo(0.585, 1);
  const { stdout } = spotkick(...args, "3,2");
  expect(stdout).toMatch(/They are from the higher division.*only assumed between lower divisions/);
  expect(stdout).not.toContain("Unnamed");
});

test.runIf(REAL_DATA)(
  "the World Cup final's plan is short, and has Messi and Mbappé in the fives",
  () => {
    const [kicks, argentina, france] = [
      "real/europe-kicks.csv",
      "squads/argentina.txt",
      "squads/france.txt",
    ].map((name) => join(REAL_DATA, "data", name));
    const { stdout, stderr } = spotkick(...plan(kicks, argentina, france));
    expect(stdout).toMatch(/^ [1-5] +Lionel Messi +51\/68 .* first choice$/m);
    expect(stdout).toContain("Their likely five: Kylian Mbappé (13/16)");
    expect(`${stdout} ${stderr}`.trim().split(/\s+/).length).toBeLessThan(220);
    expect(stdout + stderr).not.toMatch(/crossed|Sartor|nopo-nm-cup|Paulinho|\b(he|his|him)\b/);
  },
);

describe("a short list", () => {
  const five = squad("five.csv", names("Visiting", 5));

  test("is filled with typical players", () => {
    const short = json(...plan(ourLog, home, five));
    expect(short).toMatchObject({ dropped: { us: [], them: [] }, unnamed: { us: 0, them: 6 } });
    expect(short.order).toHaveLength(11);
    expect(short.win.mean).toBeCloseTo(json(...plan(ourLog, home, away)).win.mean, 2);
  });

  test("of ours shows the players that fill it as one row, but each of them in CSV", () => {
    const three = squad("three.csv", [...names("Home", 3), "Home Goalkeeper,keeper"]);
    const { stdout } = spotkick(...plan(ourLog, three, away));
    expect(stdout).toMatch(/^4–10 +7 players not in our list /m);
    const csv = spotkick(...plan(ourLog, three, away, "--format", "csv")).stdout;
    expect(csv.trim().split("\n")).toHaveLength(12);
  });

  test("is a smaller side only if --players says so", () => {
    const { dropped, takers } = json(...plan(ourLog, home, five, "--players", "11,10"));
    expect([dropped.us.length, takers.us.length, takers.them.length]).toEqual([1, 10, 10]);
    expect(refusal(...plan(ourLog, home, away, "--players", "11,10"))).toMatch(
      /Remove whoever has gone off/,
    );
    expect(refusal(...plan(ourLog, home, five, "--players", "11,12"))).toMatch(/from 1 to 11/);
  });
});

describe("a keeper who is out", () => {
  const [weakest, ...others] = names("Home");
  const log = totals("weak.csv", [`${weakest},5,1`, ...others.map((player) => `${player},8,7`)]);
  const lines = [...names("Home"), "Home Goalkeeper,keeper,out"];
  const withReserve = squad("lost.csv", [...lines, "Reserve,keeper,bench"]);

  test("is asked about if a keeper is on the bench", () => {
    expect(refusal(...plan(log, withReserve, away))).toMatch(
      /Home Goalkeeper out and Reserve on the bench.*--players 10,11/s,
    );
    expect(refusal(...plan(log, away, withReserve, "--players", "11,10"))).toMatch(
      /opponent's squad has nobody in goal/,
    );
  });

  test("after a red card is replaced at the cost of the weakest taker", () => {
    const { stdout } = spotkick(...plan(log, withReserve, away, "--players", "10,11"));
    expect(stdout).toContain(`Bring on Reserve, a real keeper, for ${weakest} (1/5). That adds`);
  });

  test("leaves an outfield player in goal if there is no other", () => {
    const { keepers } = json(...plan(log, squad("no-reserve.csv", lines), away));
    expect(keepers.us).toMatchObject({ player: weakest, standsIn: true });
  });

  test("leaves one in goal in a short list too", () => {
    const short = [weakest, "Home Goalkeeper,keeper,out", "Reserve,keeper,bench"];
    const asked = plan(log, squad("few.csv", short), away);
    expect(refusal(...asked)).toContain("--players 10,11");
    expect(json(...asked, "--players", "10,11").keepers.us).toMatchObject({ standsIn: true });
  });

  test("and unlisted does not hide the record of the taker who makes way", () => {
    const list = squad("unmarked.csv", [...names("Home", 11), "Reserve,keeper,bench"]);
    const { substitutions } = json(...plan(log, list, away));
    const { records } = substitutions.find(({ off }) => off === weakest);
    expect(records.off).toMatchObject({ scored: 1, taken: 5, inGoal: false });
  });
});

test("stray text in a list is named", () => {
  const refused = (lines) => refusal(...plan(ourLog, file("stray.txt", lines.join("\n")), away));
  const eleven = ["Home Goalkeeper (GK)", ...names("Home")];
  expect(refused([...eleven, "Good luck"])).toMatch(/12 players on the pitch: .*"Good luck"/);
  expect(refused(eleven.with(3, "Zoe Zed (knock)"))).toMatch(/"Zoe Zed \(knock\)" .* a remark/);
});

test("a keeper whose name has brackets in the data is no stray text", () => {
  const kicks = ["Al One,Danilo (1999),goal", "Al One,Danilo (1999),saved", "Bo Two,Cy Three,goal"];
  const log = file("brackets.csv", ["taker,keeper,outcome", ...kicks].join("\n"));
  const { keepers } = json(
    "plan",
    log,
    "--squad",
    file("danilo.txt", "Danilo (1999) (GK)\nBo Two"),
  );
  expect(keepers.us).toMatchObject({ player: "Danilo (1999)", taken: 2 });
});

test("a file of keepers alone is named, with the way to count them", () => {
  const keepers = file("keepers.csv", "keeper,faced,conceded\nHome Goalkeeper,20,12\n");
  expect(refusal(...plan(ourLog, home, away), keepers)).toMatch(/keepers\.csv.*"concedes"/);
});

test("the plan gives a substitute's kick, and says what typed rates and notes count for", () => {
  const us = squad("typed.csv", [...team("Home"), "Sure Thing,outfield,bench,1"]);
  const them = file("noted.csv", "player,note,keeper_goes\nAl One,goes left,\nBo Two,slow,left\n");
  const { stdout } = spotkick(...plan(ourLog, us, them));
  // The first choices lead the five.
  expect(stdout).toContain("Sure Thing would take kick 5.");
  expect(stdout).toContain("taken as exact");
  expect(stdout).toMatch(/notes on Al One are only printed.*keeper_goes/);
});

describe("a change of keeper", () => {
  const change = (starter, ...flags) => {
    const lines = [
      ...names("Home"),
      `Home Goalkeeper,keeper,on,,${starter}`,
      "Reserve,keeper,bench",
    ];
    return plan(ourLog, squad("reserve.csv", lines), away, ...flags);
  };

  test.each(["hb-informed", "eb", "pooled"])(
    "between two unknowns is a toss-up under %s",
    (model) => {
      const [{ gain }] = json(...change("", "--model", model)).substitutions;
      expect(Math.abs(gain.pGain - 0.5)).toBeLessThan(0.05);
      expect(gain.upper - gain.lower).toBeGreaterThan(0.2);
    },
  );

  test("that rests on the coach's figure has no probability", () => {
    expect(json(...change("0.8")).substitutions[0].gain).toMatchObject({ pGain: null });
    expect(spotkick(...change("0.8", "--out", "own.html")).stdout).toMatch(
      /Reserve.*by your own figures/,
    );
    expect(readFileSync(join(scratch, "own.html"), "utf8")).toContain("by your own figures");
  });
});

test("a change of keeper shows the training that it rests on, and no warning denies it", () => {
  const log = (name, rows) => file(name, `taker,keeper,outcome\n${rows.join("\n")}`);
  const faced = (keeper, kicks, goals) =>
    Array.from(
      { length: kicks },
      (_, kick) => `${names("Home")[kick % 10]},${keeper},${kick < goals ? "goal" : "saved"}`,
    );
  const matches = log(
    "faced.csv",
    ["Home Goalkeeper", "Third", "Fourth"].flatMap((keeper) => faced(keeper, 20, 15)),
  );
  const training = log("drills.csv", [
    ...faced("Home Goalkeeper", 200, 180),
    ...faced("Reserve", 200, 110),
  ]);
  const list = squad("trained.csv", [...team("Home"), "Reserve,keeper,bench"]);
  const { stdout, stderr } = spotkick(...plan(matches, list, away, "--training", training));
  expect(stdout).toContain(
    "Best change: Reserve (let in 110/200 in training) in goal for Home Goalkeeper (let in 15/20, and 180/200 in training).",
  );
  expect(stderr).not.toMatch(/difference|guess/);
});

describe("backtest", () => {
  /** Simulated shootouts between a side that scores 90% and one that scores 55%. */
  function shootouts(swapLast) {
    const random = createRandom("backtest");
    const rows = [];
    for (let match = 0; match < 180; match++) {
      const season = 2018 + Math.floor(match / 60);
      const teams = match % 2 ? ["Strong", "Weak"] : ["Weak", "Strong"];
      const kicks = [];
      while (shootoutOdds({ kicks }).next) {
        const side = teams[kicks.length % 2];
        const isStrong = (side === "Strong") !== (swapLast && season === 2020);
        kicks.push(random() < (isStrong ? 0.9 : 0.55));
        const taker = `${side} ${((kicks.length - 1) >> 1) % 11}`;
        rows.push(
          `${season},m${match},${side},${taker},1,${kicks.length},${kicks.at(-1) ? "goal" : "saved"}\n`,
        );
      }
    }
    return file("shootouts.csv", `season,match,team,taker,shootout,kick,outcome\n${rows.join("")}`);
  }

  test("beats a coin where sides really differ, and sees nothing of the season that it forecasts", () => {
    const { winners } = json(
      "backtest",
      shootouts(false),
      "--from",
      "2019",
      "--plot",
      "winners.svg",
    );
    expect(winners.n).toBe(120);
    expect(winners.logLoss).toBeLessThan(Math.LN2 - 2 * winners.se);
    expect(winners.calibration.reduce((count, { kicks }) => count + kicks, 0)).toBe(120);
    expect(json("backtest", shootouts(true)).winners.logLoss).toBeGreaterThan(Math.LN2);
  });

  test("names what it lacks", () => {
    expect(refusal("backtest")).toMatch(/one row per kick/);
    expect(refusal("backtest", shootouts(false), "--from", "2018")).toMatch(
      /between 2019 and 2020/,
    );
  });

  test.skipIf(!REAL_DATA)("is about a coin on the European shootouts", () => {
    const { winners } = json(
      "backtest",
      join(REAL_DATA, "data/real/europe-kicks.csv"),
      "--from",
      "2016",
    );
    expect(winners.n).toBe(881);
    expect(winners.logLoss - Math.LN2).toBeLessThan(0.0025);
  });
});
