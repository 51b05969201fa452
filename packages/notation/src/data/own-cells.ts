// Whether a column describes takers, as foot and age do, or only the occasion, as the weather does.
import { cellAt, type Dataset, isLabels, type KickColumn, kickColumn } from "@spotkick/core";
import { mean, orderBy, sum, variance } from "@spotkick/core/math";
import { timeColumn } from "./columns.ts";

type Value = number | string;

/** A column is fixed for a taker if it stays the same over this share of takers' later kicks. */
const STEADY = 0.9;
/** It drifts if a taker's successive kicks differ by at most this share of what any two kicks do. */
const DRIFT = 0.25;

/** Each taker's commonest cell, and whether takers keep to it. */
export function commonestCells({ takers, kicks }: Dataset, column: KickColumn, perKick: boolean) {
  const seen = takers.id.map(() => new Map<Value, number>());
  const rows = perKick ? kicks!.taker : Int32Array.from(takers.id.keys());
  rows.forEach((taker, row) => {
    const cell = cellAt(column, row);
    if (cell !== undefined) seen[taker]!.set(cell, (seen[taker]!.get(cell) ?? 0) + 1);
  });
  const cells = new Map<string, Value>();
  let [later, same] = [0, 0];
  seen.forEach((counts, taker) => {
    const [commonest] = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
    if (!commonest) return;
    cells.set(takers.id[taker]!, commonest[0]);
    later += sum([...counts.values()]) - 1;
    same += commonest[1] - 1;
  });
  return { cells, isSteady: same >= STEADY * later };
}

const distance = (a: Value, b: Value) =>
  typeof a === "number" ? (a - (b as number)) ** 2 : Number(a !== b);

/** The mean `distance` between two kicks picked at random. */
function usualDistance(column: KickColumn): number {
  if (!isLabels(column)) return 2 * variance(column.filter((value) => !Number.isNaN(value)));
  const counts = new Float64Array(column.values.length);
  for (const label of column.index) if (label >= 0) counts[label]!++;
  return 1 - sum(counts.map((count) => count * count)) / sum(counts) ** 2;
}

/** Each taker's latest cell, if the column drifts. Of cells at one time, the greatest counts as last. */
export function latestCells(data: Dataset, column: KickColumn): Map<string, Value> | undefined {
  const { taker } = data.kicks!;
  const when = kickColumn(data, timeColumn(data)) as Float64Array | undefined;
  if (!when) return undefined;
  const latest = new Map<number, { time: number; cell: Value; before?: Value }>();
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
