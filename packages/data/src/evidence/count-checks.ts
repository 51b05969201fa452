import { readCount, readEitherNumber, recordPart } from "../cells/numbers.ts";
import { isReadable } from "../cells/problem.ts";
import { completeCounts } from "../layouts/counts.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { mostly } from "./cells.ts";
import type { Tally } from "./goal-share.ts";
import type { Candidate } from "./roles.ts";

/** A column for each of the fields that together give kicks and goals. */
export type Choice = Record<string, Candidate>;

/** Whether a column holds whole numbers from 0 or, `loosely`, numbers at all. */
export function holdsCounts(column: Column, loosely = false): boolean {
  if (!loosely) return mostly(column, (text) => isReadable(text, readCount), 0.95);
  return mostly(column, (text) => !Number.isNaN(readEitherNumber(text)), 0.5);
}

/** Each row's number, where -1 stands for a cell that cannot be read. */
function numbersIn(
  { length }: Frame,
  column: Column,
  read: (text: string) => number,
): Float64Array {
  const numberAt = byCell(column, (text) => (isReadable(text, read) ? read(text) : -1));
  return new Float64Array(length).map((_, row) => numberAt(row));
}

/** What a choice of columns would add up to, and in how many rows it cannot be true. */
export function checkChoice(frame: Frame, choice: Choice): Tally & { faults: number } {
  const given = Object.entries(choice).flatMap(([field, { column }]) =>
    field === "record"
      ? [
          ["scored", numbersIn(frame, column, recordPart(1))],
          ["taken", numbersIn(frame, column, recordPart(2))],
        ]
      : [[field, numbersIn(frame, column, field === "conversion" ? readEitherNumber : readCount)]],
  ) as [string, Float64Array][];
  const { taken, scored } = completeCounts(Object.fromEntries(given));
  const check = { goals: 0, kicks: 0, faults: 0 };
  for (let row = 0; row < frame.length; row++) {
    const [kicks, goals] = [taken[row]!, scored[row]!];
    if (goals > kicks || goals < 0 || given.some(([, values]) => values[row]! < 0)) check.faults++;
    else if (kicks > 0 && goals >= 0) {
      check.kicks += kicks;
      check.goals += goals;
    }
  }
  return check;
}
