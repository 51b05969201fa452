import { isAfterKick, isLabels, type KickColumn, type Kicks, type Labels } from "@spotkick/core";
import { Dictionary } from "../table/column.ts";

type Numbers = Float64Array | Int32Array | Uint8Array;

/** Columns of equal length, by name. */
export type Columns = Record<string, Numbers | Labels | undefined>;

/** One file's columns. `kept` lists the rows that have not been dropped. */
export interface Batch {
  file: string;
  columns: Columns;
  kept: Int32Array;
}

export function batchOf<T extends Columns>(file: string, columns: T, length: number) {
  return { file, columns, kept: new Int32Array(length).map((_, row) => row) };
}

function namesIn(columns: Columns): string[] {
  return Object.keys(columns).filter((name) => columns[name]);
}

function codesOf(column: Numbers | Labels): Numbers {
  return "index" in column ? column.index : column;
}

export function asLabels(column: KickColumn): Labels {
  if (isLabels(column)) return column;
  const labels = new Dictionary();
  const codeOf = (value: number) => (Number.isNaN(value) ? -1 : labels.codeOf(String(value)));
  return { index: Int32Array.from(column, codeOf), values: labels.values };
}

function stackColumn(batches: readonly Batch[], name: string): Numbers | Labels {
  const given = batches.map(({ columns }) =>
    Object.hasOwn(columns, name) ? columns[name] : undefined,
  );
  // A column that holds labels in any file holds labels in all.
  const hasLabels = given.some((column) => column && "index" in column);
  const columns = given.map((column) =>
    column && hasLabels ? asLabels(column as KickColumn) : column,
  );
  const sample = columns.find(Boolean)!;
  const length = batches.reduce((sum, { kept }) => sum + kept.length, 0);
  if (batches.length === 1 && codesOf(sample).length === length) return sample;

  const stacked = new (codesOf(sample).constructor as new (length: number) => Numbers)(length);
  // The blank of each type: NaN for a number, -1 for a position, 0 for a flag.
  stacked.fill(stacked instanceof Int32Array ? -1 : Number.NaN);
  const labels = new Dictionary();
  let start = 0;
  for (const [at, { kept }] of batches.entries()) {
    const column = columns[at];
    if (column) {
      const codes = codesOf(column);
      const recoded = "index" in column && column.values.map((label) => labels.codeOf(label));
      for (let row = 0; row < kept.length; row++) {
        const code = codes[kept[row]!]!;
        stacked[start + row] = recoded && code >= 0 ? recoded[code]! : code;
      }
    }
    start += kept.length;
  }
  return "index" in sample ? { index: stacked as Int32Array, values: labels.values } : stacked;
}

/** The kept rows of all files, one after another, with blanks where a file lacks a column. */
export function stack(batches: readonly Batch[], only?: string[]): Columns {
  const all = new Set(batches.flatMap(({ columns }) => namesIn(columns)));
  const names = only?.filter((name) => all.has(name)) ?? all;
  return Object.fromEntries([...names].map((name) => [name, stackColumn(batches, name)]));
}

/** Each taker's one value in a column, or undefined if somebody has two. Blanks do not count. */
function valueByTaker(taker: Int32Array, count: number, column: Float64Array) {
  const values = new Float64Array(count).fill(Number.NaN);
  for (let kick = 0; kick < taker.length; kick++) {
    const [known, value] = [values[taker[kick]!]!, column[kick]!];
    if (Number.isNaN(known)) values[taker[kick]!] = value;
    else if (known !== value && !Number.isNaN(value)) return undefined;
  }
  return values;
}

/** The numeric columns that never vary within a taker, such as height, with one value per taker. */
export function takerCovariates(kicks: Kicks, count: number) {
  const { taker, columns = {} } = kicks;
  const covariates = Object.entries(columns).flatMap(([name, column]) => {
    if (isLabels(column) || isAfterKick({ kicks }, name)) return [];
    const values = valueByTaker(taker, count, column);
    return values ? [[name, values] as const] : [];
  });
  return Object.fromEntries(covariates);
}
