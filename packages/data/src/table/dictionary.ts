/** FNV-1a, folded so that the low bits depend on the high ones. */
function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return hash ^ (hash >>> 15);
}

/** V8 keeps a longer substring as a view, which would hold its whole piece of the file in memory. */
const LONGEST_COPIED = 12;

/**
 * Numbers texts in the order in which they are first seen. Every cell of a file passes through
 * here, and a Map is slow with strings that it has not hashed before.
 */
export class Dictionary {
  readonly values: string[] = [];
  /** Pairs of a hash and its text's code plus one, by open addressing. */
  #slots = new Int32Array(64);

  codeOf(text: string): number {
    const hash = hashOf(text);
    const slots = this.#slots;
    const mask = slots.length - 2;
    let at = (hash << 1) & mask;
    for (; slots[at + 1]; at = (at + 2) & mask) {
      if (slots[at] === hash && this.values[slots[at + 1]! - 1] === text) return slots[at + 1]! - 1;
    }
    slots[at] = hash;
    slots[at + 1] = this.values.push(
      text.length > LONGEST_COPIED ? JSON.parse(JSON.stringify(text)) : text,
    );
    if (this.values.length * 4 > slots.length) this.#grow();
    return this.values.length - 1;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let at = (old[from]! << 1) & mask;
      while (slots[at + 1]) at = (at + 2) & mask;
      slots[at] = old[from]!;
      slots[at + 1] = old[from + 1]!;
    }
    this.#slots = slots;
  }
}
