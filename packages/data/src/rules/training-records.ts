// Adds up a sheet of training that has a column for each session, with cells such as "4/5".
import { RECORD } from "../cells/numbers.ts";
import { isBlank } from "../cells/text.ts";
import { columnQuestion } from "../columns/assign.ts";
import { isTitled, Rank } from "../columns/titles.ts";
import { mostly } from "../columns/validators.ts";
import { type Problem, problemWith } from "../reading/read-error.ts";
import { type Column, deriveColumn, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { BORN, DATE } from "../vocabulary/headers.ts";
import { listed, quoted, titlesOf } from "../wording.ts";

export const holdsRecords = (column: Column, share = 0.3) =>
  mostly(column, (text) => RECORD.test(text), share);

/** The numbers, weekdays and months by which a header tells one session from another. */
const WHEN =
  /\d+(?:st|nd|rd|th)?|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)\b/g;

/** What is left of a header without its day or number. It is the same for all sessions. */
const stemOf = ({ title }: Column) => title.toLowerCase().replace(WHEN, "").replace(/\P{L}/gu, "");

const isOfDates = (column: Column) => isTitled(column, `date, day, born, ${DATE}, ${BORN}`);

/** The sum of a row's records. A faulty cell is returned as it is, to be refused with its line. */
function sumAt(columns: readonly Column[], row: number): string {
  let [scored, taken] = [0, 0];
  for (const text of columns.map((column) => textAt(column, row))) {
    if (isBlank(text) || /^[-–—0]$/.test(text)) continue;
    const [, goals, kicks] = (RECORD.exec(text) ?? []).map(Number);
    if (!(goals! <= kicks!)) return text;
    [scored, taken] = [scored + goals!, taken + kicks!];
  }
  return `${scored}/${taken}`;
}

/** A spreadsheet turns a typed "4/5" into a date, and which number came first is then lost. */
export function recordsTurnedIntoDates(frame: Frame): Problem | undefined {
  const isDate = (text: string) =>
    /^(?:\d+([-/.])\d+\1\d+|\d+-\p{L}{3}$|\p{L}{3}-\d+$)/u.test(text);
  const columns = frame.unclaimed.filter((column) => !isOfDates(column) && mostly(column, isDate));
  if (!frame.origin.isTraining || columns.length < 2) return undefined;
  return {
    problem: `${frame.origin.file} has dates under ${titlesOf(columns)}, and no goals or kicks. A spreadsheet turns a cell such as "4/5" into a date, so write it as "4 of 5".`,
  };
}

/**
 * Claims the sum of the sessions as the record, or returns a question if a column may be something
 * else, such as a week's subtotal. `titled` is a column whose header names a count of penalties.
 */
export function addUpSessions(frame: Frame, titled?: Column): Problem | undefined {
  if (!frame.origin.isTraining || frame.fields.record || frame.isIgnored("record")) return;
  const columns = frame.unclaimed
    .filter((column) => column.values.some((text) => RECORD.test(text)) && !isOfDates(column))
    .filter(({ title }) => !titled || title === titled.title || title.toLowerCase().match(WHEN));
  if (columns.length < (titled ? 2 : 1)) return;
  const isSumOfOthers = (column: Column) => {
    const others = columns.filter((other) => other !== column);
    return frame.tableRows.every((_, row) => sumAt([column], row) === sumAt(others, row));
  };
  const only =
    columns.length === 1 ? columns[0] : columns.length > 2 && columns.find(isSumOfOthers);
  if (only) return void frame.claim("record", only, Rank.cells);
  const titles = listed(
    columns.map(({ title }) => quoted(title)),
    columns.length,
  );
  if (new Set(columns.map(stemOf)).size > 1) {
    return problemWith(
      `${frame.origin.file} has cells such as "4/5" under ${titles}, and it is not clear which are sessions. To add them up, head them "Session 1", "Session 2" and so on, and remove any other such column.`,
      columnQuestion(frame, "record", "If only one column is meant, which is it?", columns),
    );
  }
  const title = columns.map((column) => column.title).join(" + ");
  const sums = deriveColumn(title, frame.length, (row) => sumAt(columns, row));
  frame.claim("record", sums, Rank.provider, titlesOf(columns));
  for (const { at } of columns) frame.consulted.set(at, "a sheet of training sessions");
  frame.log.note(
    `Added up each player's goals and kicks under ${titlesOf(columns)} in ${frame.origin.file}.`,
  );
  return undefined;
}
