import { SpotkickError } from "../errors.ts";
import type { Dataset, Kicks, Labels, Totals } from "./dataset.ts";
import { datasetFromKicks } from "./tally.ts";

type Column = Int32Array | Uint8Array | Float64Array;

function pick<T extends Column>(column: T, rows: ArrayLike<number>): T {
  const picked = new (column.constructor as new (length: number) => T)(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = column[rows[i]!]!;
  return picked;
}

function pickColumns<T extends object>(columns: T, rows: ArrayLike<number>): T {
  return Object.fromEntries(
    (Object.entries(columns) as [string, Column | Labels][])
      .filter(([, column]) => column)
      .map(([name, column]) => [
        name,
        "index" in column ? { ...column, index: pick(column.index, rows) } : pick(column, rows),
      ]),
  ) as T;
}

/** The rows from 0 to `count` - 1 that pass a test. */
export function rowsWhere(count: number, keep: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(count);
  let kept = 0;
  for (let row = 0; row < count; row++) if (keep(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}

/** These rows of a totals table, in this order. */
export function pickPlayers(totals: Totals, rows: ArrayLike<number>): Totals {
  const { id, name, taken, scored, saved, missed, teams, covariates } = totals;
  const list = <T>(values: readonly T[]) => {
    const picked = new Array<T>(rows.length);
    for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]!]!;
    return picked;
  };
  return {
    id: list(id),
    name: list(name),
    taken: pick(taken, rows),
    scored: pick(scored, rows),
    ...(saved && { saved: pick(saved, rows) }),
    ...(missed && { missed: pick(missed, rows) }),
    ...(teams && { teams: list(teams) }),
    covariates: Object.fromEntries(
      Object.entries(covariates).map(([key, values]) => [key, pick(values, rows)]),
    ),
  };
}

/** The data's kicks. If it has only totals, throws an error that begins with `purpose`. */
export function kicksOf(data: Dataset, purpose: string): Kicks {
  if (data.kicks) return data.kicks;
  throw new SpotkickError(
    "data",
    `${purpose} needs one row per kick, and the data has only each player's totals. Give a file that lists the kicks.`,
  );
}

/** The data set of these kicks alone, in this order. */
export function pickKicks(data: Dataset, rows: ArrayLike<number>): Dataset {
  const { columns, ...fixed } = kicksOf(data, "Choosing kicks");
  const kicks: Kicks = pickColumns(fixed, rows);
  if (columns) kicks.columns = pickColumns(columns, rows);
  const picked = datasetFromKicks(kicks, data.takers, data.keepers);
  // If the whole data does not split failures into saved and missed, neither does a subset of it.
  if (!data.takers.saved) {
    delete picked.takers.saved;
    delete picked.takers.missed;
  }
  return picked;
}

/** The data set of the takers who pass a test, with their kicks. */
export function filterTakers(data: Dataset, keep: (row: number) => boolean): Dataset {
  const { kicks, takers } = data;
  if (!kicks) return { takers: pickPlayers(takers, rowsWhere(takers.id.length, keep)) };
  return pickKicks(
    data,
    rowsWhere(kicks.taker.length, (kick) => keep(kicks.taker[kick]!)),
  );
}
