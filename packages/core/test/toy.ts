import { createRunner, datasetFromTotals } from "../src/index.ts";
import { drawBeta } from "../src/math.ts";

function shapes({ records }, taker) {
  const [scored, taken] = records.get(taker) ?? [0, 0];
  return [6 + scored, 2 + taken - scored];
}

/** A Beta(6, 2) prior for everyone, with only the three required methods. */
export const toy = {
  id: "toy",
  fit: ({ takers }) => ({
    state: {
      records: new Map(takers.id.map((id, row) => [id, [takers.scored[row], takers.taken[row]]])),
    },
  }),
  predict: (state, matchups) =>
    matchups.map(({ taker }) => shapes(state, taker)).map(([a, b]) => a / (a + b)),
  posterior: (state, matchups) => ({
    draw(random) {
      const rates = new Map(
        matchups.map(({ taker }) => [taker, drawBeta(random, ...shapes(state, taker))]),
      );
      return matchups.map(({ taker }) => rates.get(taker));
    },
  }),
};

export const pluginOf = (...models) => ({ name: "trial", version: "1.0.0", apiVersion: 1, models });

export const runnerOf = (model, settings) => createRunner([pluginOf(model)], settings);

export const totals = (...records) =>
  datasetFromTotals(
    records.map(([scored, taken], row) => ({ player: `Taker ${row + 1}`, scored, taken })),
  );
