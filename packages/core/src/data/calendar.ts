import { rollup } from "d3-array";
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
function seasonOfDay(day: number): number {
  const date = new Date(day * DAY);
  return date.getUTCFullYear() - (date.getUTCMonth() < 6 ? 1 : 0);
}

/** Each kick's season: the given one, or else the season of its date, or else NaN. */
export function seasonsOf({
  season,
  date,
}: Pick<Kicks, "season" | "date">): Float64Array | undefined {
  if (!date) return season;
  return date.map((day, kick) =>
    season && !Number.isNaN(season[kick]) ? season[kick]! : seasonOfDay(day),
  );
}

/**
 * The day by which a season is surely over. One that began in 2020 may hold a final of July 2021, and
 * the World Cup of December 2022 is often filed under 2021.
 */
const endOfSeason = (season: number) => dayNumber(season + 2, 1, 1);

export interface AsOf {
  data: Dataset;
  /** How many kicks were left out because they have neither date nor season. */
  undated: number;
  /** By season, how many undated kicks were left out because their season may not have ended. */
  unfinished: Map<number, number>;
}

/** The kicks from before `day`. A kick with no date counts only if its season is surely over. */
export function asOf(data: Dataset, day: number): AsOf {
  const { date, season, taker } = kicksOf(data, "A cut-off date");
  if (!date && !season)
    throw new SpotkickError(
      "data",
      "A cut-off date cannot be used, because the data has no date or season column. Add such a column, or leave out the cut-off date.",
    );
  const openSeasons: number[] = [];
  let undated = 0;
  const rows = rowsWhere(taker.length, (kick) => {
    if (date && !Number.isNaN(date[kick])) return date[kick]! < day;
    const year = season?.[kick] ?? Number.NaN;
    if (Number.isNaN(year)) undated++;
    else if (endOfSeason(year) <= day) return true;
    else if (dayNumber(year, 1, 1) < day) openSeasons.push(year);
    return false;
  });
  const unfinished = rollup(
    openSeasons,
    ({ length }) => length,
    (year) => year,
  );
  if (rows.length === 0) {
    const why =
      unfinished.size > 0
        ? " A kick that has a season but no date counts only once that season is surely over: 2020/21 counts from 1 January 2022."
        : "";
    throw new SpotkickError(
      "data",
      `The data has no kick that is known to be from before ${isoDate(day)}.${why} Choose a later cut-off date.`,
    );
  }
  return { data: pickKicks(data, rows), undated, unfinished };
}
