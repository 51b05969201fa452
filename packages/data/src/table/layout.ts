import type { Fields } from "../columns/assign.ts";
import type { Frame } from "./frame.ts";

/** One kind of table. */
export interface Layout {
  /** Completes "a table of ...". */
  name: string;
  fields: Fields;
  /** The fields by which a header of this layout is recognised. */
  keyFields: readonly string[];
  /**
   * Assigns the frame's columns and records any problems. False if a required column is missing.
   */
  assign(frame: Frame): boolean;
}

/** What the user may also call a field, since the layouts name a player differently. */
export const SAME_FIELDS: Readonly<Record<string, readonly string[]>> = {
  player: ["taker"],
  taker: ["player"],
  id: ["taker_id"],
  taker_id: ["id"],
  faced: ["taken"],
  conceded: ["scored"],
};
