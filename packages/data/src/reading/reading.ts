import type { Setting } from "@spotkick/core";
import type { ShotUnits } from "../placement/units.ts";

/** Day or month first, in a date such as 01/02/2024. */
export type DateOrder = "dmy" | "mdy";

/** Which sheet, rows, columns and words of a file are meant. Evidence settles what it leaves out. */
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
  /** They are as the taker sees them, however they look. This comes before `mirror`. */
  noMirror?: boolean;
  /** Of `shot_y` and `shot_z`. Metres by default, or those of the provider whose headers they have. */
  shotUnits?: ShotUnits;
}

const PARTS =
  "encoding sheet noHeader where columns outcomes dateOrder sides mirror noMirror shotUnits";

/** The parts of some options that are a reading. */
export const readingIn = (options: Reading): Reading =>
  Object.fromEntries(PARTS.split(" ").map((part) => [part, options[part as keyof Reading]]));

/** Whether a part of a reading says anything. */
export const isGiven = (part: unknown) =>
  Boolean(part) && (typeof part !== "object" || Object.keys(part!).length > 0);

/** One reading on top of another. Lists of columns, words and rows merge entry by entry. */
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

/** A reading with these answers, such as those of an error's `tries`. */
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
