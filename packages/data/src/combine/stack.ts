import type { Labels } from "@spotkick/core";
import { Dictionary } from "../table/dictionary.ts";

type Numbers = Float64Array | Int32Array | Uint8Array;

/** Columns of equal length, by name. */
export type Columns = Record<string, Numbers | Labels | undefined>;

/** One file's rows, of which `kept` are still in. */
export interface Batch {
  file: string;
  columns: Columns;
  kept: Int32Array;
}

export function batchOf(file: string, columns: Columns, length: number): Batch {
  return { file, columns, kept: new Int32Array(length).map((_, row) => row) };
}

export function namesIn(columns: Columns): string[] {
  return Object.keys(columns).filter((name) => columns[name]);
}

function codesOf(column: Numbers | Labels): Numbers {
  return "index" in column ? column.index : column;
}

function stackColumn(batches: readonly Batch[], name: string): Numbers | Labels {
  const columns = batches.map(({ columns }) =>
    Object.hasOwn(columns, name) ? columns[name] : undefined,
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
export function stack(batches: readonly Batch[]): Columns {
  const names = new Set(batches.flatMap(({ columns }) => namesIn(columns)));
  return Object.fromEntries([...names].map((name) => [name, stackColumn(batches, name)]));
}
