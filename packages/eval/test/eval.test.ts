import {
  createRandom,
  datasetFromTotals,
  filterTakers,
  pickKicks,
  rowsWhere,
} from "@spotkick/core";
import { betaBinomialLogPmf, drawBeta, drawBinomial, sum } from "@spotkick/core/math";
import { describe, expect, test } from "vitest";
import {
  compareModels,
  leaveOneOut,
  pairedDifference,
  planTest,
  scoreForecasts,
  stackingWeights,
} from "../src/index.ts";
import { constant, kickLeague, runnerOf, shrinking } from "./models.ts";

function totalsLeague(takers, alpha, beta, seed = 1) {
  const random = createRandom(seed);
  return datasetFromTotals(
    Array.from({ length: takers }, (_, row) => {
      const taken = 1 + Math.floor(8 * random());
      const scored = drawBinomial(random, taken, drawBeta(random, alpha, beta));
      const missed = drawBinomial(random, taken - scored, 0.5);
      return { player: `Taker ${row}`, taken, scored, missed, saved: taken - scored - missed };
    }),
  );
}

const rowOf = (board, id) => board.models.find(({ model }) => model === id);

const scoreOf = (ids, values, other = {}) => ({
  criterion: "loo",
  method: "exact",
  unit: "taker",
  dataHash: "a",
  ids,
  values: Float64Array.from(values),
  ...other,
});

describe("pointwise scores", () => {
  test("are joined on ids, with the paired standard error", () => {
    const difference = pairedDifference(
      scoreOf(["c", "a", "b"], [-6, -2, -4]),
      scoreOf(["a", "b", "c"], [-1, -2, -3]),
    );
    expect(difference).toMatchObject({ estimate: -6, se: Math.sqrt(3) });
  });

  test.each([{ dataHash: "b" }, { unit: "kick" }, { criterion: "waic" }, { ids: ["b"] }])(
    "with %j are not mixed",
    (other) => {
      expect(() => pairedDifference(scoreOf(["a"], [-1]), scoreOf(["a"], [-1], other))).toThrow(
        "cannot be compared",
      );
    },
  );

  test("stack to the closed-form mixture", () => {
    // Forecasts of 0.9 and 0.5 for 7 goals in 10 mix evenly, and one of 0.3 in place of 0.5 takes a third.
    const forecast = (chance) =>
      scoreOf(
        [...Array(10).keys()],
        Array.from({ length: 10 }, (_, i) => Math.log(i < 7 ? chance : 1 - chance)),
      );
    expect(stackingWeights([forecast(0.9), forecast(0.5)])[0]).toBeCloseTo(0.5, 5);
    expect(stackingWeights([forecast(0.9), forecast(0.3)])[1]).toBeCloseTo(1 / 3, 5);
    expect(stackingWeights([forecast(0.6), forecast(0.3)])[0]).toBeCloseTo(1, 5);
  });
});

describe("leave-one-out", () => {
  const data = totalsLeague(120, 6, 2);
  const { taken, scored } = data.takers;

  test("a model with three methods gets the closed form, by refits", async () => {
    const runner = runnerOf(shrinking("plain", 8));
    const { pointwise } = await leaveOneOut(runner, await runner.fit("plain", data));
    const exact = taken.map((n, row) =>
      betaBinomialLogPmf(scored[row], n, (sum(scored) - scored[row]) / (sum(taken) - n), 1 / 8),
    );
    expect(pointwise.method).toBe("refits");
    expect(Math.abs(sum(pointwise.values) - sum(exact))).toBeLessThan(0.3);
  });

  test("a taker with too high a Pareto k is refitted", async () => {
    const records = [[20, 100], ...Array(10).fill([8, 10])];
    const outlying = datasetFromTotals(
      records.map(([y, n], row) => ({ player: String(row), scored: y, taken: n })),
    );
    const sampled = {
      ...constant("sampled"),
      logLikelihood({ goals, kicks }, { takers }) {
        const random = createRandom("rates");
        const rates = Float64Array.from({ length: 4000 }, () =>
          drawBeta(random, goals + 1, kicks - goals + 1),
        );
        return {
          columnOf: Int32Array.from(takers.id.keys()),
          column: (row) =>
            rates.map((rate) => betaBinomialLogPmf(takers.scored[row], takers.taken[row], rate, 0)),
        };
      },
    };
    const runner = runnerOf(sampled);
    const { pointwise, maxParetoK } = await leaveOneOut(
      runner,
      await runner.fit("sampled", outlying),
    );
    expect(pointwise.method).toBe("psis with 1 refit");
    expect(maxParetoK).toBeGreaterThan(0.7);
    expect(pointwise.values[1]).toBeCloseTo(betaBinomialLogPmf(8, 10, 93 / 192, 1 / 192), 1);
    // Reweighting flatters an outlier. The refit must not beat the closed form.
    expect(pointwise.values[0]).toBeLessThan(betaBinomialLogPmf(20, 100, 81 / 102, 1 / 102) + 1);
  });

  test("too many distinct takers are left out in folds, which are named", async () => {
    const many = datasetFromTotals(
      Array.from({ length: 500 }, (_, row) => ({
        player: String(row),
        taken: 4,
        scored: 3,
        covariates: { age: row },
      })),
    );
    const runner = runnerOf(shrinking("plain", 8));
    const { pointwise } = await leaveOneOut(runner, await runner.fit("plain", many));
    expect(pointwise.method).toBe("10 folds of takers");
    expect(sum(pointwise.values) / 500).toBeCloseTo(betaBinomialLogPmf(3, 4, 0.75, 1 / 8), 2);
  });
});

describe("forecasts", () => {
  const data = kickLeague();
  const { season, outcome } = data.kicks;

  test("a forward test scores each season from all earlier ones", async () => {
    const goal = (kick) => Number(outcome[kick] === 1);
    const losses = [...rowsWhere(season.length, (kick) => season[kick] >= 2003)].map((kick) => {
      const earlier = [...rowsWhere(season.length, (other) => season[other] < season[kick])];
      const chance = (sum(earlier.map(goal)) + 1) / (earlier.length + 2);
      return [-Math.log(goal(kick) ? chance : 1 - chance), (goal(kick) - chance) ** 2];
    });
    const board = await compareModels(runnerOf(constant("pooled")), data, {
      from: 2003,
      only: "log-loss",
    });
    expect(board.test).toMatchObject({ kind: "forward", kicks: losses.length });
    expect(board.models[0].logLoss).toBeCloseTo(
      sum(losses.map(([loss]) => loss)) / losses.length,
      12,
    );
    expect(board.models[0].brier).toBeCloseTo(
      sum(losses.map(([, brier]) => brier)) / losses.length,
      12,
    );
    expect(sum(board.models[0].calibration.map(({ kicks }) => kicks))).toBe(losses.length);
  });

  test("folds of totals hold out every kick once, and never train on it", async () => {
    const totals = totalsLeague(200, 6, 2);
    const trained = [];
    const spy = {
      ...constant("spy"),
      fit: (part) => trained.push(sum(part.takers.taken)) && constant("spy").fit(part),
    };
    const { logLoss } = await scoreForecasts(runnerOf(spy), "spy", totals, planTest(totals));
    expect(sum(logLoss.weights)).toBe(sum(totals.takers.taken));
    expect(sum(trained)).toBe(9 * sum(totals.takers.taken));
  });

  test("a test file is a forward test only if it comes later, and may not be the data itself", () => {
    const part = (keep) =>
      pickKicks(
        data,
        rowsWhere(season.length, (kick) => keep(season[kick])),
      );
    expect(
      planTest(
        part((year) => year < 2003),
        { test: part((year) => year >= 2003) },
      ).forward,
    ).toBe(true);
    expect(
      planTest(
        part((year) => year >= 2003),
        { test: part((year) => year < 2003) },
      ).forward,
    ).toBe(false);
    expect(() => planTest(data, { test: { takers: data.takers } })).toThrow("the same kicks");
    expect(() =>
      planTest(
        part((year) => year < 2003),
        { test: data },
      ),
    ).toThrow("At least 900 of");
    const half = (odd) =>
      pickKicks(
        data,
        rowsWhere(season.length, (kick) => kick % 2 === odd),
      );
    expect(planTest(half(0), { test: half(1) }).kind).toBe("file");
    expect(() => planTest(data, { from: 2000 })).toThrow("between 2001 and 2004");
  });
});

describe("the leaderboard", () => {
  test("catches an undeclared leak that wins by LOOIC, and sets it apart", async () => {
    const peeking = shrinking("peeking", 50, (mean, { missed = 0.5 }) => mean ** (0.5 + missed));
    const board = await compareModels(
      runnerOf(peeking, constant("pooled")),
      totalsLeague(300, 750, 250),
    );
    expect(board.models.map(({ model }) => model)).toEqual(["pooled", "peeking"]);
    expect(rowOf(board, "peeking")).toMatchObject({
      looRank: 1,
      usesOutcome: true,
      outcomeUse: { uses: ["missed"], declared: false },
      stackingWeight: null,
    });
    expect(board.recommended).toBe("pooled");
  });

  test("recommends a marked model only for a clear win in a forward test", async () => {
    const marked = (precision) => ({
      ...shrinking("marked", precision),
      outcomeCovariates: ["taken"],
    });
    const verdictOf = async (rival, settings) =>
      (await compareModels(runnerOf(marked(4), rival), kickLeague(), settings)).recommended;
    expect(await verdictOf(constant("pooled"), { only: "log-loss" })).toBe("marked");
    expect(await verdictOf(constant("pooled"), { only: "looic" })).toBe("pooled");
    const close = await compareModels(runnerOf(marked(4), shrinking("close", 8)), kickLeague(), {
      only: "log-loss",
    });
    expect([close.models[0].model, close.recommended]).toEqual(["marked", "close"]);
    expect(close.verdict).toContain("cannot be told apart from marked");
  });

  test("marks a model whose covariate is the conversion rate under another name", async () => {
    const { takers } = totalsLeague(40, 6, 2);
    const form = takers.scored.map((goals, row) => Math.round((100 * goals) / takers.taken[row]));
    const age = takers.scored.map((_, row) => 20 + (row % 15));
    const using = (name) => shrinking(name, 8, (mean, values) => (mean + values[name] / 100) / 2);
    const board = await compareModels(
      runnerOf(using("form"), using("age")),
      { takers: { ...takers, covariates: { form, age } } },
      { only: "looic" },
    );
    expect(rowOf(board, "form")).toMatchObject({ looRank: 1, outcomeUse: { uses: ["form"] } });
    expect(board.recommended).toBe("age");
  });

  test("never recommends a model that knows the takers from elsewhere", async () => {
    const honest = shrinking("oracle", 4);
    const everything = honest.fit(kickLeague());
    const runner = runnerOf({ ...honest, fit: () => everything }, constant("pooled"));
    const board = await compareModels(runner, kickLeague(), { only: "log-loss" });
    expect(rowOf(board, "oracle")).toMatchObject({ logLossRank: 1, usesOutcome: true });
    expect(board.recommended).toBe("pooled");
    expect(board.verdict).toContain("No test can judge oracle");
  });

  test("gives a model that fails or lacks a column a row that says why", async () => {
    const broken = {
      ...constant("broken"),
      predict: (_, matchups) => matchups.map(() => Number.NaN),
    };
    const board = await compareModels(
      runnerOf(broken, { ...constant("needy"), needs: ["kicks"] }, constant("pooled")),
      totalsLeague(20, 6, 2),
    );
    expect(board.models).toMatchObject([
      { model: "pooled", looRank: 1 },
      { error: expect.stringContaining("returned NaN") },
      { error: expect.stringContaining("one row per kick") },
    ]);
  });

  test("joins an outside matrix on its takers, and never recommends it", async () => {
    const data = totalsLeague(3, 6, 2);
    const matrix = {
      label: "stan",
      takers: ["taker 2", "Taker 0", "Taker 1"],
      columns: [-0.3, -0.1, -0.2].map((value) => new Float64Array(100).fill(value)),
    };
    const compare = (part) =>
      compareModels(runnerOf(constant("pooled")), part, { matrices: [matrix], only: "looic" });
    const board = await compare(data);
    expect(rowOf(board, "stan")).toMatchObject({
      elpdLoo: expect.closeTo(-0.6, 10),
      usesOutcome: null,
      looRank: 1,
    });
    expect(board.recommended).toBe("pooled");
    await expect(compare(filterTakers(data, (row) => row > 0))).rejects.toThrow(
      '"Taker 0" is not in the data',
    );
  });
});

test("a converged model is preferred among those tied, and only among those", async () => {
  const withRhat = (model, rhat) => ({
    ...model,
    fit: (data) => ({ ...model.fit(data), parameters: [{ name: "nu", estimate: 4, sd: 1, rhat }] }),
  });
  const verdict = (rhat, rival) =>
    compareModels(runnerOf(withRhat(shrinking("sampled", 4), rhat), rival), kickLeague(), {
      only: "log-loss",
    });
  expect((await verdict(1, shrinking("rival", 8))).recommended).toBe("sampled");
  expect((await verdict(1.3, shrinking("rival", 8))).recommended).toBe("rival");
  expect(await verdict(1.3, constant("rival"))).toMatchObject({
    recommended: "sampled",
    verdict: expect.stringContaining("Its chains disagree"),
  });
});
