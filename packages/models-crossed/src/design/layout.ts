import type { IncompleteFeed } from "@spotkick/core";
import type { Name } from "../parameters.ts";

export const SIDES = ["taker", "keeper"] as const;
export type Side = (typeof SIDES)[number];

/** A cell is one competition in one season. They are ordered by competition, then by season. */
export interface Cells {
  /** A position in `Layout.competitions`. */
  competition: Int32Array;
  season: Float64Array;
  /** Seasons since the competition's previous cell, and Infinity at its first. */
  gap: Float64Array;
  /**
   * The cell's weight in the average over competitions, which is used when a matchup names none.
   */
  share: Float64Array;
  /** The competition's size as the season began, and as it ended. All 0 if size is not in the model. */
  size: Float64Array;
  sizeAfter: Float64Array;
}

/** The labels of the effects, and the parameters that are in the model. */
export interface Layout {
  takers: readonly string[];
  keepers: readonly string[];
  competitions: readonly string[];
  cells: Cells;
  /** The parts of the data whose failures were not all logged. */
  feeds: readonly IncompleteFeed[];
  parameters: Name[];
}
