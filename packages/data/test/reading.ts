import { readFileSync } from "node:fs";
import { isSpotkickError } from "@spotkick/core";
import { expect } from "vitest";
import { datasetTable, readDataset, withSettings } from "../src/index.ts";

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

async function errorOf(reading) {
  const error = await reading.then(
    () => "no error",
    (thrown) => thrown,
  );
  expect(isSpotkickError(error), String(error)).toBe(true);
  expect(error.message).not.toMatch(/ --[a-z]/);
  return error;
}

/** The message of a reading that must be refused. */
export const refusal = async (reading) => (await errorOf(reading)).message;

const spell = ({ option, key, value }) => `${key ?? option}=${value}`;

/** The answers that were tried for a reading that must be refused, each as "taker=Name dateOrder=dmy". */
export const advice = async (reading) =>
  ((await errorOf(reading)).tries ?? []).map((settings) => settings.map(spell).join(" "));

/** What a refusal asks, each as "taker: Name, Club". */
export const questions = async (reading) =>
  (await errorOf(reading)).questions.map(
    ({ option, key, choices }) => `${key ?? option}: ${choices.join(", ")}`,
  );

const total = (counts) => counts?.reduce((sum, count) => sum + count, 0);

/** Reads as a user does: with no options, and then with the first answer that was tried. */
export async function readAsUser(files, options = {}) {
  let asked = false;
  const result = await read(files, options).catch((error) => {
    if (!isSpotkickError(error)) throw error;
    asked = true;
    return error.tries?.[0] && read(files, withSettings(options, error.tries[0]));
  });
  if (!result) return { asked };
  const { takers, keepers, kicks } = result.data;
  const { id, taken, scored, saved } = options.keepers ? keepers : takers;
  const having = (key, word) =>
    result.rows.filter((row) => (word ? row[key] === word : row[key])).length;
  const counts = {
    taken: total(taken),
    scored: total(scored),
    saved: total(saved) ?? 0,
    shootout: total(kicks?.shootout) ?? 0,
    players: id.length,
    withKeeper: having("keeper"),
    leftFooted: having("foot", "left"),
    left: having("shot_side", "left"),
    right: having("shot_side", "right"),
    diveLeft: having("dive", "left"),
    diveRight: having("dive", "right"),
  };
  return { asked, counts, ...result };
}

/** A file's text from lines that a " / " divides. */
export const lines = (text) => `${text.replaceAll(" / ", "\n")}\n`;
