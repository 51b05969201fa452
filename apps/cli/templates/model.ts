import type { Model, Plugin } from "@spotkick/core";

// Takers' abilities are normal on the logit scale, around the league's rate. Make it your own.

type Tally = { taken: number; scored: number };
type State = { centre: number; spread: number; records: Map<string | undefined, Tally> };

const GRID = Array.from({ length: 81 }, (_, i) => (i - 40) / 10);

const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);

/** A taker's posterior on a grid of rates. A taker who is not in the data gets the prior. */
function belief({ centre, spread, records }: State, taker?: string) {
  const { taken, scored } = records.get(taker) ?? { taken: 0, scored: 0 };
  const rates = GRID.map((z) => 1 / (1 + Math.exp(-centre - spread * z)));
  const logs = rates.map(
    (rate, i) =>
      scored * Math.log(rate) + (taken - scored) * Math.log(1 - rate) - GRID[i]! ** 2 / 2,
  );
  const peak = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - peak));
  const total = sum(weights);
  return { rates, weights: weights.map((weight) => weight / total) };
}

/** The rate below which a share `p` of a belief lies. */
function quantile({ rates, weights }: ReturnType<typeof belief>, p: number) {
  let point = 0;
  for (let left = p; point < rates.length - 1 && left > weights[point]!; point++)
    left -= weights[point]!;
  return rates[point]!;
}

const model: Model<State, { spread: number }> = {
  id: "my-model",
  description: "A normal prior on the logit of each taker's rate",
  options: {
    spread: { type: "number", default: 0.35, above: 0, max: 3, description: "The prior's sd" },
  },

  // Learns from the data. The state must be plain data, so that it can be saved.
  fit({ takers }, { options }) {
    const goals = sum(takers.scored);
    const centre = Math.log((goals + 1) / (sum(takers.taken) - goals + 1));
    const records = new Map(
      takers.id.map((id, row) => [id, { taken: takers.taken[row]!, scored: takers.scored[row]! }]),
    );
    return {
      state: { centre, spread: options.spread, records },
      parameters: [{ name: "intercept", estimate: centre, sd: null }],
    };
  },

  // Draws the chance of a goal in every matchup together. A taker who appears twice is drawn once.
  posterior(state, matchups) {
    const takers = [...new Set(matchups.map(({ taker }) => taker))];
    const beliefs = takers.map((taker) => belief(state, taker));
    return {
      draw(random) {
        const drawn = new Map(takers.map((taker, i) => [taker, quantile(beliefs[i]!, random())]));
        return matchups.map(({ taker }) => drawn.get(taker)!);
      },
    };
  },

  // The mean of those draws: the forecast for each matchup.
  predict(state, matchups) {
    return matchups.map(({ taker }) => {
      const { rates, weights } = belief(state, taker);
      return sum(rates.map((rate, i) => rate * weights[i]!));
    });
  },
};

const plugin: Plugin = { name: "my-package", version: "1.0.0", apiVersion: 1, models: [model] };

export default plugin;
