import { cellAt, kickColumn, predictorColumn } from "@spotkick/core";
import { expect, test } from "vitest";
import { readDataset } from "../src/index.ts";
import { advice, lines, read, source } from "./reading.ts";

const file = (text, name = "log.csv") => source(lines(text), name);
const kicksIn = (data) => data?.kicks.outcome.length;

test.each([
  "taker,outcome,training / A,goal,0 / A,goal,1 / B,saved,1",
  "taker,outcome,Type / A,goal,Match / A,goal,Training / B,saved,training",
  "taker,outcome,competition / A,goal,Cup / A,goal,Training / B,saved,Training",
])("training kicks are kept apart in %s", async (text) => {
  const { data, training } = await readDataset([file(text)]);
  expect([kicksIn(data), kicksIn(training)]).toEqual([1, 2]);
  const marked = await read(file(text), { keepsTraining: true });
  expect(marked.rows.map((row) => row.training)).toEqual([0, 1, 1]);
});

test("a log that is given for matches and for training counts each kick once", async () => {
  const log = file(
    "date,taker,outcome,Type / 2024-01-01,A,goal,Match / 2024-01-02,A,goal,Training",
  );
  const { data, training } = await readDataset([log, { ...log, role: "training" }]);
  expect([kicksIn(data), kicksIn(training)]).toEqual([1, 1]);
});

test("a choice of rows leaves alone a file that it was not meant for", async () => {
  const log = file("taker,outcome,pitch / A,goal,grass / A,saved,sand");
  const where = { pitch: "grass" };
  expect((await read([log, "taker,outcome\nB,goal"], { where })).records).toEqual([
    "A 1/1",
    "B 1/1",
  ]);
  const files = [log, "pitch,player,outcome\nturf,B,goal"];
  expect(await advice(read(files, { where }))).toEqual(["for=log.csv"]);
  expect((await read(files, { where, for: "log.csv" })).records).toEqual(["A 1/1", "B 1/1"]);
});

test("a video stays text and predicts nothing, and a division is a number", async () => {
  const { data } = await read(
    file("taker,outcome,Clip,division / A,goal,https://example.org/1,2 / B,goal,17,1"),
  );
  expect(cellAt(kickColumn(data, "video"), 1)).toBe("17");
  expect(() => predictorColumn(data, "video")).toThrow("only after the kick");
  expect(data.kicks.columns.division).toEqual(Float64Array.of(2, 1));
});

test("training kicks are never added into totals", async () => {
  const files = [
    file("taker,outcome,training / A,goal,0 / A,goal,1"),
    "player,taken,scored\nB,2,1",
  ];
  expect((await read(files, { keepsTraining: true })).records).toEqual(["A 1/1", "B 1/2"]);
});
