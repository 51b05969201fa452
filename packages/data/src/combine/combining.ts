import type { Log } from "../log.ts";
import type { Renamer } from "./aliases.ts";
import type { SuggestedAlias } from "./doubles.ts";

/** What to do where two files give totals for one player and season. */
export type CombineRule = "add" | "replace";

/** What the files of one reading share while they are put together. */
export interface Combining {
  log: Log;
  renamer: Renamer;
  rule?: CombineRule;
  /** Filled in on the way. */
  suggestions: SuggestedAlias[];
}
