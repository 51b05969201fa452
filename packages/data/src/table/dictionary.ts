/** V8 keeps a longer substring as a view, which would hold its whole piece of the file in memory. */
const LONGEST_COPIED = 12;

/** Numbers texts in the order in which they are first seen. */
export class Dictionary {
  readonly values: string[] = [];
  readonly #codes = new Map<string, number>();

  codeOf(text: string): number {
    const known = this.#codes.get(text);
    if (known !== undefined) return known;
    const copy: string = text.length > LONGEST_COPIED ? JSON.parse(JSON.stringify(text)) : text;
    this.#codes.set(copy, this.values.length);
    return this.values.push(copy) - 1;
  }
}
