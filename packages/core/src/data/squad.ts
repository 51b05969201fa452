/** One row of a squad list. */
export interface SquadMember {
  player: string;
  id?: string;
  role: "keeper" | "outfield";
  status: "on" | "bench" | "out";
  /** The shirt number. */
  number?: number;
  foot?: "left" | "right";
  /** The coach's own figure for how often this player scores, in place of the model's. */
  rate?: number;
  /** For a keeper: the chance that a typical taker scores against them. */
  concedes?: number;
  /** Fixes the player's place in the order, from 1. */
  slot?: number;
  /** False puts the player after the other outfield players. */
  willing?: boolean;
  /** For an opponent: where the coach wants our keeper to dive, as the keeper sees it. */
  keeperGoes?: "left" | "centre" | "right";
  /** For an opponent: a few words for the keeper's card. */
  note?: string;
}
