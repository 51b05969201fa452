// Some feeds log a competition's goals and leave out its failed kicks.
import { seasonsOf } from "./data/calendar.ts";
import { type Kicks, Outcome } from "./data/dataset.ts";
import { betaBinomialLogPmf } from "./math/beta-binomial.ts";
import { logit } from "./math/special.ts";

interface Count {
  taken: number;
  scored: number;
}

/** Kicks among which too few failed for all the failures to have been logged. */
export interface IncompleteFeed extends Count {
  /** Left out for a blank, and for data with no competitions. */
  competition?: string;
  shootout: boolean;
  /** It is the competition's whole record, and not one season of it. */
  whole: boolean;
  /** Its seasons, in order, where the data has any. */
  seasons: number[];
  /** The share of goals in the rest of the data. */
  usualRate: number;
}

/** A generous view of real competitions, which score 74 to 81%: a mean of 80%, and an sd of 4 points. */
const REAL = { rate: 0.8, dispersion: 0.01 };
/** It takes about 90% of many kicks, or 20 goals and no failure, which is the commonest fault. */
const UNBELIEVABLE = { someFailures: 0.005, noFailure: 0.02 };

function isUnbelievable({ scored, taken }: Count, usualRate = REAL.rate): boolean {
  const rate = Math.max(usualRate, REAL.rate);
  if (scored <= rate * taken) return false;
  const limit = scored === taken ? UNBELIEVABLE.noFailure : UNBELIEVABLE.someFailures;
  let tail = 0;
  for (let goals = scored; goals <= taken && tail < limit; goals++) {
    tail += Math.exp(betaBinomialLogPmf(goals, taken, rate, REAL.dispersion));
  }
  return tail < limit;
}

/**
 * How far the missing failures raise the log odds of a logged kick, where the feed is still
 * incomplete with probability `persists`. It is 0 for a believable count.
 */
export function excessLogOdds(feed: IncompleteFeed, persists = 1): number {
  const { scored, taken, usualRate } = feed;
  if (!isUnbelievable(feed, usualRate)) return 0;
  const logged = (scored + 0.5) / (taken + 1);
  return logit(usualRate + persists * (logged - usualRate)) - logit(usualRate);
}

const totalOf = (counts: readonly Count[]): Count => ({
  taken: counts.reduce((total, { taken }) => total + taken, 0),
  scored: counts.reduce((total, { scored }) => total + scored, 0),
});

/** A competition's odd seasons, or all of it where the other seasons are no better. */
function suspectsAmong(bySeason: ReadonlyMap<number, Count>) {
  const counts = [...bySeason].map(([season, count]) => ({
    ...count,
    whole: false,
    seasons: Number.isNaN(season) ? [] : [season],
  }));
  const odd = counts.filter((count) => count.seasons.length > 0 && isUnbelievable(count));
  const rest = totalOf(counts.filter((count) => !odd.includes(count)));
  const seasons = counts.flatMap((count) => count.seasons).sort((a, b) => a - b);
  const all = { ...totalOf(counts), whole: true, seasons };
  return (rest.scored === rest.taken || isUnbelievable(rest)) && isUnbelievable(all) ? [all] : odd;
}

/**
 * The competitions, or seasons of them, whose share of goals is beyond real football and beyond the
 * rest of the data, largest first. Shootouts are judged apart, since they are often logged whole.
 * `feedOf` has each kick's position among them, or -1.
 */
export function incompleteFeeds(kicks: Kicks): { feeds: IncompleteFeed[]; feedOf: Int32Array } {
  const { competition, shootout, outcome } = kicks;
  const seasons = seasonsOf(kicks);
  const groupOf = (kick: number) =>
    2 * ((competition?.index[kick] ?? -1) + 1) + (shootout?.[kick] ?? 0);
  const groups = new Map<number, Map<number, Count>>();
  for (let kick = 0; kick < outcome.length; kick++) {
    const [group, season] = [groupOf(kick), seasons?.[kick] ?? Number.NaN];
    const counts = groups.get(group) ?? groups.set(group, new Map()).get(group)!;
    const count = counts.get(season) ?? counts.set(season, { taken: 0, scored: 0 }).get(season)!;
    count.taken++;
    if (outcome[kick] === Outcome.goal) count.scored++;
  }

  const suspects = [...groups].flatMap(([group, counts]) =>
    suspectsAmong(counts).map((suspect) => ({ ...suspect, group })),
  );
  const all = totalOf([...groups.values()].flatMap((counts) => [...counts.values()]));
  const odd = totalOf(suspects);
  // Ten kicks at a real rate steady a small remainder.
  const usualRate = (all.scored - odd.scored + 10 * REAL.rate) / (all.taken - odd.taken + 10);
  const found = suspects
    .filter((suspect) => odd.taken < all.taken && isUnbelievable(suspect, usualRate))
    .sort((a, b) => b.taken - a.taken);

  const positions = new Map<number, Map<number | undefined, number>>();
  found.forEach(({ group, whole, seasons: [season] }, position) => {
    positions.set(
      group,
      (positions.get(group) ?? new Map()).set(whole ? undefined : season, position),
    );
  });
  return {
    feeds: found.map(({ group, ...suspect }) => ({
      ...suspect,
      competition: competition?.values[(group >> 1) - 1],
      shootout: group % 2 === 1,
      usualRate,
    })),
    feedOf: kicks.taker.map((_, kick) => {
      const bySeason = positions.get(groupOf(kick));
      return bySeason?.get(undefined) ?? bySeason?.get(seasons?.[kick]) ?? -1;
    }),
  };
}
