// Whether a column describes takers, as foot and age do, or only the occasion, as the weather does.
import { orderBy } from "../math/order.ts";
import { mean, sum, variance } from "../math/sample.ts";
import type { Dataset, KickColumn } from "./dataset.ts";
import { type ColumnValue, cellAt, isLabels, kickColumn } from "./kick-columns.ts";

/** Each taker's value, by id. */
export type OwnValues = Map<string, ColumnValue>;

/** These columns never describe a taker, even if each taker has only one value in them. */
const OCCASION = ["shootout", "competition", "match", "opponent", "season", "date"];

/** A column is fixed for a taker if at most this share of takers' later kicks have another value. */
const CHANGES = 0.1;
/**
 * A column drifts if a taker's successive kicks differ by at most this share of the usual
 * difference.
 */
const DRIFT = 0.25;

/** The commonest cell among these kicks, with how many have it and how many are not blank. */
function commonest(column: KickColumn, kicks: Iterable<number>) {
  // Counted by hand, because d3's `rollup` takes twice as long on a large archive.
  const counts = new Map<ColumnValue, number>();
  for (const kick of kicks) {
    const cell = cellAt(column, kick);
    if (cell !== undefined) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const [first] = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return first && { cell: first[0], count: first[1], filled: sum([...counts.values()]) };
}

/**
 * Each taker's commonest value in a column. `isSteady` says whether takers rarely have another, and
 * `expectedChanges` how often they would if the column had nothing to do with them.
 */
export function commonestValues({ takers, kicks }: Dataset, column: KickColumn) {
  const { taker } = kicks!;
  const order = orderBy(taker);
  const values: OwnValues = new Map();
  let [later, changes, from] = [0, 0, 0];
  takers.id.forEach((id, row) => {
    const own = commonest(column, order.subarray(from, from + takers.taken[row]!));
    from += takers.taken[row]!;
    if (!own) return;
    values.set(id, own.cell);
    later += own.filled - 1;
    changes += own.filled - own.count;
  });
  // A rare flag, such as snow, seldom changes either, but no less often than by chance.
  const all = commonest(column, taker.keys());
  const byChance = all ? 1 - all.count / all.filled : 0;
  const isSteady = changes <= later * Math.min(CHANGES, byChance / 2);
  return { values, isSteady, expectedChanges: later * byChance };
}

const distance = (a: ColumnValue, b: ColumnValue) =>
  typeof a === "number" ? (a - (b as number)) ** 2 : Number(a !== b);

/** The mean `distance` between two kicks picked at random. */
function usualDistance(column: KickColumn): number {
  if (!isLabels(column)) return 2 * variance(column.filter((value) => !Number.isNaN(value)));
  const counts = new Float64Array(column.values.length);
  for (const label of column.index) if (label >= 0) counts[label]!++;
  return 1 - sum(counts.map((count) => count * count)) / sum(counts) ** 2;
}

/** The column that puts kicks in order: the date, or the season where any kick has no date. */
export const timeColumn = ({ kicks }: Dataset) =>
  kicks!.date?.some(Number.isNaN) === false ? "date" : "season";

/**
 * Each taker's latest value, if the column changes slowly, as age does. Ties go to the greatest.
 */
function latestValues(data: Dataset, column: KickColumn): OwnValues | undefined {
  const { taker } = data.kicks!;
  const when = kickColumn(data, timeColumn(data)) as Float64Array | undefined;
  if (!when) return undefined;
  const latest = new Map<number, { time: number; cell: ColumnValue; before?: ColumnValue }>();
  const steps: number[] = [];
  for (const kick of orderBy(when.map((time) => time || 0))) {
    const [cell, time, last] = [cellAt(column, kick), when[kick]!, latest.get(taker[kick]!)];
    if (cell === undefined || Number.isNaN(time)) continue;
    const isLater = !last || time > last.time;
    const before = isLater ? last?.cell : last.before;
    if (before !== undefined) steps.push(distance(cell, before));
    if (isLater || cell > last.cell) latest.set(taker[kick]!, { time, cell, before });
  }
  if (!(mean(steps) <= DRIFT * usualDistance(column))) return undefined;
  return new Map(Array.from(latest, ([row, { cell }]) => [data.takers.id[row]!, cell]));
}

/**
 * Each taker's own value in a column such as foot or age. Undefined for a column that describes the
 * occasion, such as the weather.
 */
export function ownValues(data: Dataset, name: string): OwnValues | undefined {
  const column = kickColumn(data, name);
  if (!column || OCCASION.includes(name)) return undefined;
  const { id, teams } = data.takers;
  if (name === "team" && teams)
    return new Map(id.flatMap((taker, row) => teams[row]!.slice(-1).map((team) => [taker, team])));
  const { values, isSteady } = commonestValues(data, column);
  return isSteady ? values : latestValues(data, column);
}
