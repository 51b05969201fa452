import type { Fields } from "../evidence/roles.ts";
import type { Frame } from "./frame.ts";

/** How firmly a table is of a layout. The firmest claim wins, and of equal ones the first. */
export const Claim = {
  /** The layout did not look at the columns, so it can neither read them nor ask. */
  declined: -1,
  none: 0,
  /** Some of what the layout needs is there. */
  partial: 1,
  /** Its cells suggest it, which is enough for advice and not for a result. */
  guessed: 2,
  vague: 3,
  sure: 4,
  /** A column that holds outcomes in words, or can be nothing else. */
  evident: 5,
  own: 6,
  user: 7,
} as const;

/** One kind of table. */
export interface Layout {
  /** Completes "a table of ...". */
  name: string;
  fields: Fields;
  /** The fields that a header of this layout is known by. */
  telling: readonly string[];
  /** Gives the frame's columns their fields, notes there what stays open, and returns its claim. */
  settle(frame: Frame): number;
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
