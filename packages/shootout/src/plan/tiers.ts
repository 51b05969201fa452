// Records are short, so the plan sorts takers into three tiers, and settles near-ties by them.
import { type Player, REGULAR_KICKS } from "./squad.ts";

/**
 * `first` is a first choice, `last` a last resort, and `open` the coach's call. A player with a
 * typed rate has no tier.
 */
export type Tier = "first" | "open" | "last" | null;

const LEAST_CONVERSION = 0.6;
/** Two chances within one point of each other are as good as equal. */
export const NEAR_TIE = 0.01;
const ROUNDING = 1e-10;

/**
 * A player's tier, given their `chance` of scoring. `untried` is the chance of a team-mate with no
 * record.
 */
export function tierAt({ asTaker }: Player, chance: number, untried: number): Tier {
  const { source, taken, scored } = asTaker;
  if (source === "own") return null;
  if (taken < REGULAR_KICKS) return "open";
  if (scored / taken >= LEAST_CONVERSION && chance >= untried - NEAR_TIE) return "first";
  return chance < untried - ROUNDING ? "last" : "open";
}

export const hasNoRecord = ({ asTaker }: Player) =>
  asTaker.source !== "own" && asTaker.taken === 0 && !asTaker.trainingRecord;
