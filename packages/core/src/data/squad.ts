/** One row of a squad list. */
export interface SquadMember {
  player: string;
  id?: string;
  role: "keeper" | "outfield";
  status: "on" | "bench" | "out";
  /** The number on his shirt. */
  number?: number;
  foot?: "left" | "right";
  /** His own conversion, in place of the model's. */
  rate?: number;
  /** For a keeper: what a typical taker scores against him. */
  concedes?: number;
  /** Fixes his place in the order, from 1. */
  slot?: number;
}
