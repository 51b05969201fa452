import { orderBy } from "@spotkick/core/math";

/**
 * Numbers the rows so that rows that are equal in all the columns share a number, their "kind".
 * `examples` has one row of each kind.
 */
export function kindsOf(count: number, columns: readonly (Int32Array | Float64Array)[]) {
  const kindOf = new Int32Array(count);
  if (columns.length === 0) return { kindOf, examples: Int32Array.of(0) };
  const order = orderBy(...columns);
  const isFirst = new Uint8Array(count).fill(1, 0, 1);
  for (const column of columns) {
    for (let i = 1; i < count; i++) if (column[order[i]!] !== column[order[i - 1]!]) isFirst[i] = 1;
  }
  const examples = new Int32Array(count);
  let kinds = 0;
  for (let i = 0; i < count; i++) {
    if (isFirst[i]) examples[kinds++] = order[i]!;
    kindOf[order[i]!] = kinds - 1;
  }
  return { kindOf, examples: examples.subarray(0, kinds) };
}

/** Adds each row's value to the total of its kind. */
export function addByKind(totals: Float64Array, kindOf: Int32Array, values: Float64Array) {
  for (let row = 0; row < kindOf.length; row++) totals[kindOf[row]!]! += values[row]!;
  return totals;
}

/** Adds to each row the value of its kind. */
export function addFromKind(totals: Float64Array, kindOf: Int32Array, values: Float64Array): void {
  for (let row = 0; row < kindOf.length; row++) totals[row]! += values[kindOf[row]!]!;
}
