import type { KickColumn } from "@spotkick/core";
import { isReadable } from "../cells/problem.ts";
import { mostly } from "../evidence/cells.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";

/** A value for each row, or undefined for a blank. */
export type Cells<T> = (T | undefined)[];

/** Each row's value from the first of these that has one. */
export function firstOf<T>(
  length: number,
  ...sources: (ArrayLike<T | undefined> | undefined)[]
): Cells<T> | undefined {
  const given = sources.filter((source) => !!source);
  const isKnown = (value: T | undefined) => value !== undefined && !Number.isNaN(value);
  if (given.length === 0) return undefined;
  const cells = Array.from(
    { length },
    (_, row) => given.find((source) => isKnown(source[row]))?.[row],
  );
  return cells.some(isKnown) ? cells : undefined;
}

export function wordsOf<T>(
  frame: Frame,
  field: string,
  read: (text: string) => T,
): Cells<T> | undefined {
  const meanings: T[] = [];
  const codes = frame.numbers(field, (text) => meanings.push(read(text)) - 1);
  return codes && Array.from(codes, (code) => meanings[code]);
}

/** A test of whether this share of a column's cells can be read, and say something. */
export const gives = (read: (text: string) => unknown, share: number) => (column: Column) =>
  mostly(column, (text) => isReadable(text, read) && read(text), share);

function columnOf(cells: Cells<string> | Cells<number>): KickColumn {
  const known = cells.filter((cell) => cell !== undefined);
  if (typeof known[0] === "number")
    return Float64Array.from(cells as Cells<number>, (cell) => cell ?? Number.NaN);
  const values = [...new Set(known as string[])];
  return {
    index: Int32Array.from(cells as Cells<string>, (cell) => values.indexOf(cell!)),
    values,
  };
}

/** The kick columns for those of these that have any cell. */
export function columnsOf(
  all: Record<string, Cells<string> | Cells<number> | undefined>,
): Record<string, KickColumn> {
  const filled = Object.entries(all).filter(([, cells]) =>
    cells?.some((cell) => cell !== undefined),
  );
  return Object.fromEntries(filled.map(([name, cells]) => [name, columnOf(cells!)]));
}
