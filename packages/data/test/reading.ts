import { readFileSync } from "node:fs";
import { isSpotkickError } from "@spotkick/core";
import { expect } from "vitest";
import { datasetTable, readDataset } from "../src/index.ts";

export const source = (content, name = "a.csv") => ({
  name,
  bytes: typeof content === "string" ? new TextEncoder().encode(content) : content,
});

export const fixture = (name) =>
  source(readFileSync(new URL(`fixtures/${name}`, import.meta.url)), name);

/** Reads one file or a list, each as its text or as a source. */
export async function read(files, options = {}) {
  const sources = [files]
    .flat()
    .map((file, at) => (file.name ? file : source(file, `${"abc"[at]}.csv`)));
  const { data, notes } = await readDataset(sources, options);
  const { rows, columns } = datasetTable(data);
  return {
    data,
    notes: notes.join(" "),
    /** Each taker as "name scored/taken". */
    records: data.takers.name.map(
      (name, row) => `${name} ${data.takers.scored[row]}/${data.takers.taken[row]}`,
    ),
    rows: rows.map((row) => Object.fromEntries(columns.map(({ key, value }) => [key, value(row)]))),
  };
}

/** The message of a reading that must be refused. */
export async function refusal(reading) {
  const error = await reading.then(
    () => "no error",
    (thrown) => thrown,
  );
  expect(isSpotkickError(error), String(error)).toBe(true);
  return error.message;
}
