import type { Labels } from "@spotkick/core";
import { Dictionary } from "./dictionary.ts";

/** A column as its distinct cells, so that each is interpreted once however often it occurs. */
export interface Column extends Labels {
  title: string;
  values: string[];
  /** How it came to be a field's column: by the user's word, the field's own name, or an alias. */
  foundBy?: "user" | "name" | "alias";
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

  finish(): Labels {
    return { index: this.#codes.toArray(), values: this.#cells.values };
  }
}
