// Finds the columns that a user can break a fit's results down by, and their values.
import {
  type ColumnValue,
  type Dataset,
  didYouMean,
  findLabel,
  isLabels,
  isoDate,
  type KickColumn,
  kickColumn,
  kickColumnNames,
  listed,
  numericColumn,
  rowsById,
  SpotkickError,
} from "@spotkick/core";
import { bisectCenter, range, sort } from "d3-array";

/** A numeric column is shown at this many values at most. */
const MAX_VALUES = 40;

/**
 * Returns the data's own spelling of a typed column name. `others` lists more names to accept.
 * Throws if none matches.
 */
export function findColumn(data: Dataset, typed: string, others: readonly string[] = []): string {
  const own = data.kicks ? kickColumnNames(data) : Object.keys(data.takers.covariates);
  const names = [...new Set([...others, ...own])];
  if (names.includes(typed)) return typed;
  const { exact, near } = findLabel(names, typed);
  if (exact.length > 0) return names[exact[0]!]!;
  const hint =
    didYouMean(near.map((at) => names[at]!)) ||
    (names.length > 0
      ? `Its columns are ${listed(names, 12)}.`
      : "It has only the takers' counts.");
  throw new SpotkickError("usage", `The data has no column "${typed}". ${hint}`);
}

/** A column with a cell for each kick, or for each taker where the data has only totals. */
export function columnOf(data: Dataset, name: string): KickColumn | undefined {
  const { kicks, takers } = data;
  if (name === "taker" && !kicks)
    return { index: Int32Array.from(takers.id.keys()), values: takers.id };
  const ofTakers = numericColumn(takers, name);
  if (!kicks) return ofTakers;
  return (
    kickColumn(data, name) ?? (ofTakers && Float64Array.from(kicks.taker, (row) => ofTakers[row]!))
  );
}

/**
 * Returns a column's distinct values in order. If it has many numbers, only about twenty evenly
 * spaced ones are returned.
 */
export function valuesAlong(column: KickColumn): ColumnValue[] {
  if (isLabels(column))
    return sort([...new Set(column.index)].flatMap((label) => column.values[label] ?? []));
  const values = [...new Set(column.filter((value) => !Number.isNaN(value)).sort())];
  if (values.length <= MAX_VALUES) return values;
  const step = (values.at(-1)! - values[0]!) / (MAX_VALUES / 2);
  const nearest = range(MAX_VALUES / 2 + 1).map((at) =>
    bisectCenter(values, values[0]! + at * step),
  );
  return [...new Set(nearest)].map((at) => values[at]!);
}

/**
 * Returns a function that formats a column's value for display: a player's id as their name, and a
 * day number as a date.
 */
export function spellerOf(data: Dataset, name: string): (value: ColumnValue) => ColumnValue {
  if (name === "date") return (day) => isoDate(Math.round(Number(day)));
  const players = name === "taker" ? data.takers : name === "keeper" ? data.keepers : undefined;
  if (!players) return (value) => value;
  const rows = rowsById(players);
  return (id) => players.name[rows.get(id as string)!] ?? id;
}
