import type { CombineOptions } from "./combine/dataset.ts";
import type { Reading } from "./reading/reading.ts";
import { counted } from "./wording.ts";

/** A file, as its bytes or its text. A loader is called once, when the file's turn comes. */
export type Source = {
  name: string;
  /** Whose data it is, where that should be said. */
  credit?: string;
  /** Whether its kicks were taken in matches, which is the default, or in training. */
  role?: "matches" | "training";
  /** For a file that was found in a folder: if it is not a table of ours, say so and go on. */
  optional?: boolean;
  /** How to read this file. A part that the file has no use for is passed over. */
  reading?: Reading;
  /** The same bytes in pieces, from the start at each call, so that a long text is never in memory whole. */
  stream?: { size: number; pieces(): Iterable<Uint8Array> };
} & ({ bytes: Uint8Array | (() => Uint8Array | Promise<Uint8Array>) } | { text: string });

/** What the caller needs from the files. */
export interface Job {
  /** The job is about keepers: their totals will do, and kicks need no taker. */
  keepers?: boolean;
  /**
   * Whether kicks need a taker. With `optional` none does, and with `ifAny` a file may name none at
   * all. Each kick without one gets an unnamed taker of its own.
   */
  takers?: "required" | "ifAny" | "optional";
  /** The job is about where the kicks went, so doubt over that is a question and not a remark. */
  needsSides?: boolean;
  /** Kicks from training stay in the data, marked by the column `training`. */
  keepsTraining?: boolean;
}

/** The reading here overrides the sources' own, and each of its parts must fit at least one of them. */
export interface ReadOptions extends Reading, Job, CombineOptions {
  /** The names of the sources that this reading is for. The default is all. */
  for?: string | readonly string[];
  /** Called after each file. */
  onProgress?: (done: number, total: number) => void;
  /** Wraps each stretch of busy work, so that an app can interrupt it. */
  guard?: <T>(work: () => T) => T;
}

export const baseName = (path: string) => path.replace(/^.*[\\/]/, "");

export function nameSources(sources: readonly { name: string }[]): string {
  return sources.length > 3
    ? counted(sources.length, "file")
    : sources.map(({ name }) => name).join(", ");
}
