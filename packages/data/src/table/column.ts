import type { Labels } from "@spotkick/core";
import { Dictionary } from "./dictionary.ts";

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
  const builder = new ColumnBuilder();
  for (let row = 0; row < length; row++) builder.push(cell(row));
  return { title, at: -1, ...builder.finish() };
}

/** Each row's answer to a question that is asked once for each distinct cell. */
export function byCell<T>({ index, values }: Column, ask: (text: string) => T): (row: number) => T {
  const answers = values.map((text) => ask(text));
  return (row) => answers[index[row]!]!;
}

/** A list of whole numbers that grows as rows arrive. */
export class IntList {
  #items = new Int32Array(1024);
  length = 0;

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
  readonly #codes = new IntList();
  #last: string | undefined;
  #lastCode = 0;

  push(cell: string): void {
    if (cell !== this.#last) {
      this.#last = cell;
      this.#lastCode = this.#cells.codeOf(cell);
    }
    this.#codes.push(this.#lastCode);
  }

  finish(): Pick<Column, "index" | "values"> {
    return { index: this.#codes.toArray(), values: this.#cells.values };
  }
}
