import { csvField, toCsv } from "./formats.ts";
import type { Column, Table } from "./table.ts";

// Node and browsers both have it, but the language's own types do not.
declare const TextEncoder: new () => {
  encode(text: string): Uint8Array;
  encodeInto(text: string, into: Uint8Array): { written: number };
};

const encoder = new TextEncoder();

/** A column's distinct fields, each with the mark that ends it, as one run of UTF-8. */
function encodeFields({ index, values }: NonNullable<Column<unknown>["coded"]>, end: string) {
  // A blank has the position -1, so it goes first.
  const fields = [null, ...values].map((cell) => csvField(cell) + end);
  const bytes = new Uint8Array(3 * fields.reduce((length, field) => length + field.length, 0));
  const starts = new Int32Array(fields.length + 1);
  for (const [at, field] of fields.entries()) {
    starts[at + 1] = starts[at]! + encoder.encodeInto(field, bytes.subarray(starts[at])).written;
  }
  let size = 0;
  for (let row = 0; row < index.length; row++)
    size += starts[index[row]! + 2]! - starts[index[row]! + 1]!;
  return { index, bytes, starts, size };
}

/** `toCsv` as UTF-8. Where every column is coded, each distinct cell is escaped and encoded once. */
export function toCsvBytes(table: Table): Uint8Array {
  const written = table.columns.filter(({ only }) => only !== "people");
  if (!written.every(({ coded }) => coded)) return encoder.encode(toCsv(table));
  const header = encoder.encode(toCsv({ ...table, rows: [] }));
  const columns = written.map(({ coded }, j) =>
    encodeFields(coded!, j < written.length - 1 ? "," : "\n"),
  );
  const csv = new Uint8Array(columns.reduce((total, { size }) => total + size, header.length));
  csv.set(header);
  let to = header.length;
  for (let row = 0; row < table.rows.length; row++) {
    for (let j = 0; j < columns.length; j++) {
      const { index, bytes, starts } = columns[j]!;
      const field = index[row]! + 1;
      const end = starts[field + 1]!;
      for (let from = starts[field]!; from < end; from++) csv[to++] = bytes[from]!;
    }
  }
  return csv;
}
