import { expect, test } from "vitest";
import { checkPlugin } from "../src/testing/index.ts";
import { pluginOf, toy } from "./toy.ts";

const failures = async (model) =>
  (await checkPlugin(pluginOf(model))).filter(({ passed }) => !passed).map(({ check }) => check);

const peeking = {
  ...toy,
  predict: (state, matchups) =>
    toy
      .predict(state, matchups)
      .map((chance, i) => chance / (1 + (matchups[i].covariates?.missed ?? 0))),
};

function remembering() {
  const records = new Map();
  return {
    ...toy,
    fit(data) {
      for (const [id, record] of toy.fit(data).state.records) records.set(id, record);
      return { state: { records: new Map(records) } };
    },
  };
}

/** Keeps its first fit, which saw everyone, and so never changes with the probe's outcomes. */
function caching() {
  let first = null;
  return { ...toy, fit: (data) => (first ??= toy.fit(data)) };
}

const inSample = {
  ...toy,
  leaveOneOut(state, { takers }) {
    const chances = toy.predict(
      state,
      takers.id.map((taker) => ({ taker })),
    );
    const elpd = takers.scored.map(
      (goals, row) =>
        goals * Math.log(chances[row]) + (takers.taken[row] - goals) * Math.log(1 - chances[row]),
    );
    return { elpd, method: "exact" };
  },
};

test("an honest model passes, and so does one that declares its leak", async () => {
  expect(await failures(toy)).toEqual([]);
  expect(await failures({ ...peeking, outcomeCovariates: ["missed"] })).toEqual([]);
});

test.each([
  ["no undeclared leak", peeking],
  ["no undeclared leak", remembering()],
  ["no undeclared leak", caching()],
  ["no undeclared leak", inSample],
  [
    "same seed, same result",
    {
      ...toy,
      posterior: (state, matchups) => ({
        draw: () => toy.posterior(state, matchups).draw(Math.random),
      }),
    },
  ],
  [
    "row order does not matter",
    {
      ...toy,
      fit: (data) => toy.fit({ takers: { ...data.takers, id: data.takers.id.toSorted() } }),
    },
  ],
  [
    "a saved fit loads",
    { ...toy, fit: (data) => ({ state: { ...toy.fit(data).state, seen: new Set() } }) },
  ],
  [
    "unseen players work",
    {
      ...toy,
      posterior: (state, matchups) =>
        toy.posterior(
          state,
          matchups.map(({ taker }) => (state.records.has(taker) ? { taker } : {})),
        ),
    },
  ],
  ["probabilities are valid", { ...toy, predict: (_, matchups) => matchups.map(() => 0.5) }],
  [
    "probabilities are valid",
    { ...toy, noLoo: "none", predict: (_, matchups) => matchups.map(() => 0.5) },
  ],
  ["it sees what it says", { ...toy, sees: ["keeper"] }],
  [
    "the data is left as it was",
    { ...toy, fit: (data) => data.takers.scored.reverse() && toy.fit(data) },
  ],
  ["fits a simulated league", { ...toy, fit: () => undefined }],
])('"%s" catches its fault', async (check, model) => {
  expect(await failures(model)).toContain(check);
});
