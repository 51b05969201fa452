import { dayNumber, nameKey } from "@spotkick/core";
import type { DateOrder } from "../reading/reading.ts";
import type { Column } from "../table/column.ts";
import { MONTHS } from "../vocabulary/cells.ts";
import { readNumber } from "./numbers.ts";
import { CellProblem } from "./problem.ts";
import { isBlank, readLabel } from "./text.ts";

const TIME = /(?:t|,? )\d{1,2}:\d\d.*$/;
const WEEKDAY = /^(?:mo|tu|we|th|fr|sa|su|di|mi|do|so|lu|ve|vi|za|zo|wo)[a-z]*\.?,? /;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,10})[-/., ]*(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,10})[-/. ]+(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)$/;

/** Spreadsheets count days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569;

function bare(text: string): string {
  return nameKey(text)
    .replace(TIME, "")
    .replace(WEEKDAY, "")
    .replace(/ del? /g, " ");
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 50 ? 2000 : 1900);
}

function monthOf(name: string): number {
  return (
    MONTHS.split(/\s+/).findIndex((starts) =>
      starts.split("|").some((start) => name.startsWith(start)),
    ) + 1
  );
}

function checkedDay(year: string, month: string | number, day: string): number {
  const [y, m, d] = [fullYear(year), Number(month), Number(day)];
  const number = dayNumber(y, m, d);
  if (y >= 1800 && m >= 1 && m <= 12 && d >= 1 && number < dayNumber(y, m + 1, 1)) return number;
  throw new CellProblem("is not a day of the calendar. Write dates as YYYY-MM-DD.");
}

/** Finds a date such as 25/03/2024 that shows whether the day or the month comes first. */
export function provenOrder(
  dates: readonly string[],
): { order: DateOrder; text: string } | undefined {
  for (const text of dates) {
    const [, first, , second] = /^\d{4}/.test(text) ? [] : (YEAR_LAST.exec(bare(text)) ?? []);
    if (Number(first) > 12 !== Number(second) > 12) {
      return { order: Number(first) > 12 ? "dmy" : "mdy", text };
    }
  }
  return undefined;
}

/** Whether the day or the month could come first. No country writes the month first with full stops. */
export function isAmbiguousDate(text: string): boolean {
  const [, first, mark, second] = /^\d{4}/.test(text) ? [] : (YEAR_LAST.exec(bare(text)) ?? []);
  return mark !== undefined && mark !== "." && Number(first) !== Number(second);
}

/** Days since 1970-01-01, or NaN for a blank. */
export function readDate(text: string, order?: DateOrder | "either"): number {
  if (isBlank(text)) return Number.NaN;
  const date = bare(text);
  let parts = YEAR_FIRST.exec(date);
  if (parts && date.length >= 8) return checkedDay(parts[1]!, parts[3]!, parts[4]!);
  parts = YEAR_LAST.exec(date);
  if (parts) {
    const [, first = "", , second = "", year = ""] = parts;
    const isMonthFirst = order === "mdy" || (order === "either" && Number(second) > 12);
    return isMonthFirst ? checkedDay(year, first, second) : checkedDay(year, second, first);
  }
  parts = DAY_THEN_NAME.exec(date);
  if (parts) return checkedDay(parts[3]!, monthOf(parts[2]!), parts[1]!);
  parts = NAME_THEN_DAY.exec(date);
  if (parts) return checkedDay(parts[3]!, monthOf(parts[1]!), parts[2]!);
  if (/^[1-6]\d{4}(?:[.,]\d+)?$/.test(date)) return Number.parseInt(date, 10) - SERIAL_OF_1970;
  // Unix time, in seconds or, as pandas writes it to JSON, in milliseconds.
  if (/^\d{9,10}$/.test(date)) return Math.floor(Number(date) / 86_400);
  if (/^-?\d{8,10}000$/.test(date)) return Math.floor(Number(date) / 86_400_000);
  throw new CellProblem("is not a date. Write dates as YYYY-MM-DD.");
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
  throw new CellProblem("is not a season. Write seasons as 2019 or 2019/20.");
}

/** 1920 or 2223, as soccerdata writes 2019/20 and 2022/23. A spreadsheet drops the 0 of 0910. */
function isSeasonCode(text: string): boolean {
  return (
    /^\d{3,4}$/.test(text) && (Math.floor(Number(text) / 100) + 1) % 100 === Number(text) % 100
  );
}

/**
 * Returns a reader for a column's seasons. "2021" means 2020/21 only if the column has other codes
 * such as 1920, or the table has a date in 2020.
 */
export function seasonReader(
  { title, values }: Column,
  dates: readonly string[] = [],
): (text: string) => number {
  const labels = values.map(readLabel).filter((text) => /^\d+$/.test(text));
  const areCodes =
    labels.every(isSeasonCode) &&
    (labels.some((text) => text !== "2021") || dates.some((date) => /\b2020\b/.test(date)));
  // worldfootballR names a season by the year in which it ends.
  const shift = /\bend\b|_end_/i.test(title) ? 1 : 0;
  return (text) =>
    areCodes && isSeasonCode(readLabel(text))
      ? fullYear(readLabel(text).padStart(4, "0").slice(0, 2))
      : readSeason(text) - shift;
}
