import { groups } from "d3-array";
import type { PlacedKick } from "./placed-kicks.ts";

/** For a keeper, `taken` is the kicks faced and `scored` the goals conceded. */
export interface KickCounts {
  taken: number;
  scored: number;
  /** Both are null if the data does not say how each failed kick ended. */
  saved: number | null;
  missed: number | null;
}

export interface Season extends KickCounts {
  /** The year in which the season began. Null for kicks with no date. */
  season: number | null;
  inPlay: KickCounts;
  inShootouts: KickCounts;
}

export function countKicks(kicks: readonly PlacedKick[]): KickCounts {
  const count = (wanted: PlacedKick["outcome"]) =>
    kicks.filter(({ outcome }) => outcome === wanted).length;
  const isExplained = count("failed") === 0;
  return {
    taken: kicks.length,
    scored: count("goal"),
    saved: isExplained ? count("saved") : null,
    missed: isExplained ? count("missed") : null,
  };
}

/** The seasons in which a player had a kick, the earliest first. */
export function seasonsOfPlayer(kicks: readonly PlacedKick[]): Season[] {
  return groups(kicks, ({ season }) => season)
    .sort(([a], [b]) => (a ?? 0) - (b ?? 0))
    .map(([season, own]) => ({
      season,
      ...countKicks(own),
      inPlay: countKicks(own.filter(({ shootout }) => !shootout)),
      inShootouts: countKicks(own.filter(({ shootout }) => shootout)),
    }));
}
