import type { TieScouting } from "@spotkick/scouting";
import type { Logit, Roster, Side } from "@spotkick/shootout";

/** What the sheet hands to its live mode. */
export interface SheetData {
  /** Tells this sheet's shootout from any other that the browser keeps. */
  id: string;
  teams: Record<Side, string>;
  roster: Omit<Roster, "draws"> & { draws: (number | number[])[] };
  /** A built-in pressure model as typed, or one that was fitted. */
  pressure: string | { logit: Logit; description: string };
  warnings: readonly string[];
  /** The `row` of each of its lines is that player's place in the roster. */
  scouting?: TieScouting;
}
