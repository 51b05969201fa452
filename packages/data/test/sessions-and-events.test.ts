import { expect, test } from "vitest";
import { lines, read, refusal } from "./reading.ts";

const log = (cells, title = "Session") =>
  lines(
    [`taker,outcome,${title}`, ...cells.split(",").map((cell) => `A,goal,${cell}`)].join(" / "),
  );

test.each([
  ["T,t,M,M", "Session"],
  ["T,T,M,M", "Match/Training"],
  ["Training,League,Cup", "Session"],
  ["Training,,", "Session"],
  ["yes,no,", "training"],
  ["Training,Cup,Eredivisie", "competition"],
])("%s under %s has two match kicks", async (cells, title) => {
  expect((await read(log(cells, title))).records).toEqual(["A 2/2"]);
});

test.each([
  ["Training,,Match", "Session", /line 3.*a blank cell could be either/],
  ["T,,M", "Session", /a blank cell could be either/],
  ["Practice,Warm-up,Match", "Type", /"Warm-up" could be either/],
  ["Warm-up,Match", "Session", /may say whether each kick is from a match/],
  ["yes,Warm-up,no", "training", /"Warm-up" could be either/],
  ["T,M", "Kind", /may say whether each kick is from a match/],
])("%s under %s is asked about", async (cells, title, message) => {
  expect(await refusal(read(log(cells, title)))).toMatch(message);
});

test("the user can say that the doubtful kicks are from matches", async () => {
  const answered = (cells, training) => read(log(cells), { columns: { training } });
  expect((await answered("Training,,Match", "Session")).records).toEqual(["A 2/2"]);
  expect((await answered("Warm-up,Match", "")).records).toEqual(["A 2/2"]);
});

const EVENTS = "Ana,Foul,# / Ana,SavedShot,# / Kim,PenaltyFaced,# / Kim,Save,# / Bea,Goal,#";
const feed = (title, penalty, other) =>
  lines(`player,type,${title} / Cat,Goal,${other} / ${EVENTS.replaceAll("#", penalty)}`);
const flagged = feed("Penalty", "True", "False");
const outcomes = { Foul: "skip", PenaltyFaced: "skip" };

test.each([
  [feed("qualifiers", "Zone; Penalty", "Zone; PenaltyArea"), {}],
  [flagged, {}],
  [flagged, { columns: { outcome: "type" }, outcomes }],
  [flagged, { columns: { outcome: "type", situation: "Penalty" }, outcomes }],
])("a keeper's event is no kick: %#", async (text, options) => {
  expect((await read(text, options)).records).toEqual(["Ana 0/1", "Bea 1/1"]);
});
