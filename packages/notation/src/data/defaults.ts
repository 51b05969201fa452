import {
  cellAt,
  type Dataset,
  isLabels,
  type KickColumn,
  type Matchup,
  matchupValue,
} from "@spotkick/core";
import { extent, mean } from "@spotkick/core/math";
import { COUNTS, EARLIER_KICKS } from "./columns.ts";

export type Cell = number | string | undefined;

/** What stands in for a column's cell where there is none. */
export interface Defaults {
  /** For a blank: the mean, or the commonest label. */
  usual: number | string;
  /** For a kick yet to come, if not the usual value. */
  next?: number;
  /** Each taker's own, if the column describes takers, as their foot does. */
  ofTakers?: Map<string, number | string>;
}

/** These describe the occasion, even where each taker was seen on only one. */
const OCCASION = [
  "taker",
  "keeper",
  "shootout",
  "competition",
  "season",
  "date",
  "match",
  "opponent",
];

/** A column describes takers if it stays the same over this share of their later kicks. */
const STEADY = 0.9;

/** The mean, or the commonest label. Of equally common labels it is the first in the alphabet. */
export function usualCell(column: KickColumn): number | string {
  if (!isLabels(column)) return mean(column.filter((value) => !Number.isNaN(value)).sort()) || 0;
  const counts = new Int32Array(column.values.length);
  for (const label of column.index) if (label >= 0) counts[label]!++;
  const { highest } = extent(counts);
  return column.values.filter((_, label) => counts[label] === highest).sort()[0] ?? "";
}

function ownCells({ takers, kicks }: Dataset, column: KickColumn, perKick: boolean) {
  const seen = takers.id.map(() => new Map<number | string, number>());
  const rows = perKick ? kicks!.taker : Int32Array.from(takers.id.keys());
  rows.forEach((taker, row) => {
    const cell = cellAt(column, row);
    if (cell !== undefined) seen[taker]!.set(cell, (seen[taker]!.get(cell) ?? 0) + 1);
  });
  const own = new Map<string, number | string>();
  let [later, same] = [0, 0];
  seen.forEach((counts, taker) => {
    const [commonest] = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
    if (!commonest) return;
    own.set(takers.id[taker]!, commonest[0]);
    later += [...counts.values()].reduce((total, count) => total + count) - 1;
    same += commonest[1] - 1;
  });
  return same >= STEADY * later ? own : undefined;
}

export function defaultsOf(
  data: Dataset,
  name: string,
  column: KickColumn,
  perKick: boolean,
): Defaults {
  const { id, taken } = data.takers;
  if (name === "taker" || name === "keeper") return { usual: "" };
  const usual = usualCell(column);
  if (name === EARLIER_KICKS) {
    return { usual, next: 0, ofTakers: new Map(id.map((taker, row) => [taker, taken[row]!])) };
  }
  if (perKick && OCCASION.includes(name)) {
    const isTime = name === "season" || name === "date";
    return isTime ? { usual, next: extent(column as Float64Array).highest } : { usual };
  }
  const ofTakers = ownCells(data, column, perKick);
  return { usual, ...(ofTakers && { ofTakers }), ...(COUNTS.includes(name) && { next: 0 }) };
}

/** A column's cell for a kick yet to come. */
export function matchupCell(matchup: Matchup, name: string, { ofTakers, next }: Defaults): Cell {
  return matchupValue(matchup, name) ?? ofTakers?.get(matchup.taker!) ?? next;
}
