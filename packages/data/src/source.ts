import type { CombineOptions } from "./combine/dataset.ts";
import type { Reading } from "./reading/reading.ts";
import { counted } from "./wording.ts";

/** A file, as its bytes or its text. A loader is called once, when the file's turn comes. */
export type Source = {
  name: string;
  /** For a file that was found in a folder: if it is not a table of ours, say so and go on. */
  optional?: boolean;
  /** How this file is to be read. The options for all files come before it. */
  reading?: Reading;
} & ({ bytes: Uint8Array | (() => Uint8Array | Promise<Uint8Array>) } | { text: string });

export interface ReadOptions extends Reading, CombineOptions {
  /**
   * The reading is meant for other files too, so these files need not obey it.
   * A list names the fields and options, such as "sheet", for which that holds.
   */
  shared?: boolean | readonly string[];
  /** The job is about keepers: their totals will do, and kicks need no taker. */
  keepers?: boolean;
  /**
   * Whether kicks need a taker. With `optional` none does, and with `ifAny` a file may name none at
   * all. Each kick without one gets an unnamed taker of its own.
   */
  takers?: "required" | "ifAny" | "optional";
  /** The job is about where the kicks went, so doubt over that is a question and not a remark. */
  needsSides?: boolean;
  /** `mirror` may be meant for some of the files only. By default, so where there are several. */
  severalFiles?: boolean;
  /** The kicks are from training, where all of them may be goals. */
  isTraining?: boolean;
  /** Called after each file. */
  onProgress?: (done: number, total: number) => void;
  /** Wraps each stretch of busy work, so that an app can interrupt it. */
  guard?: <T>(work: () => T) => T;
}

export function nameSources(sources: readonly { name: string }[]): string {
  return sources.length > 3
    ? counted(sources.length, "file")
    : sources.map(({ name }) => name).join(", ");
}
