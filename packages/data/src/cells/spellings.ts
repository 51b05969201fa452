import { nameKey } from "@spotkick/core";
import { readLabel, readName } from "./text.ts";

/** Reads the name of a team or competition, or "" for none. */
export type Speller = (text: string) => string;

/** Names that differ only in case, accents or spaces all get the spelling that came first. */
export function createSpeller(read = readName): Speller {
  const spellings = new Map<string, string>();
  return (text) => {
    const name = read(text);
    const key = nameKey(name);
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key)!;
  };
}

/** Keeps one speller per column, so that "Home" and "home" are one label in all files. */
export function createSpellers(): (column: string) => Speller {
  const spellers = new Map<string, Speller>();
  return (column) =>
    spellers.get(column) ?? spellers.set(column, createSpeller(readLabel)).get(column)!;
}
