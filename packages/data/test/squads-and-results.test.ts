import { dayNumber } from "@spotkick/core";
import { describe, expect, it } from "vitest";
import { readAnyLayout, readResults, readSquad, uruguayShootouts } from "../src/index.ts";
import { advice, refusal, source } from "./reading.ts";

describe("a squad", () => {
  const squadOf = async (text) => (await readSquad(source(text))).squad;

  it("is read with its defaults", async () => {
    const text =
      "Cup tie\nPlayer;Role;Status;Rate;Concedes;Slot\nA;GK;;;0,7;\nB;;Bench;85%;;2\nC\nSource: the coach\n";
    expect(await squadOf(text)).toEqual([
      { player: "A", role: "keeper", status: "on", concedes: 0.7 },
      { player: "B", role: "outfield", status: "bench", rate: 0.85, slot: 2 },
      { player: "C", role: "outfield", status: "on" },
    ]);
  });

  it("finds the keeper among positions", async () => {
    const squad = await squadOf('Spieler,Position\nA,Torwart\nB,Libero\nC,"FW,MF"\n');
    expect(squad.map(({ role }) => role)).toEqual(["keeper", "outfield", "outfield"]);
  });

  it.each([
    ["player,rate\nA,85", 'line 2: "85" in column "rate" is not a chance'],
    ["player,role\nA,keeper\nB,keepr", 'line 3: "keepr" in column "role"'],
    ["player,status\nA,maybe", "is not a status"],
    ["player\nA\na", 'line 3: "a" is listed twice'],
    ["player,role,rate\n,keeper,0.8", "line 2: the row has no player"],
    ["player\n", "No players were found"],
  ])("refuses %j", async (text, message) => {
    expect(await refusal(squadOf(text))).toContain(message);
  });
});

describe("shootout results", () => {
  const resultsOf = (...texts) => readResults(texts.map((text) => source(text)));
  const pairs = "date,home_team,away_team,winner\n2021-07-11,England,Italy,italy\n";

  it("are read for both sides, or for one", async () => {
    const date = dayNumber(2021, 7, 11);
    expect((await resultsOf(pairs)).results).toEqual([
      { team: "England", opponent: "Italy", won: false, date },
      { team: "Italy", opponent: "England", won: true, date },
    ]);
    expect((await resultsOf("Team;Result;Category\nX;Won;U20\nx;L;\n")).results).toEqual([
      { team: "X", won: true, category: "U20" },
      { team: "X", won: false },
    ]);
  });

  it.each(["team,won,lost\nX,2,1", "Played,Wins\n3,2", "result\nwon\nlost\nwon"])(
    "may be a bare record: %j",
    async (text) => {
      expect((await resultsOf(text)).results.map(({ won }) => won).sort()).toEqual([
        false,
        true,
        true,
      ]);
    },
  );

  const winnersOf = async (text) =>
    (await resultsOf(text)).results
      .filter(({ won }) => won)
      .map((each) => `${each.team} beat ${each.opponent}`);

  it.each([
    "Winner,Loser\nItaly,England\nEngland,Spain",
    "home,score,away\nEngland,2:3 PSO,Italy\nEngland,4:2 PSO,Spain",
    "home,away,score,penalties\nEngland,Italy,1-1,2-3\nEngland,Spain,0-0,4-2",
  ])("name the winner as in %j", async (text) => {
    expect(await winnersOf(text)).toEqual(["Italy beat England", "England beat Spain"]);
  });

  it.each([
    "home,score,away\nEngland,2:3,Italy",
    "home,away,penalties\nEngland,Italy,3-2\nEngland,Spain,4-2",
    "home,away,began\nEngland,Italy,Italy\nEngland,Spain,England",
  ])("take no winner from %j", async (text) => {
    expect(await advice(resultsOf(text))).toEqual([]);
  });

  it("count once where files overlap", async () => {
    const more =
      "date,home,away,winner\n11.07.2021,Italy,England,Italy\n22.06.1996,England,Spain,England\n";
    expect((await resultsOf(pairs, more)).results).toHaveLength(4);
  });

  it("are refused where the winner did not play", async () => {
    expect(await refusal(resultsOf(pairs.replace("italy", "Spain")))).toContain(
      "line 2: the winner",
    );
  });

  it("include Sartor's 39, of which the senior teams won 8 of 27", () => {
    const major = uruguayShootouts().filter(({ category }) => category === "Major");
    expect([
      uruguayShootouts().length,
      major.length,
      major.filter(({ won }) => won).length,
    ]).toEqual([39, 27, 8]);
  });
});

it("tells the layouts apart, and takes no table of penalties for another", async () => {
  const layoutOf = async (text) => Object.keys(await readAnyLayout([source(text)]))[0];
  expect(await layoutOf("player,role,taken,scored\nA,keeper,1,1")).toBe("data");
  expect(await layoutOf("player,role\nA,keeper")).toBe("squad");
  expect(await layoutOf("team,outcome\nX,won")).toBe("results");
  expect(await advice(layoutOf("skytt,team,outcome\nAda Berg,X,1"))).toEqual(["taker=skytt"]);
});
