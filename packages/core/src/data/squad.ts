/** One row of a squad list. */
export interface SquadMember {
  player: string;
  id?: string;
  role: "keeper" | "outfield";
  status: "on" | "bench" | "out";
  /** His own conversion, in place of the model's. */
  rate?: number;
  /** For a keeper: what a typical taker scores against him. */
  concedes?: number;
  /** Fixes his place in the order, from 1. */
  slot?: number;
}
