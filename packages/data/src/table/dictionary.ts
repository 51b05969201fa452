/** V8 keeps a longer substring as a view, which would hold its whole piece of the file in memory. */
const LONGEST_COPIED = 12;

/** A slot holds a text's hash, its code plus one, and where its letters start and end. */
const SLOT = 4;

/**
 * Numbers texts in the order in which they are first seen. Every cell of a file passes through
 * here, and a Map is slow with strings that it has not hashed before. The letters lie side by side,
 * so that a look-up touches less memory than a string would make it.
 */
export class Dictionary {
  readonly values: string[] = [];
  /** By open addressing. */
  #slots = new Int32Array(32 * SLOT);
  #letters = new Uint16Array(256);
  #used = 0;

  codeOf(text: string): number {
    if (this.#used + text.length > this.#letters.length) this.#makeRoom(text.length);
    // The text is written after the last one, and stays there if it proves to be new.
    const letters = this.#letters;
    const start = this.#used;
    let hash = 0;
    for (let at = 0; at < text.length; at++) {
      const letter = text.charCodeAt(at);
      letters[start + at] = letter;
      hash = Math.imul(hash ^ letter, 16_777_619);
    }
    // FNV-1a, folded so that the low bits depend on the high ones.
    hash ^= hash >>> 15;

    const slots = this.#slots;
    const mask = slots.length - SLOT;
    let slot = (hash * SLOT) & mask;
    for (; slots[slot + 1]; slot = (slot + SLOT) & mask) {
      const from = slots[slot + 2]!;
      if (slots[slot] !== hash || slots[slot + 3]! - from !== text.length) continue;
      let at = 0;
      while (at < text.length && letters[from + at] === letters[start + at]) at++;
      if (at === text.length) return slots[slot + 1]! - 1;
    }
    this.#used += text.length;
    slots[slot] = hash;
    slots[slot + 1] = this.values.push(
      text.length > LONGEST_COPIED ? JSON.parse(JSON.stringify(text)) : text,
    );
    slots[slot + 2] = start;
    slots[slot + 3] = this.#used;
    if (this.values.length * 2 * SLOT > slots.length) this.#grow();
    return this.values.length - 1;
  }

  #makeRoom(length: number): void {
    const letters = new Uint16Array(2 * (this.#used + length));
    letters.set(this.#letters.subarray(0, this.#used));
    this.#letters = letters;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (!old[from + 1]) continue;
      let slot = (old[from]! * SLOT) & mask;
      while (slots[slot + 1]) slot = (slot + SLOT) & mask;
      for (let part = 0; part < SLOT; part++) slots[slot + part] = old[from + part]!;
    }
    this.#slots = slots;
  }
}
