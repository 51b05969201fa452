import { createRandom, createRunner, datasetFromKicks, Outcome } from "@spotkick/core";
import { drawBeta, sum } from "@spotkick/core/math";

export const runnerOf = (...models) =>
  createRunner([{ name: "trial", version: "1.0.0", apiVersion: 1, models }]);

/** One rate for everyone, with a flat prior. */
export const constant = (id) => ({
  id,
  fit: ({ takers }) => ({ state: { goals: sum(takers.scored), kicks: sum(takers.taken) } }),
  predict: ({ goals, kicks }, matchups) => matchups.map(() => (goals + 1) / (kicks + 2)),
  posterior: ({ goals, kicks }, matchups) => ({
    draw: (random) => Array(matchups.length).fill(drawBeta(random, goals + 1, kicks - goals + 1)),
  }),
});

/** A beta prior of fixed precision around the league's rate, which `shift` may move. */
export function shrinking(id, precision, shift = (mean) => mean) {
  const shapes = ({ mean, records }, { taker, covariates }) => {
    const [scored, taken] = records.get(taker) ?? [0, 0];
    const prior = shift(mean, covariates ?? {});
    return [precision * prior + scored, precision * (1 - prior) + taken - scored];
  };
  return {
    id,
    fit: ({ takers: { id: ids, scored, taken } }) => ({
      state: {
        mean: sum(scored) / sum(taken),
        records: new Map(ids.map((taker, row) => [taker, [scored[row], taken[row]]])),
      },
    }),
    predict: (state, matchups) =>
      matchups.map((matchup) => shapes(state, matchup)).map(([a, b]) => a / (a + b)),
    posterior(state, matchups) {
      const all = matchups.map((matchup) => shapes(state, matchup));
      return { draw: (random) => all.map(([a, b]) => drawBeta(random, a, b)) };
    },
  };
}

/** Five simulated seasons of takers whose rates come from Beta(3, 1). */
export function kickLeague() {
  const random = createRandom("kicks");
  const rates = Array.from({ length: 100 }, () => drawBeta(random, 3, 1));
  const id = rates.map((_, row) => `Taker ${row}`);
  const taker = Int32Array.from({ length: 1500 }, () => Math.floor(100 * random()));
  const outcome = Uint8Array.from(taker, (row) =>
    random() < rates[row] ? Outcome.goal : Outcome.saved,
  );
  return datasetFromKicks(
    { taker, outcome, season: Float64Array.from(taker, (_, kick) => 2000 + (kick % 5)) },
    { id, name: id },
  );
}
