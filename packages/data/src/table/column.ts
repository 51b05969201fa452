import type { Labels } from "@spotkick/core";

/** Numbers texts in the order in which they are first seen. */
export class Dictionary {
  readonly values: string[] = [];
  readonly #codes = new Map<string, number>();

  codeOf(text: string, keep?: (text: string) => string): number {
    const known = this.#codes.get(text);
    if (known !== undefined) return known;
    const kept = keep ? keep(text) : text;
    this.#codes.set(kept, this.values.length);
    return this.values.push(kept) - 1;
  }
}

/** V8 keeps a longer substring as a view, which would hold its whole piece of the file in memory. */
const copied = (text: string) => (text.length > 12 ? ` ${text}`.slice(1) : text);

/** A column as its distinct cells, so that each is interpreted once however often it occurs. */
export interface Column extends Labels {
  title: string;
  /** The header above its own, in a header of several rows. */
  group?: string;
  /** Its place in the table from 0, or -1 if it was worked out from others. */
  at: number;
  values: string[];
}

export const textAt = (column: Column | undefined, row: number): string =>
  column ? column.values[column.index[row]!]! : "";

/** A column that is worked out from others. */
export function deriveColumn(title: string, length: number, cell: (row: number) => string): Column {
  const builder = new ColumnBuilder(length);
  for (let row = 0; row < length; row++) builder.push(cell(row));
  return { title, at: -1, ...builder.finish() };
}

/** Returns a function of the row that calls `ask` only once for each distinct cell. */
export function byCell<T>({ index, values }: Column, ask: (text: string) => T): (row: number) => T {
  const answers = values.map((text) => ask(text));
  return (row) => answers[index[row]!]!;
}

/** A list of whole numbers that grows as rows arrive. */
export class IntList {
  #items: Int32Array;
  length = 0;

  /** Room for the expected number of items spares the copies that growing leaves behind. */
  constructor(expected = 1024) {
    this.#items = new Int32Array(expected + 1);
  }

  push(item: number): void {
    if (this.length === this.#items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = item;
  }

  toArray(): Int32Array {
    return this.#items.subarray(0, this.length);
  }
}

/** Gathers a column's cells. Files are mostly sorted, so a cell often equals the one above it. */
export class ColumnBuilder {
  readonly #cells = new Dictionary();
  readonly #codes: IntList;
  #last: string | undefined;
  #lastCode = 0;

  constructor(expected?: number) {
    this.#codes = new IntList(expected);
  }

  push(cell: string): void {
    if (cell !== this.#last) {
      this.#last = cell;
      this.#lastCode = this.#cells.codeOf(cell, copied);
    }
    this.#codes.push(this.#lastCode);
  }

  finish(): Pick<Column, "index" | "values"> {
    return { index: this.#codes.toArray(), values: this.#cells.values };
  }
}
