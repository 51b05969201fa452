import { SpotkickError } from "../errors.ts";
import { seasonsOf } from "./calendar.ts";
import { type Dataset, type KickColumn, type Labels, Outcome } from "./dataset.ts";

/** Columns that are known only after the kick, so a model of scoring must not use them. */
const AFTER_THE_KICK: readonly string[] = [
  "outcome",
  "shot_side",
  "shot_height",
  "shot_y",
  "shot_z",
  "dive",
  "video",
];

/** With fewer kicks per value than this, a column could match the outcomes by chance. */
const LEAST_KICKS_PER_VALUE = 10;

/** A number or a label. */
export type ColumnValue = number | string;
/** Values by the name of their column. */
export type ColumnValues = Record<string, ColumnValue>;

export const isLabels = (column: KickColumn): column is Labels => "index" in column;

/** A cell's number or label, or undefined for a blank. */
export function cellAt(column: KickColumn, kick: number): ColumnValue | undefined {
  if (isLabels(column)) return column.values[column.index[kick]!];
  return Number.isNaN(column[kick]) ? undefined : column[kick];
}

/**
 * For each column name, a function that builds the column. A column of the kicks wins over a
 * taker's covariate of the same name.
 */
function columnMakers({ kicks, takers, keepers }: Dataset) {
  const makers = new Map<string, () => KickColumn>();
  if (!kicks) return makers;
  const { taker, keeper, outcome, shootout, columns, ...stored } = kicks;
  makers.set("taker", () => ({ index: taker, values: takers.id }));
  if (keeper && keepers) makers.set("keeper", () => ({ index: keeper, values: keepers.id }));
  makers.set("outcome", () => ({ index: Int32Array.from(outcome), values: Object.keys(Outcome) }));
  if (shootout) makers.set("shootout", () => Float64Array.from(shootout));
  for (const [name, values] of Object.entries(takers.covariates)) {
    if (!makers.has(name)) makers.set(name, () => Float64Array.from(taker, (row) => values[row]!));
  }
  for (const [name, column] of Object.entries({ ...columns, ...stored })) {
    if (column) makers.set(name, () => column);
  }
  if (kicks.date) makers.set("season", () => seasonsOf(kicks)!);
  return makers;
}

/** The column names that `kickColumn` accepts for this data. Empty if the data has only totals. */
export function kickColumnNames(data: Dataset): string[] {
  return [...columnMakers(data).keys()];
}

/**
 * Any column of the kicks, as numbers or labels: a known one, another of the file's, or a covariate
 * of each kick's taker. The labels of `taker` and `keeper` are ids. In a subset a label may be unused.
 */
export function kickColumn(data: Dataset, name: string): KickColumn | undefined {
  return columnMakers(data).get(name)?.();
}

/** Up to `most` distinct values of a kick column, in order of first appearance. */
export function distinctValues(data: Dataset, name: string, most = 500): ColumnValue[] {
  const column = kickColumn(data, name);
  const values = new Set<ColumnValue | undefined>();
  for (let kick = 0; column && kick < data.kicks!.taker.length && values.size < most; kick++)
    values.add(cellAt(column, kick));
  return [...values].filter((value) => value !== undefined);
}

/** Whether a column gives the outcome away: no value occurs for both a goal and a failed kick. */
export function restatesOutcome(column: KickColumn, outcome: ArrayLike<number>): boolean {
  const cells = isLabels(column) ? column.index : column;
  const isGoal = new Map<number, boolean>();
  for (let kick = 0; kick < outcome.length; kick++) {
    const goal = outcome[kick] === Outcome.goal;
    if (!isGoal.has(cells[kick]!)) isGoal.set(cells[kick]!, goal);
    if (isGoal.get(cells[kick]!) !== goal) return false;
    if (isGoal.size * LEAST_KICKS_PER_VALUE > outcome.length) return false;
  }
  return new Set(isGoal.values()).size === 2;
}

/** Whether a column is known only after the kick: by its name, or because it gives the outcome away. */
export function isAfterKick({ kicks }: Pick<Dataset, "kicks">, name: string): boolean {
  if (AFTER_THE_KICK.includes(name)) return true;
  if (!kicks?.columns || !Object.hasOwn(kicks.columns, name)) return false;
  return restatesOutcome(kicks.columns[name]!, kicks.outcome);
}

/** A column for use as a predictor. Throws if it is missing or is known only after the kick. */
export function predictorColumn(data: Dataset, name: string): KickColumn {
  if (isAfterKick(data, name)) {
    throw new SpotkickError(
      "data",
      `"${name}" is known only after the kick, so it cannot predict a goal. Leave that column out of the model.`,
    );
  }
  const column = kickColumn(data, name);
  if (column) return column;
  const usable = kickColumnNames(data).filter((other) => !isAfterKick(data, other));
  throw new SpotkickError(
    "data",
    data.kicks
      ? `The kicks have no column "${name}". The columns that a model can use are ${usable.join(", ")}.`
      : `Using the column "${name}" needs one row per kick, and the data has only each player's totals. Give a file that lists the kicks.`,
  );
}
