import type { Estimate, Gain } from "@spotkick/shootout";
import { formatNumber, formatPercent } from "../table/table.ts";

/** A chance in whole percent, which never rounds an open shootout to a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : formatPercent(chance);
}

/** How likely a gain is to be one. No number of draws can make that certain, nor can the coach's own figures. */
export function likelihood({ pGain, lower, upper }: Gain): string {
  if (pGain === null) return "your figures";
  return percent(upper > lower ? Math.min(0.999, Math.max(0.001, pGain)) : pGain);
}

/** A change in a chance, in percentage points. */
export function points(change: number, digits = 1): string {
  const text = formatNumber(100 * change, digits);
  return Number(text) > 0 ? `+${text}` : text;
}

/** An interval in whole percent. Empty for a figure that rests on typed rates alone. */
export function range({ lower, upper }: Pick<Estimate, "lower" | "upper">): string {
  return upper - lower < 1e-9 ? "" : `${formatNumber(100 * lower, 0)}–${formatPercent(upper)}`;
}
