import type { Logit, Side } from "@spotkick/shootout";

/** What the sheet hands to its live mode. */
export interface SheetData {
  teams: Record<Side, string>;
  /** In the planned order. `rate` is a number, or joint draws. */
  takers: Record<
    Side,
    { player: string; keeper: boolean; mean: number; rate: number | number[] }[]
  >;
  /** A built-in pressure model as typed, or one that was fitted. */
  pressure: string | Logit;
}
