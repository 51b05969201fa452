import { SpotkickError } from "@spotkick/core";
import { tidy } from "../cells/text.ts";
import { checkCount } from "../limits.ts";
import type { Log } from "../log.ts";
import { wordKey } from "../vocabulary/words.ts";
import { flag, quoted } from "../wording.ts";
import { type Column, Dictionary, IntList } from "./column.ts";
import { Frame } from "./frame.ts";
import type { Header } from "./header.ts";

function filledCells(cells: readonly string[], enough: number): number {
  let filled = 0;
  for (let at = 0; at < cells.length && filled < enough; at++) if (cells[at]!.trim()) filled++;
  return filled;
}

/** Tells a row that repeats the header, or a row above it, as long tables do on every page. */
function repeatTest({ table, row, fields }: Header): (cells: readonly string[]) => boolean {
  const above = table.head.slice(Math.max(0, row - 2), row + 1).map((cells) => cells.map(tidy));
  const columns = [...fields.values()];
  const tops = above.flatMap((top) => {
    const titled = columns.filter((column) => top[column]);
    return titled.length > 0 && (top === above.at(-1) || titled.length > 1) ? { top, titled } : [];
  });
  const same = (cell = "", title: string) =>
    cell.length >= title.length &&
    (cell.charCodeAt(0) <= 32 ||
      cell.charCodeAt(0) > 255 ||
      (cell.charCodeAt(0) | 32) === (title.charCodeAt(0) | 32)) &&
    cell.trim().toLowerCase() === title.toLowerCase();
  return (cells) => {
    for (const { top, titled } of tops) {
      let at = 0;
      while (at < titled.length && same(cells[titled[at]!], top[titled[at]!]!)) at++;
      if (at === titled.length) return true;
    }
    return false;
  };
}

/** For each field that the user did not choose, the other columns with the same title. */
function twinsOf({ titles, fields }: Header, chosen: Readonly<Record<string, string>>) {
  const keys = titles.map(wordKey);
  const used = new Set(fields.values());
  return [...fields].flatMap(([field, column]) =>
    keys.flatMap((key, twin) =>
      key === keys[column] && !used.has(twin) && !chosen[field] ? { field, column, twin } : [],
    ),
  );
}

/** Reads the rows under a header into columns. */
export function scan(
  file: string,
  header: Header,
  chosen: Readonly<Record<string, string>>,
  log: Log,
): Frame {
  const { table, titles, fields, layout } = header;
  checkCount(file, titles.length, "columns");
  const twins = twinsOf(header, chosen);
  const positions = layout.keepsExtras ? [...titles.keys()] : [...new Set(fields.values())];
  const builders = positions.map((at) => ({ at, cells: new Dictionary(), codes: new IntList() }));
  const origins = new IntList();
  const isRepeat = repeatTest(header);
  const isWide = layout.needs.length > 1;
  let row = -1;
  const refuse = (problem: string) =>
    new SpotkickError("input", `${file}, ${table.locate(row)}: ${problem}`);

  table.eachRow((cells) => {
    if (++row <= header.row) {
      if (row < header.row && filledCells(cells, 1) > 0) log.leaveOut("above the header", 1);
      return;
    }
    checkCount(file, row - header.row, "rows");
    const filled = filledCells(cells, 2);
    if (filled === 0) return;
    if (isRepeat(cells)) return log.leaveOut("repeating the header", 1);
    if (filled === 1 && !table.hasFields && (isWide || cells[0]!.startsWith("#"))) {
      return log.leaveOut("with a single cell, such as a heading or footnote", 1);
    }
    if (cells.length > titles.length && filledCells(cells.slice(titles.length), 1) > 0) {
      throw refuse(
        `the row has ${cells.length} cells and the header ${titles.length}. Put quotation marks around a cell that holds the separator, or give every column a header.`,
      );
    }
    for (const { field, column, twin } of twins) {
      if (!cells[twin]?.trim() || cells[twin].trim() === cells[column]?.trim()) continue;
      throw refuse(
        `two columns are called ${quoted(titles[column]!)}, and they differ. Choose one by its position: ${flag("column", `${field}=#${column + 1}`)} or ${flag("column", `${field}=#${twin + 1}`)}.`,
      );
    }
    origins.push(row);
    for (const builder of builders)
      builder.codes.push(builder.cells.codeOf(cells[builder.at] ?? ""));
  });

  const columns = new Map<number, Column>(
    builders.map(({ at, cells, codes }) => [
      at,
      { title: titles[at]!, index: codes.toArray(), values: cells.values.map(tidy) },
    ]),
  );
  const named = Object.fromEntries([...fields].map(([field, at]) => [field, columns.get(at)!]));
  for (const at of [...fields.values(), ...twins.map(({ twin }) => twin)]) columns.delete(at);
  return new Frame({ file, table, log }, named, [...columns.values()], origins.toArray());
}
