import type { TieScouting } from "@spotkick/scouting";
import type { Logit, Roster, Side } from "@spotkick/shootout";

/** The data embedded in the sheet for its live mode. */
export interface SheetData {
  /** A random id, under which the browser stores this sheet's events. */
  id: string;
  teams: Record<Side, string>;
  roster: Omit<Roster, "draws"> & { draws: (number | number[])[] };
  /** A built-in pressure model as typed, or one that was fitted. */
  pressure: string | { logit: Logit; description: string };
  warnings: readonly string[];
  /** The `row` of each of its lines is that player's place in the roster. */
  scouting?: TieScouting;
}
