import type { Random } from "@spotkick/core";
import type { Team } from "../rules/rule.ts";

/** What a taker faces as they walk up. */
export interface Situation {
  team: Team;
  /** From 1. It stops counting at the first round of sudden death, or at `lastRound` if later. */
  round: number;
  /** Whether the other team has already kicked in this round. */
  second: boolean;
  /** The goals of the taker's team less the other team's. */
  lead: number;
  /** A miss loses at once. */
  mustScore: boolean;
  /** A goal wins at once. */
  canWin: boolean;
}

/** How the situation changes a kick's chance. It needs `chance`, `alone` or both. */
export interface Pressure {
  id: string;
  description?: string;
  /** The chance of a goal for a taker with this rate. */
  chance?(rate: number, kick: Situation): number;
  /** The chance of a goal when no rates are given. */
  alone?(kick: Situation): number;
  /** The last round that the model tells from the ones after it. */
  lastRound?: number;
  /** For a fitted model: one that the data would also allow. Intervals come from many. */
  draw?(random: Random): Pressure;
  /** Makes the model that `id:settings` names. */
  configure?(settings: string): Pressure;
}
