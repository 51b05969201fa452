import { SpotkickError } from "@spotkick/core";
import { tidy } from "../cells/text.ts";
import { checkCount } from "../limits.ts";
import type { Log } from "../log.ts";
import { wordKey } from "../vocabulary/words.ts";
import { flag, quoted } from "../wording.ts";
import { type Column, ColumnBuilder, IntList } from "./column.ts";
import { Frame } from "./frame.ts";
import { foundBy, type Header } from "./header.ts";
import { filledCells, isRemark, repeatTest } from "./odd-rows.ts";

/** For each field that the user did not choose, the other columns with its title and upper title. */
function twinsOf({ table, row, titles, fields, chosen }: Header) {
  const upper = table.head[row - 1] ?? [];
  const isGrouped = filledCells(upper, 2) > 1;
  const keys = titles.map((title, at) => wordKey(`${isGrouped ? (upper[at] ?? "") : ""} ${title}`));
  const used = new Set(fields.values());
  return [...fields].flatMap(([field, column]) =>
    keys.flatMap((key, twin) =>
      key === keys[column] && !used.has(twin) && !chosen.has(field) ? { field, column, twin } : [],
    ),
  );
}

/** Refuses twins that differ if the layout needs the field, and otherwise says which was used. */
function checkTwins(frame: Frame, header: Header, columns: Map<number, Column>): void {
  for (const { field, column, twin } of twinsOf(header)) {
    const [first, second] = [columns.get(column)!, columns.get(twin)!];
    const row = second.index.findIndex(
      (code, at) =>
        second.values[code] !== "" && second.values[code] !== first.values[first.index[at]!],
    );
    if (row < 0) continue;
    const problem = `two columns are called ${quoted(first.title)}, and they differ`;
    const [one, other] = [column, twin].map((at) => flag("column", `${field}=#${at + 1}`));
    if (header.layout.needs.flat(2).includes(field)) {
      throw frame.error(row, `${problem}. Choose one by its position: ${one} or ${other}.`);
    }
    frame.origin.log.remark(`Used the first, where ${problem}; ${other} takes the other.`);
  }
}

/** Hands over each row under the header that could be a record, and logs the rest. */
function eachRecord(
  file: string,
  header: Header,
  log: Log,
  visit: (cells: readonly string[], row: number) => void,
): void {
  const { table, titles } = header;
  const isRepeat = repeatTest(header);
  let row = -1;
  table.eachRow((cells) => {
    checkCount(file, ++row - header.row, "rows");
    const filled = filledCells(cells, 2);
    if (filled === 0 || row === header.row) return;
    if (row < header.row) return log.leaveOut("above the header", 1);
    if (isRepeat(cells)) return log.leaveOut("repeating the header", 1);
    if (filled === 1 && isRemark(header, cells)) {
      return log.leaveOut("with a single cell, such as a heading or footnote", 1);
    }
    if (cells.length > titles.length && filledCells(cells.slice(titles.length), 1) > 0) {
      throw new SpotkickError(
        "input",
        `${file}, ${table.locate(row)}: the row has ${cells.length} cells and the header ${titles.length}. Put quotation marks around a cell that holds the separator, with no space before them, or give every column a header.`,
      );
    }
    visit(cells, row);
  });
}

/** Reads the rows under a header into columns. */
export function scan(file: string, header: Header, log: Log): Frame {
  const { table, titles, fields, layout } = header;
  checkCount(file, titles.length, "columns");
  const used = new Set([...fields.values(), ...twinsOf(header).map(({ twin }) => twin)]);
  const positions = layout.keepsExtras ? [...titles.keys()] : [...used];
  const builders = positions.map(() => new ColumnBuilder());
  const origins = new IntList();
  eachRecord(file, header, log, (cells, row) => {
    origins.push(row);
    checkCount(file, origins.length * positions.length, "cells");
    for (let at = 0; at < positions.length; at++) builders[at]!.push(cells[positions[at]!] ?? "");
  });

  const clean = table.hasFields ? (cell: string) => cell.trim() : tidy;
  const columns = new Map<number, Column>(
    builders.map((builder, at) => {
      const { index, values } = builder.finish();
      return [positions[at]!, { title: titles[positions[at]!]!, index, values: values.map(clean) }];
    }),
  );
  const named = [...fields].map(([field, at]) => {
    return [field, Object.assign(columns.get(at)!, { foundBy: foundBy(header, field) })];
  });
  const extras = positions.filter((at) => !used.has(at)).map((at) => columns.get(at)!);
  const frame = new Frame(
    { file, table, log },
    Object.fromEntries(named),
    extras,
    origins.toArray(),
  );
  checkTwins(frame, header, columns);
  return frame;
}
