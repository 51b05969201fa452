// Files that look alike: no kick is lost, and none counts twice.
import { sum } from "d3-array";
import { expect, test } from "vitest";
import { readPlayerTable } from "../src/index.ts";
import { advice, lines, questions, read, refusal, source } from "./reading.ts";

const table = (header, ...rows) => lines([header, ...rows].join(" / "));
const log = (...rows) => table("date,taker,outcome", ...rows.map((row) => `2024-03-${row}`));
const records = async (...given) => (await read(...given)).records.sort();
const again = async (before, now, options, name = "new/log.csv") => {
  const { data } = await read(source(before, "old/log.csv"));
  return records(source(now, name), { earlier: [{ name: "fit.json", data }], ...options });
};
const MEN = ["02,Al Lee,goal", "09,Bo Cox,saved", "16,Cy Day,goal"];
const ASKED = "9: same, different";
const APART = { sharedIds: { 9: "different" } };
const SAME = { sharedIds: { 9: "same" } };
const ALL = ["Al Lee 1/1", "Bo Cox 0/1", "Cy Day 1/1"];

test("another team's file of the same name and dates replaces nothing", async () => {
  const women = log("02,Dot Fry,goal", "09,Eve Gow,goal", "16,Fay Hill,saved");
  expect(await again(log(...MEN), women)).toEqual([
    ...ALL,
    "Dot Fry 1/1",
    "Eve Gow 1/1",
    "Fay Hill 0/1",
  ]);
});

test("kicks that rolled out of a file stay", async () => {
  const rolled = log(...MEN.slice(1), "23,Bo Cox,goal");
  expect(await again(log(...MEN), rolled)).toEqual(ALL.with(1, "Bo Cox 1/2"));
});

test("a kick that may have rolled out or been corrected is a question", async () => {
  const [before, redated] = [log("02,Ed Orr,goal", ...MEN), log(...MEN.with(0, "03,Al Lee,goal"))];
  expect(await questions(again(before, log(...MEN)))).toEqual(["combine: add, replace"]);
  expect(await again(before, log(...MEN), { combine: "add" })).toEqual([...ALL, "Ed Orr 1/1"]);
  expect(await questions(again(log(...MEN), redated))).toEqual(["combine: add, replace"]);
  expect(await again(log(...MEN), redated, { combine: "replace" })).toEqual(ALL);
  const undated = (...names) => table("taker,outcome", ...names.map((name) => `${name},goal`));
  expect(await questions(again(undated("Al", "Bo", "Cy"), undated("Bo", "Cy", "Ed")))).toHaveLength(
    1,
  );
});

test("a corrected name counts once, in a file of the old name or of a new one", async () => {
  const [slip, right] = ["Coel", "Cole"].map((name) =>
    log(`01,Sam ${name},goal`, ...MEN, "23,Sam Cole,goal"),
  );
  const expected = [...ALL, "Sam Cole 2/2"];
  expect(await again(slip, right)).toEqual(expected);
  expect(await again(slip, right, { combine: "merge" }, "log-v2.csv")).toEqual(expected);
});

test("kick ids that other takers have in another file are other kicks", async () => {
  const files = [
    ["Al Lee", "Bo Cox"],
    ["Dot Fry", "Eve Gow"],
  ].map((names) =>
    table("id,date,taker,outcome", ...names.map((name, at) => `${at + 1},2024-03-02,${name},goal`)),
  );
  expect((await read(files)).rows).toHaveLength(4);
});

test("a match number in another season is another match", async () => {
  const files = [2023, 2024].map((year) =>
    table("season,match,taker,outcome", `${year},1,Al Lee,goal`),
  );
  expect(await records(files)).toEqual(["Al Lee 2/2"]);
});

test("a kick that is saved in one file and missed in another is a question", async () => {
  const saved = log("02,Al Lee,saved");
  const missed = log("02,Al Lee,missed", "09,Bo Cox,saved");
  expect(await questions(read([saved, missed]))).toEqual(["combine: add, merge, replace"]);
  // In a file that marks no saves, "missed" says only that the kick failed.
  expect(await records([saved, log("02,Al Lee,missed")])).toEqual(["Al Lee 0/1"]);
});

test("a shared id, surname and initial do not make one player", async () => {
  const totals = ["9,Jack Smith,5,4", "9,Joe Smith,3,1"].map((row) =>
    table("player_id,player,taken,scored", row),
  );
  expect(await questions(read(totals))).toEqual([ASKED]);
  expect(await records(totals, APART)).toEqual(["Jack Smith 4/5", "Joe Smith 1/3"]);
  const feet = table("player_id,player,foot", "10,Jack Smith,left", "9,Joe Smith,right");
  const kicks = table("player_id,taker,outcome", "9,Jack Smith,goal", "10,Joe Smith,saved");
  const { rows } = await read(kicks, { join: [await readPlayerTable(source(feet))] });
  expect(rows.map(({ foot }) => foot)).toEqual(["left", "right"]);
});

test("an id that an unrelated file gave to somebody else is marked with the player's name", async () => {
  const [ours, theirs] = ["Al Lee", "Bo Cox"].map((name) =>
    table("player_id,taker,outcome", `9,${name},goal`),
  );
  const { data } = await read([ours, theirs]);
  expect(data.takers.id).toEqual(["9", "9 (bo cox)"]);
});

test("equal totals in two competitions are added", async () => {
  const files = ["League", "Cup"].map((name) =>
    table("player,competition,taken,scored", `Al Lee,${name},1,1`, `Bo Cox,${name},2,1`),
  );
  expect(await records(files)).toEqual(["Al Lee 2/2", "Bo Cox 2/4"]);
});

const numbered = (...rows) =>
  table("player_id,player,taken,scored", "1,Al Lee,1,1", "2,Bo Cox,1,1", "3,Cy Day,1,1", ...rows);
const OTHERS = ["Al Lee", "Bo Cox", "Cy Day"];
/** The records of the players beside those three, when the files are added up. */
const added = async (files, options) => {
  const { records, notes } = await read(files, { combine: "add", ...options });
  return { notes, records: records.filter((each) => !OTHERS.includes(each.slice(0, 6))) };
};

test.each([
  ["Jack Smith", "Joe Smith"],
  ["J. Smith", "S. Jones"],
  ["Kane", "K. Walker"],
  ["Andrew Robertson", "Andy Robertson"],
])("the user says whether %s and %s are one player, in two files or in one", async (a, b) => {
  const rows = [`9,${a},5,4`, `9,${b},3,1`];
  for (const files of [rows.map((row) => numbered(row)), [numbered(...rows), numbered()]]) {
    expect((await questions(added(files)))[0]).toBe(ASKED);
    expect((await added(files, APART)).records).toEqual([`${a} 4/5`, `${b} 1/3`]);
    for (const options of [SAME, { sharedIds: { all: "same" } }, { aliases: [{ name: b, as: a }] }])
      expect((await added(files, options)).records).toEqual([`${a} 5/8`]);
  }
});

test("an answer about an id counts even where it was not asked for", async () => {
  const files = ["9,Pepe,5,4", "9,Kepler Ferreira,3,1"].map((row) =>
    table("player_id,player,taken,scored", row),
  );
  expect((await added(files)).records).toEqual(["Pepe 4/5", "Kepler Ferreira 1/3"]);
  expect((await added(files, SAME)).records).toEqual(["Pepe 5/8"]);
});

test("one id with two names is a question even among hundreds, and only shirt numbers get advice", async () => {
  const many = Array.from({ length: 200 }, (_, at) => `${at + 10},Player ${at},1,1`);
  const clash = ["9,Jack Smith,5,4", "9,Joe Smith,3,1"];
  expect(await questions(read(numbered(...many, ...clash)))).toEqual([ASKED, "id: "]);
  expect(await advice(read(numbered(...clash)))).toEqual([]);
  const shirts = numbered(...clash, "1,Dot Fry,2,1");
  expect(await advice(read(shirts))).toEqual(["id="]);
  expect(await records(shirts, { sharedIds: { all: "different", 9: "same" } })).toEqual([
    ...["Al Lee 1/1", "Bo Cox 1/1", "Cy Day 1/1", "Dot Fry 1/2", "Jack Smith 5/8"],
  ]);
  expect(await refusal(read(shirts, { sharedIds: { 9: "yes" } }))).toContain("same or different");
});

test("a nickname needs no question where the files repeat the same totals or kicks", async () => {
  const totals = (name, more = 0) =>
    table(
      "id,player,taken,scored",
      ...[name, ...OTHERS].map((each, at) => `${9 + at},${each},${5 + at + more},4`),
    );
  const [full, short] = ["Michael Dean", "Mike Dean"];
  const kicksIn = async (...given) => sum((await read(...given)).data.takers.taken);
  expect(await kicksIn([totals(full), totals(short)])).toBe(26);
  const updated = [totals(full), totals(short, 1)];
  expect(await questions(read(updated, { combine: "replace" }))).toEqual([ASKED]);
  expect(await kicksIn(updated, { combine: "replace", ...SAME })).toBe(30);

  const kicks = (name, day) =>
    table(
      "date,taker_id,taker,outcome",
      ...MEN.map((row, at) => `2024-03-${row.replace(",", `,${at},`)}`),
      `2024-03-${day},9,${name},goal`,
    );
  expect(await records([kicks(full, 23), kicks(short, 23)])).toEqual([...ALL, `${full} 1/1`]);
  expect(await questions(read([kicks(full, 23), kicks(short, 30)]))).toEqual([ASKED]);
});

test("a player whom a second provider numbers differently is one player in all its files", async () => {
  const theirs = table("player_id,player,taken,scored", "50,Al Lee,2,1", "51,Dot Fry,1,1");
  expect(
    await records([numbered(), theirs.replace("player_id", "id"), theirs], { combine: "add" }),
  ).toEqual([...["Al Lee 3/5", "Bo Cox 1/1", "Cy Day 1/1", "Dot Fry 2/2"]]);
});

test("an alias leaves a row its own id where a namesake has another", async () => {
  const file = numbered("8,Michael Dean,2,2", "9,Michael Dean,5,4", "9,Mike Dean,3,1");
  const aliases = [{ name: "Mike Dean", as: "Michael Dean" }];
  expect((await records(file, { aliases })).slice(3)).toEqual([
    "Michael Dean 2/2",
    "Michael Dean 5/8",
  ]);
});

test("an initial does not link two players, and an alias joins a nickname", async () => {
  const rows = ["9,J. Smith,1,1", "9,Jack Smith,5,4", "9,Joe Smith,3,1"];
  const files = rows.map((row) => numbered(row));
  expect((await added(files, APART)).records).toEqual(["J. Smith 5/6", "Joe Smith 1/3"]);
  expect(await questions(read(numbered(...rows)))).toContain(ASKED);
  const aliases = [{ name: "Joe Smith", as: "Jack Smith" }];
  expect((await added(files.slice(1), { aliases })).records).toEqual(["Jack Smith 5/8"]);
});

test("a player who took over an id is one player in all later files, and beside a saved fit", async () => {
  const files = ["9,Jack Smith,5,4", "9,Joe Smith,3,1", "9,Joe Smith,2,2"].map((row) =>
    numbered(row),
  );
  const expected = ["Jack Smith 4/5", "Joe Smith 3/5"];
  expect((await added(files, APART)).records).toEqual(expected);
  const { data } = await read(files.slice(0, 2), { combine: "add", ...APART });
  const earlier = [{ name: "fit.json", data }];
  expect((await added(source(files[2], "new.csv"), { earlier })).records).toEqual(expected);
});

test("a joined table gives no player the row of another with their id", async () => {
  const rows = OTHERS.map((name, at) => `${at + 1},${name}`);
  const feet = table(
    "player_id,player,foot",
    ...[...rows, "9,Joe Smith"].map((it) => `${it},left`),
  );
  const kicks = table(
    "player_id,taker,outcome",
    ...[...rows, "9,Jack Smith"].map((it) => `${it},goal`),
  );
  const joined = await read(kicks, { join: [await readPlayerTable(source(feet))] });
  expect(joined.rows.map(({ foot }) => foot)).toEqual(["left", "left", "left", null]);
});

test("saved totals are replaced by their own file, and not by another of that name", async () => {
  const totals = (...rows) => table("player,taken,scored", ...rows);
  const before = totals("Al Lee,3,2", "Bo Cox,2,2");
  expect(await again(before, totals("Al Lee,4,3", "Bo Cox,2,2"))).toEqual([
    "Al Lee 3/4",
    "Bo Cox 2/2",
  ]);
  expect(await again(before, totals("Dot Fry,9,7"))).toEqual([
    "Al Lee 2/3",
    "Bo Cox 2/2",
    "Dot Fry 7/9",
  ]);
});

test("a kick that an updated file no longer has is counted in a note", async () => {
  const { data } = await read(log(...MEN));
  const { notes } = await read(log(MEN[0], MEN[2]), { earlier: [{ name: "fit.json", data }] });
  expect(notes).toContain("Left out 1 row of fit.json no longer in a.csv");
});

test("a kick id with another taker and another date is another kick", async () => {
  const files = ["16,Cy Day,goal", "23,Dot Fry,goal"].map((last) =>
    table(
      "id,date,taker,outcome",
      ...MEN.with(2, last).map((row, at) => `${at + 1},2024-03-${row}`),
    ),
  );
  expect(await records(files)).toEqual([...ALL, "Dot Fry 1/1"]);
});
