// Files that look alike: no kick is lost, and none counts twice.
import { expect, test } from "vitest";
import { readPlayerTable } from "../src/index.ts";
import { lines, questions, read, source } from "./reading.ts";

const table = (header, ...rows) => lines([header, ...rows].join(" / "));
const log = (...rows) => table("date,taker,outcome", ...rows.map((row) => `2024-03-${row}`));
const records = async (...given) => (await read(...given)).records.sort();
const again = async (before, now, options, name = "new/log.csv") => {
  const { data } = await read(source(before, "old/log.csv"));
  return records(source(now, name), { earlier: [{ name: "fit.json", data }], ...options });
};
const MEN = ["02,Al Lee,goal", "09,Bo Cox,saved", "16,Cy Day,goal"];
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
  expect(await records(totals)).toEqual(["Jack Smith 4/5", "Joe Smith 1/3"]);
  const feet = table("player_id,player,foot", "10,Jack Smith,left", "9,Joe Smith,right");
  const kicks = table("player_id,taker,outcome", "9,Jack Smith,goal", "10,Joe Smith,saved");
  const { rows } = await read(kicks, { join: [await readPlayerTable(source(feet))] });
  expect(rows.map(({ foot }) => foot)).toEqual(["left", "right"]);
});

test("an id is set apart by its source's place where the source has no file name", async () => {
  const [ours, theirs] = ["Al Lee", "Bo Cox"].map((name) =>
    table("player_id,taker,outcome", `9,${name},goal`),
  );
  const { data } = await read([ours, source(theirs, "the kicks of 2017/18")]);
  expect(data.takers.id).toEqual(["9", "9 (source 2)"]);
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
])("%s and %s are two players, though their id and all the others agree", async (a, b) => {
  const { records, notes } = await added([numbered(`9,${a},5,4`), numbered(`9,${b},3,1`)]);
  expect(records).toEqual([`${a} 4/5`, `${b} 1/3`]);
  expect(notes).toContain(`id 9 to "${b}" and not "${a}"`);
  expect(await questions(read(numbered(`9,${a},5,4`, `9,${b},3,1`)))).toEqual(["id: , player_id"]);
});

test("an initial does not link two players, and an alias joins a nickname", async () => {
  const rows = ["9,J. Smith,1,1", "9,Jack Smith,5,4", "9,Joe Smith,3,1"];
  const files = rows.map((row) => numbered(row));
  expect((await added(files)).records).toEqual(["J. Smith 5/6", "Joe Smith 1/3"]);
  expect(await questions(read(numbered(...rows)))).toHaveLength(1);
  const aliases = [{ name: "Joe Smith", as: "Jack Smith" }];
  expect((await added(files.slice(1), { aliases })).records).toEqual(["Jack Smith 5/8"]);
});

test("a player who took over an id is one player in all later files, and beside a saved fit", async () => {
  const files = ["9,Jack Smith,5,4", "9,Joe Smith,3,1", "9,Joe Smith,2,2"].map((row) =>
    numbered(row),
  );
  const expected = ["Jack Smith 4/5", "Joe Smith 3/5"];
  expect((await added(files)).records).toEqual(expected);
  const { data } = await read(files.slice(0, 2), { combine: "add" });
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
