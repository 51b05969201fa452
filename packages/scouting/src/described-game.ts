// Summarises the game between taker and keeper for the scouting result.
import type { Duels } from "./duels.ts";
import { type Estimate, estimateOf } from "./shares.ts";
import { named } from "./sides.ts";

const STRATEGIES = ["natural", "centre", "other"] as const;
type Mix<T> = Record<(typeof STRATEGIES)[number], T>;

/** The natural side is a right-footer's left and a left-footer's right, for the shot and the dive alike. */
export interface Game {
  /**
   * The chance of a goal, indexed by shot and then by dive. `value`, `taker` and `keeper` are the
   * equilibrium at these rates.
   */
  goals: Mix<Mix<number>>;
  value: number;
  taker: Mix<number>;
  keeper: Mix<number>;
  /** The equilibrium, with intervals from the posterior draws of the rates. */
  posterior: { value: Estimate; taker: Mix<Estimate>; keeper: Mix<Estimate> };
  /**
   * `duels` counts the data's kicks with both a shot side and a dive. `borrowed` is the share of
   * the rates that comes from reference data.
   */
  duels: number;
  borrowed: number;
}

export function describeGame({ pooled, draws, own, borrowed }: Duels, level: number): Game {
  const mix = (shares: readonly number[]) => named(STRATEGIES, (k) => shares[k]!);
  const drawn = (role: "taker" | "keeper") =>
    named(STRATEGIES, (k) =>
      estimateOf(
        draws.map((duel) => duel[role][k]!),
        level,
      ),
    );
  return {
    goals: named(STRATEGIES, (shot) => mix(pooled.goals[shot]!)),
    value: pooled.value,
    taker: mix(pooled.taker),
    keeper: mix(pooled.keeper),
    posterior: {
      value: estimateOf(
        draws.map(({ value }) => value),
        level,
      ),
      taker: drawn("taker"),
      keeper: drawn("keeper"),
    },
    duels: own,
    borrowed,
  };
}
