// Whether a player's recent kicks differ from the earlier ones by more than luck would make them.
import { logChoose, sum } from "@spotkick/core/math";
import { least } from "d3-array";
import type { PlacedKick } from "./placed-kicks.ts";
import { whenOf } from "./records.ts";

interface Spell {
  taken: number;
  scored: number;
}

export interface Trend {
  /**
   * `better` means more goals for a taker, and fewer for a keeper. `unknown` means that too few
   * kicks have dates.
   */
  verdict: "better" | "worse" | "steady" | "unknown";
  recent: Spell | null;
  earlier: Spell | null;
  /**
   * The p-value: at most this share of players who have not changed would show such a gap by luck.
   */
  p: number | null;
}

/** A slump may be short and deep or long and shallow, so each of these counts as "recent". */
const RECENT_KICKS = [10, 20, 40];
const FEWEST_KICKS = 4;
const FALSE_ALARMS = 0.05;

const spellOf = (kicks: readonly PlacedKick[]): Spell => ({
  taken: kicks.length,
  scored: kicks.filter(({ outcome }) => outcome === "goal").length,
});

/** The chance of each number of goals among the recent kicks, were all the goals dealt out at random. */
function hypergeometric(recent: number, { taken, scored }: Spell): number[] {
  return Array.from({ length: recent + 1 }, (_, goals) =>
    goals > scored || recent - goals > taken - scored
      ? 0
      : Math.exp(
          logChoose(scored, goals) +
            logChoose(taken - scored, recent - goals) -
            logChoose(taken, recent),
        ),
  );
}

/** Fisher's exact test. Shootout kicks are scored less often, so they are compared only with each other. */
function testRecent(kicks: readonly PlacedKick[], count: number) {
  const recent = kicks.slice(0, count);
  const [inPlay, inShootouts] = [false, true].map((setting) => {
    const isAlike = ({ shootout }: PlacedKick) => shootout === setting;
    return hypergeometric(recent.filter(isAlike).length, spellOf(kicks.filter(isAlike)));
  });
  const chances = Array.from({ length: count + 1 }, (_, goals) =>
    sum(inPlay!.map((chance, some) => chance * (inShootouts![goals - some] ?? 0))),
  );
  const { scored } = spellOf(recent);
  const [atMost, atLeast] = [sum(chances.slice(0, scored + 1)), sum(chances.slice(scored))];
  return { count, p: 2 * Math.min(atMost, atLeast), isHigh: atLeast < atMost };
}

/**
 * How many kicks each test counts as recent: about half of all at most. Kicks of one day, or of one
 * undated season, are never split.
 */
function recentCounts(kicks: readonly PlacedKick[]): number[] {
  const breaks = [...kicks.keys()].filter(
    (at) =>
      at >= FEWEST_KICKS &&
      at <= kicks.length - FEWEST_KICKS &&
      whenOf(kicks[at]!) !== whenOf(kicks[at - 1]!),
  );
  const nearest = (wanted: number) =>
    least(breaks, (at) => Math.abs(at - Math.min(wanted, kicks.length / 2))) ?? [];
  return [...new Set(RECENT_KICKS.flatMap(nearest))];
}

/**
 * Tests whether a player has got better or worse. `record` is their match kicks, the latest first.
 */
export function trendOf(record: readonly PlacedKick[], role: "taker" | "keeper"): Trend {
  const kicks = record.filter(whenOf);
  const tests = recentCounts(kicks).map((count) => testRecent(kicks, count));
  const strongest = least(tests, ({ p }) => p);
  if (!strongest) return { verdict: "unknown", recent: null, earlier: null, p: null };
  // Bonferroni's correction, for having looked more than once.
  const p = Math.min(1, strongest.p * tests.length);
  const hasChanged = p <= FALSE_ALARMS;
  const { count, isHigh } = hasChanged ? strongest : tests[0]!;
  return {
    verdict: !hasChanged ? "steady" : isHigh === (role === "taker") ? "better" : "worse",
    recent: spellOf(kicks.slice(0, count)),
    earlier: spellOf(kicks.slice(count)),
    p,
  };
}
