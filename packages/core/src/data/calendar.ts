import { SpotkickError } from "../errors.ts";
import type { Dataset, Kicks } from "./dataset.ts";
import { kicksOf, pickKicks, rowsWhere } from "./select.ts";

const DAY = 86_400_000;

/** Days since 1970-01-01. Months count from 1. */
export function dayNumber(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) / DAY;
}

/** A day number as YYYY-MM-DD. */
export function isoDate(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** The season of a day, where seasons run from 1 July. */
export function seasonOfDay(day: number): number {
  const date = new Date(day * DAY);
  return date.getUTCFullYear() - (date.getUTCMonth() < 6 ? 1 : 0);
}

/** Each kick's season, from its date where none is given. NaN where it has neither. */
export function seasonsOf({ season, date }: Kicks): Float64Array | undefined {
  if (!date) return season;
  return date.map((day, kick) =>
    season && !Number.isNaN(season[kick]) ? season[kick]! : seasonOfDay(day),
  );
}

/**
 * What was known when `day` began. A kick with only a season counts once that season is over, and
 * one with neither date nor season never does: `undated` says how many of those there are.
 */
export function asOf(data: Dataset, day: number): { data: Dataset; undated: number } {
  const { date, season, taker } = kicksOf(data, "--as-of");
  if (!date && !season) throw new SpotkickError("data", "--as-of needs a date or season column.");
  const current = seasonOfDay(day);
  let undated = 0;
  const rows = rowsWhere(taker.length, (kick) => {
    if (date && !Number.isNaN(date[kick])) return date[kick]! < day;
    if (season && !Number.isNaN(season[kick])) return season[kick]! < current;
    undated++;
    return false;
  });
  if (rows.length === 0) {
    throw new SpotkickError("data", `The data has no kick before ${isoDate(day)}.`);
  }
  return { data: pickKicks(data, rows), undated };
}
