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
  /** True for a file found in a folder. If it is not penalty data, it is skipped with a note. */
  optional?: boolean;
  /** How to read this file. Settings that do not apply to it are ignored. */
  reading?: Reading;
  /** The same bytes in pieces, from the start at each call, so that a long text is never in memory whole. */
  stream?: { size: number; pieces(): Iterable<Uint8Array> };
} & ({ bytes: Uint8Array | (() => Uint8Array | Promise<Uint8Array>) } | { text: string });

/** What the caller needs from the files. */
export interface Job {
  /**
   * True if results for keepers are wanted. Keepers' totals are then enough, and kicks need no
   * taker.
   */
  keepers?: boolean;
  /**
   * Whether kicks must name a taker. `optional` allows any kick without one, and `ifAny` allows a
   * file with no takers at all. Each such kick gets its own placeholder taker.
   */
  takers?: "required" | "ifAny" | "optional";
  /**
   * True if the sides of the kicks are needed, so that unclear sides are an error and not a note.
   */
  needsSides?: boolean;
  /** Kicks from training stay in the data, marked by the column `training`. */
  keepsTraining?: boolean;
  /** The covariates that a model will use. If one is the season of totals, it is kept as a number. */
  needsCovariates?: readonly string[];
}

/**
 * Options for all the sources. A reading setting here overrides a source's own, and must apply to
 * at least one source.
 */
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
