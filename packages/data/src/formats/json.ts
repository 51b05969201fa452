import { messageOf } from "@spotkick/core";
import { checkCount } from "../limits.ts";
import { badInput } from "../wording.ts";
import { tableOfRecords, tablesIn } from "./json-tables.ts";
import { isMatchWithoutPenalty, readStatsBomb, type StatsBombFile } from "./statsbomb.ts";
import type { Table } from "./table.ts";

/** Replaces NaN, which Python writes and JSON forbids, with null. Strings are left as they are. */
function withoutNaN(text: string): string {
  if (!text.includes("NaN")) return text;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN/g, (token) =>
    token === "NaN" ? "null" : token,
  );
}

function parse(place: string, text: string): unknown {
  try {
    return JSON.parse(withoutNaN(text));
  } catch (cause) {
    const position = /position (\d+)/.exec(messageOf(cause))?.[1];
    const line = position && text.includes("\n") && text.slice(0, +position).split("\n").length;
    throw badInput(
      `${place}${line ? `, line ${line}` : ""}: this is not valid JSON (${messageOf(cause)}). Correct the file, or export it again.`,
      cause,
    );
  }
}

/** JSON Lines: the first line is a whole value, and another follows it. */
const LINES = /^\s*(?:\{.*\}|\[(?!\s*[[{]).*\])[ \t]*[\r\n]\s*[[{]/;

function openLines(name: string, text: string): Table[] | StatsBombFile {
  const records: unknown[] = [];
  const numbers: number[] = [];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    checkCount(name, numbers.push(at + 1), "rows");
    records.push(parse(`${name}, line ${at + 1}`, line));
  }
  const locate = (record: number) => `line ${numbers[record]}`;
  return readStatsBomb(name, records) ?? [tableOfRecords(name, records, locate)];
}

export function openJson(name: string, text: string): Table[] | StatsBombFile {
  if (!text.trim()) return [];
  if (isMatchWithoutPenalty(text)) return { name, penalties: [] };
  if (LINES.test(text)) return openLines(name, text);
  const document = parse(name, text);
  return readStatsBomb(name, document) ?? tablesIn(name, document);
}
