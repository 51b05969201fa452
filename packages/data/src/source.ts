import type { CombineOptions } from "./combine/dataset.ts";
import { counted } from "./wording.ts";

/** A file, as its bytes or its text. A loader is called once, when the file's turn comes. */
export type Source = {
  name: string;
  /** For a file that was found in a folder: if it is not a table of ours, say so and go on. */
  optional?: boolean;
} & ({ bytes: Uint8Array | (() => Uint8Array | Promise<Uint8Array>) } | { text: string });

/** Day or month first, in a date such as 01/02/2024. */
export type DateOrder = "dmy" | "mdy";

export interface ReadOptions extends CombineOptions {
  /** The header for a field, as in `{ taker: "Name" }`. "#3" is the third column and "" is none. */
  columns?: Readonly<Record<string, string>>;
  /** What an outcome word means, as in `{ parado: "saved" }`. */
  outcomes?: Readonly<Record<string, string>>;
  /** A workbook's sheet or a page's table, by name or by number from 1. */
  sheet?: string;
  /** A WHATWG label such as "windows-1252". UTF-8 by default. */
  encoding?: string;
  /** Needed only where the dates themselves do not settle it. */
  dateOrder?: DateOrder;
  /** `columns` and `sheet` are meant for other files too, so these files need not have them. */
  shared?: boolean;
  /** Accept a table of keepers' totals. */
  keepers?: boolean;
  /** Called after each file. */
  onProgress?: (done: number, total: number) => void;
}

export function nameSources(sources: readonly { name: string }[]): string {
  return sources.length > 3
    ? counted(sources.length, "file")
    : sources.map(({ name }) => name).join(", ");
}
