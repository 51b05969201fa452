import { SpotkickError } from "@spotkick/core";
import type { Table } from "../formats/table.ts";
import type { Log } from "../log.ts";
import type { ReadOptions } from "../source.ts";
import { wordKey } from "../vocabulary/words.ts";
import { flag, listed, quoted } from "../wording.ts";
import { foundBy, type Header, possibleHeaders } from "./header.ts";
import { type Layout, tellingFields } from "./layout.ts";

/** Whether the columns that a layout needs go by its own names, or were named by the user. */
function isExplicit(header: Header): boolean {
  const telling = tellingFields(header.layout, header.fields);
  return telling.length > 0 && telling.every((field) => foundBy(header, field) !== "alias");
}

/** The first row that fits a layout. If it fits several, our own names count for more than aliases. */
function firstHeader(table: Table, layouts: readonly Layout[], options: ReadOptions) {
  const fitting: Header[] = [];
  for (const header of possibleHeaders(table, layouts, options.columns)) {
    if (fitting[0] && header.row > fitting[0].row) break;
    if (header.lacks.length === 0) fitting.push(header);
  }
  const explicit = fitting.filter(isExplicit);
  // One table may hold both sides of its players' records.
  const wanted = explicit.find(({ layout }) => options.keepers || layout.name !== "keepers");
  return wanted ?? explicit[0] ?? fitting[0];
}

function sheetNames(tables: readonly Table[]): string {
  return listed(
    tables.map(({ title }) => quoted(title!)),
    12,
  );
}

/** The tables to look at: all of a file's, or the sheet that the user named. */
export function wantedTables(
  file: string,
  tables: Table[],
  { sheet, shared }: ReadOptions,
): Table[] {
  if (sheet === undefined || tables[0]?.title === undefined) return tables;
  const table =
    tables.find(({ title }) => title === sheet) ??
    tables.find(({ title }) => wordKey(title!) === wordKey(sheet)) ??
    tables[Number(sheet) - 1];
  if (table) return [table];
  if (shared) return tables;
  throw new SpotkickError(
    "input",
    `${file} has no sheet ${quoted(sheet)}. Pass --sheet with one of ${sheetNames(tables)}.`,
  );
}

/** The header of the one table that fits a layout, if there is one. */
export function chooseHeader(
  file: string,
  tables: readonly Table[],
  layouts: readonly Layout[],
  options: ReadOptions,
  log: Log,
): Header | undefined {
  const headers = tables.flatMap((table) => firstHeader(table, layouts, options) ?? []);
  const [first] = headers;
  if (first?.table.title === undefined) {
    return headers.sort(
      (a, b) => a.row - b.row || b.fields.size - a.fields.size || b.titles.length - a.titles.length,
    )[0];
  }
  if (headers.length > 1) {
    throw new SpotkickError(
      "input",
      `${file} has several sheets that could be meant: ${sheetNames(headers.map(({ table }) => table))}. Choose one, as in ${flag("sheet", first.table.title)}.`,
    );
  }
  if (tables.length > 1) {
    log.remark(`Only the sheet ${quoted(first.table.title)} has the columns that are needed.`);
  }
  return first;
}
