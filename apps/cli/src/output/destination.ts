// What may be written over: an earlier output of the same kind, and never an input.
import { accessSync, constants, fstatSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isSavedFit, SpotkickError } from "@spotkick/core";
import { openingOf, statOf } from "../files.ts";
import { causeOf } from "./write.ts";

const titleOfPage = (opening: string) =>
  /^<!doctype html>.*content="default-src 'none';.*<title>(.*)/s.exec(opening)?.[1];

const isSheet = (opening: string) => titleOfPage(opening)?.startsWith("Shootout plan:");

/** How each kind of output is known by its first characters. */
const KINDS = {
  "saved fit": isSavedFit,
  plot: (opening) => /^<svg [^>]*class="spotkick-plot"/.test(opening),
  "export of draws": (opening) => /^(\.chain,\.iteration,\.draw,|\{"posterior":)/.test(opening),
  "export of scores": (opening) => opening.startsWith("model,row,id,taker,"),
  "copy of the app": (opening) => opening.includes('name="application-name" content="spotkick"'),
  "match sheet": isSheet,
  report: (opening) => isSheet(opening) === false,
  // A clean table looks like one that was typed, so `checkKeepsRows` judges it by its rows.
  table: () => true,
} satisfies Record<string, (opening: string) => boolean | undefined>;

export type OutputKind = keyof typeof KINDS;

const refusal = (path: string, cause: string, remedy = "Choose another path") =>
  new SpotkickError("usage", `Cannot write ${path}: ${cause}. ${remedy}.`);

const IF_UNWANTED = "Choose another path, or delete it first";

function isInput(path: string, input: string): boolean {
  if (input !== "-" && !statOf(input)) return false;
  // Windows numbers its files past the digits of a double.
  const exactly = { bigint: true } as const;
  const other = input === "-" ? fstatSync(0, exactly) : statSync(input, exactly);
  const { ino, dev } = statSync(path, exactly);
  return other.ino === ino && other.dev === dev;
}

/** Refuses, before any work, a destination that cannot be written or whose content would be lost. */
export function checkDestination(path: string, kind: OutputKind, inputs: readonly string[]): void {
  if (path === "-" && kind === "table") return;
  if (path === "-")
    throw refusal(path, `a ${kind} is written to a file, and not to standard output`);
  const existing = statOf(path);
  if (existing?.isDirectory()) throw refusal(path, "it is a folder");
  if (existing?.isFile() && inputs.some((input) => isInput(path, input))) {
    throw refusal(path, "it is one of the input files");
  }
  try {
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refusal(path, causeOf(error));
  }
  if (existing?.isFile() && existing.size > 0 && !KINDS[kind](openingOf(path))) {
    throw refusal(path, `it exists, and is not an earlier ${kind}`, IF_UNWANTED);
  }
}

/** The header and then the rows of a table that `import` wrote. Any other text counts as CSV. */
function cellsOf(table: string): string[][] {
  try {
    const { layout, rows }: { layout: string; rows: object[] } = JSON.parse(table);
    const cells = rows.map((row) => Object.values(row).map((cell) => JSON.stringify(cell)));
    if (layout) return [Object.keys(rows[0]!), ...cells];
  } catch {}
  const lines = table.split("\n").filter(Boolean);
  const hasTotals = /(?:^|,)(?:taken|faced),/.test(lines[0] ?? "");
  return lines.map((line) => (hasTotals ? line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/) : [line]));
}

/** Each row of a table, with how often it is there. Totals grow from week to week, so a player's row gives the goals and the failures. */
function rowsOf(table: string): Map<string, number> {
  const [titles = [], ...body] = cellsOf(table);
  const kicks = titles.includes("player")
    ? titles.findIndex((title) => /^(taken|faced)$/.test(title))
    : -1;
  const rows = new Map([[titles.join(), 1]]);
  const add = (key: string, count: number) => rows.set(key, (rows.get(key) ?? 0) + count);
  for (const cells of body) {
    if (kicks < 0) add(cells.join(), 1);
    else {
      add(`${cells[0]} goals`, Number(cells[kicks + 1]));
      add(`${cells[0]} failures`, Number(cells[kicks]) - Number(cells[kicks + 1]));
    }
  }
  return rows;
}

/** A table replaces only one whose every kick it still holds, as this week's import does last week's. */
export function checkKeepsRows(path: string, table: string | Buffer, layout?: string): void {
  const existing = statOf(path);
  if (!existing?.isFile() || existing.size === 0) return;
  const text = table.toString();
  if (layout === "aliases" && text !== readFileSync(path, "utf8"))
    throw refusal(path, "it exists, and you may have deleted wrong rows from it", IF_UNWANTED);
  // Twice the size is more than a change of names could explain, and too much to read for nothing.
  if (existing.size <= 2 * Buffer.byteLength(table)) {
    const earlier = readFileSync(path, "utf8");
    if (earlier.endsWith("\n") && text.startsWith(earlier)) return;
    const kept = rowsOf(text);
    if ([...rowsOf(earlier)].every(([row, count]) => kept.get(row)! >= count)) return;
  }
  throw refusal(path, "it exists, and has rows or kicks that the new table lacks", IF_UNWANTED);
}
