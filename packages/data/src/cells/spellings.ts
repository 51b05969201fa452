import { nameKey } from "@spotkick/core";
import { readName } from "./text.ts";

/** Reads the name of a team or competition, or "" for none. */
export type Speller = (text: string) => string;

/** Names that differ only in case, accents or spaces all get the spelling that came first. */
export function createSpeller(): Speller {
  const spellings = new Map<string, string>();
  return (text) => {
    const name = readName(text);
    const key = nameKey(name);
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key)!;
  };
}
