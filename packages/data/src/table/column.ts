import type { Labels } from "@spotkick/core";

/** A column as its distinct cells, so that each is interpreted once however often it occurs. */
export interface Column extends Labels {
  title: string;
  values: string[];
}

/** Numbers texts in the order in which they are first seen. */
export class Dictionary {
  readonly values: string[] = [];
  readonly #codes = new Map<string, number>();

  codeOf(text: string): number {
    let code = this.#codes.get(text);
    if (code === undefined) {
      code = this.values.push(text) - 1;
      this.#codes.set(text, code);
    }
    return code;
  }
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
