// A feed that leaves out failures raises the odds of the kicks that it logs, whoever took them. The
// model treats that as a fixed offset to their logits, so that it does not inflate any player or
// the overall rate.
import { excessLogOdds, type IncompleteFeed, type Matchup } from "@spotkick/core";

function offsetIn(feed: IncompleteFeed, season: number | undefined): number {
  const { whole, seasons } = feed;
  const since = (season ?? Number.NaN) - (seasons.at(-1) ?? Number.NaN);
  // If a feed was incomplete for k seasons, the odds that it stays so for each further season are
  // taken as k to 1.
  if (since > 0) return excessLogOdds(feed, (seasons.length / (seasons.length + 1)) ** since);
  return whole || since === 0 ? excessLogOdds(feed) : 0;
}

/** Returns a function that gives the offset of a kick as its feed would log it. */
export function offsetFinder(feeds: readonly IncompleteFeed[]): (matchup: Matchup) => number {
  const known = new Map<string, number>();
  return ({ competition, shootout = false, season, logged }) => {
    if (!logged || feeds.length === 0) return 0;
    const key = `${shootout} ${season} ${competition}`;
    if (!known.has(key)) {
      const own = feeds.filter(
        (feed) => feed.competition === competition && feed.shootout === shootout,
      );
      known.set(key, Math.max(0, ...own.map((feed) => offsetIn(feed, season))));
    }
    return known.get(key)!;
  };
}
