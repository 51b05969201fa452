// What has been tapped so far, kept in the browser so that a reload loses nothing.
import {
  type LiveEvent,
  type LiveState,
  liveState,
  logitPressure,
  type Side,
} from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";

export interface Log {
  /** Whether the live tab is open. */
  live: boolean;
  first?: Side;
  events: LiveEvent[];
}

const AFTER_PAINT_MS = 100;

export function openMatch(data: SheetData) {
  const ratesOf = (side: Side) =>
    data.takers[side].map(({ rate }) =>
      typeof rate === "number" ? rate : Float64Array.from(rate),
    );
  const rates = { us: ratesOf("us"), them: ratesOf("them") };
  const pressure =
    typeof data.pressure === "string" ? data.pressure : logitPressure("fitted", "", data.pressure);
  // Local files may share one storage, so the key tells this plan from any other.
  const key = `spotkick ${JSON.stringify(data, (name, value) => (name === "rate" ? undefined : value))}`;
  const solved = new Map<string, LiveState>();

  function stateAfter(first: Side, events: LiveEvent[]): LiveState {
    const id = JSON.stringify([first, events]);
    if (!solved.has(id)) solved.set(id, liveState({ rates, pressure, first }, events));
    return solved.get(id)!;
  }

  function load(): Log {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "");
    } catch {
      return { live: false, events: [] };
    }
  }

  /** False where the browser keeps nothing for this page. */
  function save(log: Log): boolean {
    try {
      localStorage.setItem(key, JSON.stringify(log));
      return true;
    } catch {
      return false;
    }
  }

  /** Our chance at the start, and after each kick. */
  function history(first: Side, events: LiveEvent[]): number[] {
    const before = events.flatMap(({ type }, index) => (type === "kick" ? index : []));
    return [...before, events.length].map(
      (end) => stateAfter(first, events.slice(0, end)).win.mean,
    );
  }

  /** Solves both outcomes while the taker walks up, so that the tap itself has nothing to wait for. */
  function lookAhead(first: Side, events: LiveEvent[], { next }: LiveState): void {
    const outcomes = [next?.ifScored, next?.ifMissed].flatMap((win, missed) =>
      typeof win === "number" ? [!missed] : [],
    );
    for (const goal of outcomes) {
      setTimeout(() => stateAfter(first, [...events, { type: "kick", goal }]), AFTER_PAINT_MS);
    }
  }

  return { stateAfter, lookAhead, history, load, save };
}
