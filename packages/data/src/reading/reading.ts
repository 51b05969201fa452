import type { Setting } from "@spotkick/core";
import type { ShotUnits } from "../placement/units.ts";

/** Day or month first, in a date such as 01/02/2024. */
export type DateOrder = "dmy" | "mdy";

/** Settings that say how to read a file. Whatever they leave out is worked out from the file. */
export interface Reading {
  /** A WHATWG label such as "windows-1252". UTF-8 by default. */
  encoding?: string;
  /** A workbook's sheet or a page's table, by name or by number from 1, or "all". */
  sheet?: string;
  /** The first line is data. */
  noHeader?: boolean;
  /** Keeps the rows that have one of these values in each of these columns. */
  where?: Readonly<Record<string, string | readonly string[]>>;
  /** The header for a field, as in `{ taker: "Name" }`. "#3" is the third column and "" is none. */
  columns?: Readonly<Record<string, string>>;
  /** What an outcome word means, as in `{ parado: "saved" }`. */
  outcomes?: Readonly<Record<string, string>>;
  /** Needed only where the dates themselves do not settle it. */
  dateOrder?: DateOrder;
  /** What a word for a side means, as in `{ "near post": "left" }`. "skip" leaves it blank. */
  sides?: Readonly<Record<string, string>>;
  /** Left and right are as the keeper sees them, and are to be swapped. */
  mirror?: boolean;
  /** Left and right are as the taker sees them, even if they look mirrored. Overrides `mirror`. */
  noMirror?: boolean;
  /**
   * The units of `shot_y` and `shot_z`. The default is metres, unless the headers are a provider's.
   */
  shotUnits?: ShotUnits;
}

const PARTS =
  "encoding sheet noHeader where columns outcomes dateOrder sides mirror noMirror shotUnits";

/** Picks the reading settings out of a larger set of options. */
export const readingIn = (options: Reading): Reading =>
  Object.fromEntries(PARTS.split(" ").map((part) => [part, options[part as keyof Reading]]));

/** Whether a setting is present and not empty. */
export const isGiven = (part: unknown) =>
  Boolean(part) && (typeof part !== "object" || Object.keys(part!).length > 0);

/** Merges two readings, where `top` wins. Columns, words and filters merge entry by entry. */
export function overlay(base: Reading | undefined, top: Reading): Reading {
  const given = Object.entries(top).filter(([, value]) => value !== undefined);
  return {
    ...base,
    ...Object.fromEntries(given),
    where: { ...base?.where, ...top.where },
    columns: { ...base?.columns, ...top.columns },
    sides: { ...base?.sides, ...top.sides },
    outcomes: { ...base?.outcomes, ...top.outcomes },
  };
}

/** Applies settings to a reading, such as one entry of an error's `tries`. */
export function withSettings<Options extends Reading>(
  options: Options,
  settings: readonly Setting[],
): Options {
  const changed = { ...options } as Record<string, unknown>;
  for (const { option, key, value } of settings) {
    changed[option] = key === undefined ? value : { ...(changed[option] as object), [key]: value };
  }
  return changed as Options;
}
