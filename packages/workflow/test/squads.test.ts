import { readDataset } from "@spotkick/data";
import { expect, test } from "vitest";
import { checkNames, kindOfFile, searchPlayers } from "../src/squads.ts";

test.for([
  ["squad", "Hugo Lloris (GK)\nKylian Mbappé\nKingsley Coman\n"],
  ["squad", "Harry Kane\nBukayo Saka\nCole Palmer\n"],
  ["squad", "player\nHarry Kane\nBukayo Saka\n"],
  ["squad", "player,number\nHarry Kane,9\nBukayo Saka,7\n"],
  ["squad", "player,role,age\nJordan Pickford,keeper,30\nHarry Kane,outfield,31\n"],
  ["matches", "player,taken,scored\nHarry Kane,9,8\n"],
  ["matches", "player,zip,zap\nHarry Kane,9,8\nBukayo Saka,4,3\n"],
  ["matches", "taker,outcome\nHarry Kane,zap\nBukayo Saka,goal\n"],
  ["squad", "Kane\nVardy\nSon\n"],
  ["squad", "Starting XI\nPickford, Walker, Kane\nSubs: Toney, Watkins\n"],
  ["squad", "No,Name,Pos,Age\n1,Jordan Pickford,GK,30\n9,Harry Kane,FW,31\n"],
  ["matches", "outcome\ngoal\nsaved\ngoal\n"],
  ["matches", ""],
  ["aliases", "name,as\nH. Kane,Harry Kane\n"],
])("a file is known for %s: %j", async ([kind, text]) => {
  expect(await kindOfFile({ name: "file.csv", text }, text)).toBe(kind);
});

const rows = ["H. Kane,1,9,8", "L. Suárez,2,5,4", "L. Suárez,3,2,1", "Mohamed Salah,4,6,5"];
const evidence = await readDataset([
  { name: "takers.csv", text: ["player,id,taken,scored", ...rows].join("\n") },
]);

test("a name is joined by its initials only where that leaves one player", () => {
  const squad = ["H. Kane", "Harry Kane", "Luis Suárez", "Mohamed Sallah", "Nobody"].map(
    (player) => ({ player, role: "outfield", status: "on" }),
  );
  const checks = checkNames(evidence, squad);
  expect(checks.map(({ choices }) => choices?.length)).toEqual([undefined, 1, 2, 1, undefined]);
  expect(checks.flatMap(({ byInitials }) => byInitials?.member.player ?? [])).toEqual(["H. Kane"]);
  expect([checks[0].record, checks[4].record]).toEqual(["scored 8 of 9", "no record"]);
});

test("a newcomer has arrived once the data has that very name", () => {
  const names = ["H. Kane", "Harry Kane", "L. Suárez", "Nobody"];
  const squad = names.map((player) => ({ player, role: "outfield", status: "on" }));
  const checks = checkNames(evidence, squad, names);
  expect(checks.map(({ hasArrived }) => hasArrived)).toEqual([true, false, false, false]);
  expect(checks.some(({ choices }) => choices)).toBe(false);
});

test("a nickname is asked about, but only for a team-mate who is not listed already", async () => {
  const players = [
    "Kim Little,Reds",
    "Katherine McCabe,Reds",
    "Lauren James,Reds",
    "Nora Mead,Blues",
  ];
  const text = ["player,team,taken,scored", ...players.map((row) => `${row},4,3`)].join("\n");
  const names = ["Kim Little", "Katie McCabe", "LJ", "Beth Mead", "Ann Little"];
  const squad = names.map((player) => ({ player, role: "outfield", status: "on" }));
  const checks = checkNames(await readDataset([{ name: "club.csv", text }]), squad);
  expect(checks.map(({ choices }) => choices?.[0].member.player)).toEqual([
    undefined,
    "Katherine McCabe",
    "Lauren James",
    undefined,
    undefined,
  ]);
});

test("a search finds a part of a name, or a full name that the data shortens", () => {
  const found = (search) => searchPlayers(evidence, search).map(({ id }) => id);
  expect([found("suar"), found("Harry Kane"), found("xyz")]).toEqual([["2", "3"], ["1"], []]);
});
