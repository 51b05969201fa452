import { dayNumber, nameKey } from "@spotkick/core";
import type { DateOrder } from "../source.ts";
import { MONTHS } from "../vocabulary/cells.ts";
import { readNumber } from "./numbers.ts";
import { CellProblem } from "./problem.ts";
import { isBlank, readLabel } from "./text.ts";

const TIME = /(?:t|,? )\d{1,2}:\d\d.*$/;
const WEEKDAY = /^(?:mo|tu|we|th|fr|sa|su|di|mi|do|so)[a-z]*\.?,? /;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9})[-/., ]*(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,9})[-/. ]+(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)$/;

/** Spreadsheets count days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569;

function bare(text: string): string {
  return nameKey(text).replace(TIME, "").replace(WEEKDAY, "");
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 50 ? 2000 : 1900);
}

function monthOf(name: string): number {
  return MONTHS.split(" ").findIndex((names) => names.includes(name.slice(0, 3))) + 1;
}

function checkedDay(year: string, month: string | number, day: string): number {
  const [y, m, d] = [fullYear(year), Number(month), Number(day)];
  const number = dayNumber(y, m, d);
  if (y >= 1800 && m >= 1 && m <= 12 && d >= 1 && number < dayNumber(y, m + 1, 1)) return number;
  throw new CellProblem("is not a day of the calendar. Write dates as YYYY-MM-DD.");
}

/** The order that a column's dates prove, by a first or second number above 12. */
export function provenOrder(dates: readonly string[]): DateOrder | undefined {
  for (const text of dates) {
    const [, first, , second] = YEAR_LAST.exec(bare(text)) ?? [];
    if (Number(first) > 12 !== Number(second) > 12) return Number(first) > 12 ? "dmy" : "mdy";
  }
  return undefined;
}

/** Days since 1970-01-01, or NaN for a blank. */
export function readDate(text: string, order?: DateOrder): number {
  if (isBlank(text)) return Number.NaN;
  const date = bare(text);
  let parts = YEAR_FIRST.exec(date);
  if (parts && date.length >= 8) return checkedDay(parts[1]!, parts[3]!, parts[4]!);
  parts = YEAR_LAST.exec(date);
  if (parts) {
    const [, first = "", mark, second = "", year = ""] = parts;
    if (order === "mdy") return checkedDay(year, first, second);
    // No country writes the month first with full stops.
    if (order || mark === "." || Number(first) === Number(second)) {
      return checkedDay(year, second, first);
    }
    throw new CellProblem(
      "is ambiguous: the day or the month could come first. Pass --date-order dmy or --date-order mdy.",
    );
  }
  parts = DAY_THEN_NAME.exec(date);
  if (parts) return checkedDay(parts[3]!, monthOf(parts[2]!), parts[1]!);
  parts = NAME_THEN_DAY.exec(date);
  if (parts) return checkedDay(parts[3]!, monthOf(parts[1]!), parts[2]!);
  if (/^[1-6]\d{4}(?:[.,]\d+)?$/.test(date)) return Number.parseInt(date, 10) - SERIAL_OF_1970;
  // Unix time, in seconds or, as pandas writes it to JSON, in milliseconds.
  if (/^\d{9,10}$/.test(date)) return Math.floor(Number(date) / 86_400);
  if (/^-?\d{8,10}000$/.test(date)) return Math.floor(Number(date) / 86_400_000);
  throw new CellProblem(
    "is not a date. Write dates as YYYY-MM-DD, or pass --column date= to do without.",
  );
}

/** The year in which a season began, from 2019, 2019/20, 2019-2020 or 19/20. NaN for a blank. */
export function readSeason(text: string): number {
  if (isBlank(text)) return Number.NaN;
  // A spreadsheet may have dressed the year as a number, such as 2,019.
  for (const mark of ["point", "comma"] as const) {
    const year = readNumber(text, mark);
    if (Number.isInteger(year) && year >= 1800 && year < 2200) return year;
  }
  const [, first, second] =
    /^\D{0,30}(\d{4}|\d\d(?=\D+\d))(?: ?[-–—/_] ?(\d{4}|\d\d))?\D{0,30}$/.exec(readLabel(text)) ??
    [];
  const year = first ? fullYear(first) : Number.NaN;
  const endsInTime = !second || (Number(second) - year + 10_000) % 100 <= 1;
  if (year >= 1800 && year < 2200 && endsInTime) return year;
  throw new CellProblem(
    "is not a season. Write seasons as 2019 or 2019/20, or pass --column season= to do without.",
  );
}
