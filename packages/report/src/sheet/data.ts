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
  /** Its card and aims are in the order of the roster's players, who go on with any unnamed ones. */
  scouting?: TieScouting;
}
