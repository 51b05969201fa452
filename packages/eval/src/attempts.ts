import { type Dataset, kickMatchups, type Matchup, Outcome } from "@spotkick/core";

/**
 * The data as binomial attempts: one for each kick if `byKick` and the data has kicks, and otherwise
 * one for each taker. `taker` gives each attempt's row in `data.takers`.
 */
export function attemptsOf(data: Dataset, byKick = true) {
  const { takers, kicks } = data;
  if (!kicks || !byKick) {
    return {
      matchups: takers.id.map((taker): Matchup => ({ taker })),
      taker: Int32Array.from(takers.id.keys()),
      taken: takers.taken,
      scored: takers.scored,
    };
  }
  return {
    matchups: Array.from(kicks.taker.keys(), kickMatchups(data)),
    taker: kicks.taker,
    taken: new Float64Array(kicks.taker.length).fill(1),
    scored: Float64Array.from(kicks.outcome, (outcome) => Number(outcome === Outcome.goal)),
  };
}
