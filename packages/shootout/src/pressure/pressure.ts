import type { Random } from "@spotkick/core";
import type { Team } from "../rules/rule.ts";

/** What a taker faces as they walk up. */
export interface Situation {
  team: Team;
  /**
   * The round, from 1. It is capped at the first round of sudden death, or at `lastRound` if that
   * is later.
   */
  round: number;
  /** Whether the other team has already kicked in this round. */
  second: boolean;
  /** The goals of the taker's team minus the other team's. */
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
  /** The model treats every round after this one the same as this one. */
  lastRound?: number;
  /**
   * For a fitted model: returns a copy with coefficients drawn from their posterior. Intervals are
   * made from many such draws.
   */
  draw?(random: Random): Pressure;
  /**
   * Returns the model with other settings. It receives the text after the colon in `id:settings`.
   */
  configure?(settings: string): Pressure;
}
