import { SpotkickError } from "@spotkick/core";
import { readEitherNumber } from "../cells/numbers.ts";
import type { Table } from "../formats/table.ts";
import type { ReadOptions } from "../source.ts";
import { outcomeOf } from "../vocabulary/cells.ts";
import { flag, listed, quoted } from "../wording.ts";
import { type Header, holdsRecords, possibleHeaders } from "./header.ts";
import type { Layout } from "./layout.ts";

const COUNTS = ["taken", "scored", "faced", "conceded"];

function columnList({ titles }: Header): string {
  return listed(titles.filter(Boolean).map(quoted), 40);
}

function cellsUnder({ table, row }: Header, column: number): string[] {
  return table.head.slice(row + 1).flatMap((cells) => cells[column]?.trim() || []);
}

/** Whether a column's first cells look like a field's. */
function suits(field: string, cells: readonly string[]): boolean {
  const isWord = (cell: string) => /^\p{L}/u.test(cell);
  const repeats = new Set(cells).size <= Math.min(6, cells.length / 2);
  const fits = (cell: string) => {
    if (COUNTS.includes(field)) return Number.isInteger(readEitherNumber(cell));
    return field === "outcome" ? !!outcomeOf(cell) || (isWord(cell) && repeats) : isWord(cell);
  };
  return cells.filter(fits).length > cells.length * 0.8;
}

/** For each field that is lacking, the first free column that could be it. */
function suggestions(header: Header): (string | undefined)[] {
  const used = new Set(header.fields.values());
  const columns = header.lacks.map((field) => {
    const column = header.titles.findIndex(
      (title, at) => title && !used.has(at) && suits(field, cellsUnder(header, at)),
    );
    used.add(column);
    return column;
  });
  const [taken, scored] = [header.lacks.indexOf("taken"), header.lacks.indexOf("scored")];
  const size = (at: number) =>
    cellsUnder(header, columns[at]!).reduce((sum, cell) => sum + (readEitherNumber(cell) || 0), 0);
  if (taken >= 0 && scored >= 0 && size(scored) > size(taken)) {
    [columns[taken], columns[scored]] = [columns[scored]!, columns[taken]!];
  }
  return columns.map((column) => header.titles[column]);
}

/** The row and layout that come nearest: most fields found, in the first of the widest rows. */
function nearest(headers: Header[]): Header | undefined {
  const merit = (header: Header) => {
    const own = header.table.head[header.row]!.filter((cell) => cell.trim());
    const required = header.layout.needs.flatMap((groups) => groups[0]!).length;
    const unsuggested = suggestions(header).filter((title) => !title).length;
    const found = required - header.lacks.length;
    return [
      found,
      header.layout.applies ? 0 : 1,
      Math.min(own.length, 3),
      -header.row,
      -unsuggested,
      header.fields.size,
    ];
  };
  const ranked = headers.map((header) => ({ header, merit: merit(header) }));
  ranked.sort((a, b) => b.merit.map((value, i) => value - a.merit[i]!).find(Boolean) ?? 0);
  return ranked[0]?.header;
}

/** Says that a column named with `--column` is not in the table. */
export function astrayError(
  file: string,
  header: Header,
  field: string,
  options: ReadOptions,
): SpotkickError {
  const name = header.chosen.get(field)!;
  const title = options.columns![name]!;
  return new SpotkickError(
    "input",
    `${file} has no column ${quoted(title)}, which ${flag("column", `${name}=${title}`)} asks for. Its columns are ${columnList(header)}.`,
  );
}

/** Says which columns a file lacks, and the flags that would name them. */
export function noHeaderError(
  file: string,
  tables: readonly Table[],
  layouts: readonly Layout[],
  options: ReadOptions,
): SpotkickError {
  const header = nearest(
    tables.flatMap((table) => [...possibleHeaders(table, layouts, options.columns)]),
  );
  if (!header?.titles.some(Boolean)) {
    return new SpotkickError(
      "input",
      `${file} holds no table. It needs a header and at least one row.`,
    );
  }
  if (header.astray[0]) return astrayError(file, header, header.astray[0], options);
  if (header.titles.includes("winner") && !Object.hasOwn(layouts[0]!.headers, "winner")) {
    return new SpotkickError(
      "input",
      `${file} lists the winners of shootouts, and no penalties. Test a team's record with: spotkick record`,
    );
  }
  const record = header.titles.find((_, at) => holdsRecords(header.table, header.row, at));
  const flags = suggestions(header).map((title, at) => {
    const field = header.lacks[at]!;
    const takesRecord = record && !title && [...COUNTS, "outcome"].includes(field);
    return flag("column", takesRecord ? `record=${record}` : `${field}=${title ?? "HEADER"}`);
  });
  const needs = layouts
    .filter(({ applies }) => !applies)
    .map(({ name, needs }) => `${name} needs ${needs.flatMap((groups) => groups[0]!).join(", ")}`);
  return new SpotkickError(
    "input",
    `${file}, ${header.table.locate(header.row)}: no column for ${header.lacks.join(" or ")} among ${columnList(header)}. Say which to use, for example ${[...new Set(flags)].join(" ")}. A table of ${needs.join("; one of ")}.`,
  );
}
