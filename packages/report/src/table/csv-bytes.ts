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
  return { index, bytes, starts };
}

type Fields = ReturnType<typeof encodeFields>;

function addLengths({ index, starts }: Fields, lengths: Int32Array): void {
  for (let row = 0; row < index.length; row++)
    lengths[row]! += starts[index[row]! + 2]! - starts[index[row]! + 1]!;
}

/** Writes a column's field of each row where that row has got to. */
function writeFields({ index, bytes, starts }: Fields, csv: Uint8Array, cursors: Int32Array): void {
  for (let row = 0; row < index.length; row++) {
    const end = starts[index[row]! + 2]!;
    let to = cursors[row]!;
    for (let from = starts[index[row]! + 1]!; from < end; from++) csv[to++] = bytes[from]!;
    cursors[row] = to;
  }
}

/** `toCsv` as UTF-8. Where every column is coded, each distinct cell is escaped and encoded once. */
export function toCsvBytes(table: Table): Uint8Array {
  const written = table.columns.filter(({ only }) => only !== "people");
  if (!written.every(({ coded }) => coded)) return encoder.encode(toCsv(table));
  const header = encoder.encode(toCsv({ ...table, rows: [] }));
  const columns = written.map(({ coded }, j) =>
    encodeFields(coded!, j < written.length - 1 ? "," : "\n"),
  );
  const cursors = new Int32Array(table.rows.length);
  for (const fields of columns) addLengths(fields, cursors);
  let size = header.length;
  for (let row = 0; row < cursors.length; row++) {
    const length = cursors[row]!;
    cursors[row] = size;
    size += length;
  }
  const csv = new Uint8Array(size);
  csv.set(header);
  // Column by column, one column's fields stay in the processor's cache.
  for (const fields of columns) writeFields(fields, csv, cursors);
  return csv;
}
