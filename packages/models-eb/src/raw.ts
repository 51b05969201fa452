import { type Matchup, type Model, rowsById, type Summary } from "@spotkick/core";
import { betaQuantile, drawBeta, sum } from "@spotkick/core/math";

interface State {
  id: readonly string[];
  taken: Float64Array;
  scored: Float64Array;
}

/** Keeps the log loss of a perfect record finite (Hanck and Arnold's footnote 11). */
const CLIP = 1e-5;

/** Returns each matchup's record. A newcomer gets the combined record of all takers. */
function recordsOf({ id, taken, scored }: State, matchups: readonly Matchup[]) {
  const rows = rowsById({ id, name: id });
  const everyone = { scored: sum(scored), taken: sum(taken), own: false };
  return matchups.map(({ taker }) => {
    const row = taker === undefined ? undefined : rows.get(taker);
    return row === undefined ? everyone : { scored: scored[row]!, taken: taken[row]!, own: true };
  });
}

const clippedRate = ({ scored, taken }: { scored: number; taken: number }) =>
  Math.min(Math.max(scored / taken, CLIP), 1 - CLIP);

/** The Jeffreys interval, stretched to 0 or 1 for a record with one kind of outcome. */
function jeffreys(scored: number, taken: number, level: number): Summary {
  const alpha = scored + 0.5;
  const beta = taken - scored + 0.5;
  return {
    mean: scored / taken,
    sd: Math.sqrt((alpha * beta) / (taken + 2)) / (taken + 1),
    lower: scored === 0 ? 0 : betaQuantile((1 - level) / 2, alpha, beta),
    upper: scored === taken ? 1 : betaQuantile((1 + level) / 2, alpha, beta),
  };
}

export const raw: Model<State> = {
  id: "raw",
  description: "Each taker's own rate, with no shrinkage",
  noLoo:
    "raw learns nothing about one taker from the others, so it cannot predict a taker who is left out",

  fit: ({ takers: { id, taken, scored } }) => ({
    state: { id, taken, scored },
    warnings: [
      "raw takes each record at face value, so a taker who scored 1 of 1 is rated as certain to score. It is a baseline to beat: do not choose takers by it.",
    ],
  }),

  predict: (state, matchups) => recordsOf(state, matchups).map(clippedRate),

  posterior(state, matchups) {
    const records = recordsOf(state, matchups);
    const firstOf = new Map(matchups.map(({ taker }, index) => [taker, index] as const).reverse());
    return {
      summarize(level) {
        const known = new Map<string, Summary>();
        return records.map(({ scored, taken, own }) => {
          const key = `${scored}/${taken}`;
          if (!known.has(key)) known.set(key, jeffreys(scored, taken, level));
          return { ...known.get(key)!, shrinkage: own ? 0 : 1 };
        });
      },
      draw(random) {
        const rates: number[] = [];
        records.forEach((record, index) => {
          const shared = rates[firstOf.get(matchups[index]!.taker)!];
          // With no prior at all (Haldane's), the mean of the draws is the raw rate.
          const goals = record.taken * clippedRate(record);
          rates.push(shared ?? drawBeta(random, goals, record.taken - goals));
        });
        return rates;
      },
    };
  },
};
