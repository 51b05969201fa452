import { tidy } from "../cells/text.ts";
import { checkCount } from "../limits.ts";
import { Log } from "../log.ts";
import { createPrefilter, NOT_PENALTIES } from "../providers/prefilter.ts";
import { badInput } from "../wording.ts";
import { type Column, ColumnBuilder, IntList } from "./column.ts";
import { Frame, type Origin } from "./frame.ts";
import type { Header } from "./header.ts";
import { filledCells, isBanner, isRemark, repeatTest } from "./odd-rows.ts";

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
    if (filled === 1 ? isRemark(header, cells) : isBanner(cells)) {
      return log.leaveOut("with a single cell, such as a heading or footnote", 1);
    }
    if (cells.length > titles.length && filledCells(cells.slice(titles.length), 1) > 0) {
      throw badInput(
        `${file}, ${table.locate(row)}: the row has ${cells.length} cells and the header ${titles.length}. If a cell holds a comma or other separator, put it in quotation marks, with no space before the opening mark. Otherwise give every column a header.`,
      );
    }
    visit(cells, row);
  });
}

const DITTO = /^(?:["“”„〃]|''|-"-|ditto|dito|idem)$/;

/** Gives each ditto mark the cell above it. */
function followDittos(column: Column): Column {
  const { index, values } = column;
  if (!values.some((text) => DITTO.test(text))) return column;
  const builder = new ColumnBuilder();
  let above = "";
  for (const code of index) {
    if (!DITTO.test(values[code]!)) above = values[code]!;
    builder.push(above);
  }
  return { ...column, ...builder.finish() };
}

/** Reads the rows under a header into columns. */
export function scan(origin: Origin, header: Header): Frame {
  const { file } = origin;
  const { table, titles } = header;
  checkCount(file, titles.length, "columns");
  const isNoPenalty = createPrefilter(titles, origin.options);
  const expected = isNoPenalty ? undefined : table.lines;
  const builders = titles.map(() => new ColumnBuilder(expected));
  const tableRows = new IntList(expected);
  const log = new Log();
  let filteredOut = 0;
  eachRecord(file, header, log, (cells, row) => {
    if (isNoPenalty?.(cells)) return void filteredOut++;
    tableRows.push(row);
    checkCount(file, tableRows.length * builders.length, "cells");
    for (let at = 0; at < builders.length; at++) builders[at]!.push(cells[at] ?? "");
  });
  log.leaveOut(NOT_PENALTIES, filteredOut);

  const clean = table.hasFields ? (cell: string) => cell.trim() : tidy;
  const columns = builders.map((builder, at) => {
    const { index, values } = builder.finish();
    return followDittos({ ...titles[at]!, at, index, values: values.map(clean) });
  });
  const frame = new Frame(origin, columns, tableRows.toArray());
  frame.log.absorb(log);
  return frame;
}
