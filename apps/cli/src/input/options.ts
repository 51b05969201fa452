import { SpotkickError } from "@spotkick/core";
import type { ReadOptions } from "@spotkick/data";

export interface InputFlags
  extends Pick<ReadOptions, "sheet" | "encoding" | "dateOrder" | "keepers" | "shared" | "earlier"> {
  column?: string[];
  outcome?: string[];
}

/** A header may hold "=" and so may an outcome word, but a field or a meaning never does. */
const PAIRS = {
  column: { pattern: /^([^=]+)=(.*)$/s, example: "taker=Name" },
  outcome: { pattern: /^(.*)=([^=]+)$/s, example: "parado=saved" },
};

function pairsOf(flag: keyof typeof PAIRS, texts: readonly string[] = []): Record<string, string> {
  const { pattern, example } = PAIRS[flag];
  const pairs = new Map<string, string>();
  for (const text of texts) {
    const [, key, value] = pattern.exec(text)?.map((part) => part.trim()) ?? [];
    if (key === undefined || value === undefined) {
      throw new SpotkickError("usage", `--${flag} takes a pair such as ${example}, not "${text}".`);
    }
    if ((pairs.get(key) ?? value) !== value) {
      throw new SpotkickError("usage", `--${flag} is given twice for "${key}". Keep one.`);
    }
    pairs.set(key, value);
  }
  return Object.fromEntries(pairs);
}

export function readOptionsOf(flags: InputFlags): ReadOptions {
  const { sheet, encoding, dateOrder, keepers, shared, earlier } = flags;
  const [columns, outcomes] = [pairsOf("column", flags.column), pairsOf("outcome", flags.outcome)];
  return { columns, outcomes, sheet, encoding, dateOrder, keepers, shared, earlier };
}
