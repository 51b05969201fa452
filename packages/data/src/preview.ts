import { openAlone } from "./formats/open.ts";
import type { Table } from "./formats/table.ts";
import { SQUAD } from "./layouts/squad.ts";
import { KEEPERS, KICKS, TOTALS } from "./rules/rules.ts";
import type { Source } from "./source.ts";
import { findHeader } from "./table/header.ts";

/** The top of a table as the reader sees it. */
export interface Preview {
  /** The name of a sheet, where a file can hold several tables. */
  sheet?: string;
  /** Empty where the header has a blank, or there is none. */
  titles: string[];
  rows: string[][];
}

const LAYOUTS = [TOTALS, KEEPERS, KICKS, SQUAD];

/** The fields that a reading's `columns` can give, by the name of the layout that has them. */
export const FIELDS_BY_LAYOUT = Object.fromEntries(
  LAYOUTS.map(({ name, fields }) => [name, Object.keys(fields)]),
);

/** The first rows of each of a file's tables, to show beside the questions about it. */
export async function previewTables(source: Source, rows = 5): Promise<Preview[]> {
  const tables = await openAlone(source);
  const sheets: Table[][] = tables[0]?.title === undefined ? [tables] : tables.map((one) => [one]);
  return sheets
    .filter(({ length }) => length > 0)
    .map((splits) => {
      const { table, row, titles } = findHeader(splits, LAYOUTS, source.reading ?? {});
      const filled = table.head.slice(row + 1).filter((cells) => cells.some((text) => text.trim()));
      return {
        sheet: table.title,
        titles: titles.map(({ title }) => title),
        rows: filled.slice(0, rows).map((cells) => titles.map((_, at) => cells[at] ?? "")),
      };
    });
}
