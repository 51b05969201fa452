import type { Estimate, Gain } from "@spotkick/shootout";
import { formatNumber, formatPercent } from "../table/table.ts";

/** Formats a chance as a whole percentage. It says 0% or 100% only for a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : formatPercent(chance);
}

/**
 * Formats the probability that a change helps. A gain that rests on the coach's own figures has no
 * such probability.
 */
export function likelihood({ pGain, lower, upper }: Gain): string {
  if (pGain === null) return "your figures";
  return percent(upper > lower ? Math.min(0.999, Math.max(0.001, pGain)) : pGain);
}

/** A change in a chance, in percentage points. */
export function points(change: number): string {
  const text = formatNumber(100 * change, 1);
  return Number(text) > 0 ? `+${text}` : text;
}

/** An interval in whole percent. Empty for a figure that rests on typed rates alone. */
export function range({ lower, upper }: Pick<Estimate, "lower" | "upper">): string {
  return upper - lower < 1e-9 ? "" : `${formatNumber(100 * lower, 0)}–${formatPercent(upper)}`;
}
