import { type SimulatedKicks, simulateKicks } from "./kicks.ts";
import type { KicksSettings, TotalsSettings } from "./settings.ts";
import { type SimulatedTotals, simulateTotals } from "./totals.ts";

/** A seeded league of totals or of kicks, and the true values behind it. */
export function simulateLeague(settings: KicksSettings): SimulatedKicks;
export function simulateLeague(settings?: TotalsSettings): SimulatedTotals;
export function simulateLeague(settings: KicksSettings | TotalsSettings = {}) {
  return settings.layout === "kicks" ? simulateKicks(settings) : simulateTotals(settings);
}
