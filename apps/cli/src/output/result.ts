import type { Dataset, Fit } from "@spotkick/core";
import {
  escapeMarkdown,
  printable,
  type Table,
  toCsv,
  toMarkdown,
  toText,
} from "@spotkick/report/table";
import stringWidth from "fast-string-width";
import type { Plot } from "./draw.ts";

export const FORMATS = ["table", "json", "csv", "md"] as const;
export type Format = (typeof FORMATS)[number];

/** What a command found, ready for any format. */
export interface Result {
  json: object;
  /** The fit or the data behind the result, for the data hash that JSON carries. */
  fit?: Fit;
  data?: Dataset;
  /** Paragraphs and tables, for the terminal and Markdown. */
  sections: readonly (string | Table | false | undefined)[];
  /** More paragraphs and tables, which `--verbose` shows after the sections. */
  details?: Result["sections"];
  /** The table for CSV. The default is the first among the sections. */
  csv?: Table;
  /** The terminal shows this many rows of a table, and says so. Other formats hold every row. */
  preview?: { rows: number; hint: string };
  /** The figure for `--plot`. */
  plot?: Plot;
}

const widthOf = (text: string) => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

export const previewNote = (shown: number, rows: number, hint: string) =>
  `The top ${shown} of ${rows} rows. ${hint}`;

function terminalTable(table: Table, preview: Result["preview"]): string {
  if (!preview || table.rows.length <= preview.rows) return toText(table, widthOf);
  const shown = toText({ ...table, rows: table.rows.slice(0, preview.rows) }, widthOf);
  return `${shown}\n\n${previewNote(preview.rows, table.rows.length, preview.hint)}`;
}

/** Breaks a paragraph at spaces, to fit a terminal. */
function wrap(text: string): string {
  const width = Math.min(process.stdout.columns || Number.POSITIVE_INFINITY, 100);
  return process.stdout.isTTY
    ? text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) +`, "g"), "$1\n")
    : text;
}

/** Like `JSON.stringify`, but writes Infinity as a string (ν can be infinite) and escapes every control character. */
function toJson(value: object): string {
  const text = JSON.stringify(
    value,
    (_, item) =>
      item === Number.POSITIVE_INFINITY || item === Number.NEGATIVE_INFINITY ? String(item) : item,
    2,
  );
  return text.replace(/[^\n -~]+/g, printable);
}

export function render({ json, sections, csv, preview }: Result, format: Format): string {
  const parts = sections.filter((section) => !!section) as (string | Table)[];
  if (format === "json") return `${toJson(json)}\n`;
  if (format === "csv") return toCsv(csv ?? parts.find((part) => typeof part !== "string")!);
  const texts = parts.map((part) => {
    if (format === "md") return typeof part === "string" ? escapeMarkdown(part) : toMarkdown(part);
    return typeof part === "string" ? wrap(printable(part)) : terminalTable(part, preview);
  });
  return `${texts.join("\n\n")}\n`;
}
