// Tests of what a column's cells hold.
import { readCount, readEitherNumber } from "../cells/numbers.ts";
import { isReadable } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import type { Column } from "../table/column.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { situationOf } from "../vocabulary/situations.ts";
import { wordList } from "../vocabulary/words.ts";

const SAMPLE = 200;

/** Cells that are not blank, from all over a column. */
export function sampleOf({ index, values }: Column): string[] {
  const step = Math.max(1, Math.floor(index.length / SAMPLE));
  const cells: string[] = [];
  for (let row = 0; row < index.length; row++) {
    const text = values[index[row]!]!;
    if (!text) continue;
    if (!isBlank(text)) cells.push(text);
    row += step - 1;
  }
  return cells;
}

/** Whether at least `share` of a column's filled cells pass a test. False for an empty column. */
export function mostly(column: Column, test: (text: string) => unknown, share = 0.8): boolean {
  const cells = sampleOf(column);
  const verdicts = new Map([...new Set(cells)].map((text) => [text, test(text)]));
  const passed = cells.filter((text) => verdicts.get(text)).length;
  return passed > 0 && passed >= share * cells.length;
}

/** A test of whether half of a column or more can be read. */
export const readableBy = (read: (text: string) => unknown) => (column: Column) =>
  mostly(column, (text) => isReadable(text, read), 0.5);

/** A test of whether this share of a column's cells can be read, and say something. */
export const gives = (read: (text: string) => unknown, share: number) => (column: Column) =>
  mostly(column, (text) => isReadable(text, read) && read(text), share);

export const isNumeric = (column: Column, share?: number) =>
  mostly(column, (text) => !Number.isNaN(readEitherNumber(text)), share);
export const holdsCounts = (column: Column) =>
  mostly(column, (text) => isReadable(text, readCount), 0.95);

export const isName = (text: string) =>
  /\p{L}/u.test(text) && !outcomeOf(text) && !situationOf(text);
export const isDirection = wordList("l, r, c, m, left, right, centre, center, middle, stay");

const tallies = new WeakMap<Int32Array, Int32Array>();

/** How many rows have each of a column's distinct cells. */
export function rowCounts({ index, values }: Column): Int32Array {
  if (!tallies.has(index)) {
    const counts = new Int32Array(values.length);
    for (let row = 0; row < index.length; row++) counts[index[row]!]!++;
    tallies.set(index, counts);
  }
  return tallies.get(index)!;
}

/** Each distinct cell with its number of rows, or undefined if there are more than `most`. */
export function cellCounts(column: Column, most = 60): [string, number][] | undefined {
  const [counts, { values }] = [rowCounts(column), column];
  const used: [string, number][] = [];
  for (let code = 0; code < counts.length; code++) {
    if (counts[code] && used.push([values[code]!, counts[code]!]) > most) return undefined;
  }
  return used;
}

export const hasLetters = (column: Column) => mostly(column, (text) => /\p{L}/u.test(text));

/** Whether a column holds only yes, no and blanks. */
export function isFlag(column: Column): boolean {
  const filled = cellCounts(column, 8)?.filter(([text]) => !isBlank(text));
  return !!filled?.length && filled.every(([text]) => answerOf(text));
}

/** Whether nearly every cell is one more than the cell above it. */
export function isRowNumber({ index, values }: Column, leastRows = 3): boolean {
  const rows = Math.min(index.length, SAMPLE);
  let steps = 0;
  for (let row = 1; row < rows; row++) {
    steps += Number(Number(values[index[row]!]) === Number(values[index[row - 1]!]) + 1);
  }
  return rows >= leastRows && steps >= 0.8 * (rows - 1);
}

/** Whether two columns hold the same, where the second is not blank. */
export function isCopy(first: Column, second: Column): boolean {
  return second.index.every((code, row) =>
    ["", first.values[first.index[row]!]].includes(second.values[code]),
  );
}
