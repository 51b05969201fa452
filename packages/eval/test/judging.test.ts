import { createRandom, datasetFromKicks, matchupValue, Outcome } from "@spotkick/core";
import { drawBeta, logChoose, logistic, sum } from "@spotkick/core/math";
import { describe, expect, test } from "vitest";
import { checkByGroup, compareModels, effectsOf, leaveKickOut } from "../src/index.ts";
import { constant, kickLeague, runnerOf, shrinking } from "./models.ts";

/** Simulated kicks whose logit is 1, plus `slope` times a column x of -1 and 1. */
function league(size, slope, takers = 50) {
  const random = createRandom("league", size, slope);
  const column = (draw) => Float64Array.from({ length: size }, (_, kick) => draw(kick));
  const [x, noise] = [0, 1].map(() => column(() => (random() < 0.5 ? -1 : 1)));
  const chances = x.map((value) => logistic(1 + slope * value));
  const id = Array.from({ length: takers }, (_, row) => `Taker ${row}`);
  const kicks = {
    taker: Int32Array.from(column(() => Math.floor(takers * random()))),
    outcome: Uint8Array.from(chances, (chance) => Number(random() < chance)),
    season: column((kick) => 2000 + (kick % 4)),
    columns: { x, noise },
  };
  return { chances, data: datasetFromKicks(kicks, { id, name: id }) };
}

/** A rate for each combination of the values in these columns, with flat priors. */
function byColumns(id, ...names) {
  const keyOf = (read) => names.map(read).join();
  const shapes = (counts, matchup) =>
    counts.get(keyOf((name) => matchupValue(matchup, name))) ?? [1, 1];
  return {
    id,
    needs: ["kicks"],
    fit({ kicks, takers }) {
      const counts = new Map();
      kicks.outcome.forEach((outcome, kick) => {
        const key = keyOf(
          (name) => kicks.columns?.[name]?.[kick] ?? takers.covariates[name][kicks.taker[kick]],
        );
        if (!counts.has(key)) counts.set(key, [1, 1]);
        counts.get(key)[outcome === Outcome.goal ? 0 : 1]++;
      });
      return { state: counts };
    },
    predict: (counts, matchups) =>
      matchups.map((matchup) => shapes(counts, matchup)).map(([a, b]) => a / (a + b)),
    posterior: (counts, matchups) => ({
      draw(random) {
        const rates = new Map([...counts.values()].map((own) => [own, drawBeta(random, ...own)]));
        return matchups.map((matchup) => rates.get(shapes(counts, matchup)) ?? random());
      },
    }),
  };
}

describe("leaks", () => {
  const runner = runnerOf(byColumns("columns", "noise", "x"), constant("pooled"));
  const compare = (slope, more) =>
    compareModels(runner, league(8000, slope).data, { only: "log-loss", ...more });

  // The true gains are 0.015 and 0.006 a kick.
  test("a column that gains over 0.01 a kick is marked until the user vouches for it", async () => {
    expect(await compare(0.39)).toMatchObject({ recommended: "pooled", suspectColumns: ["x"] });
    const honest = { recommended: "columns", suspectColumns: [] };
    expect(await compare(0.39, { knownBefore: ["X"] })).toMatchObject(honest);
    expect(await compare(0.25)).toMatchObject(honest);
    await expect(compare(0.39, { knownBefore: ["noize"] })).rejects.toThrow('mean "noise"');
  });

  test("a column is marked also where it acts only beside a known taker", async () => {
    const plain = byColumns("within", "x");
    const forKnown = (matchup) =>
      matchup.taker.startsWith("Taker") ? matchup : { taker: matchup.taker };
    const within = {
      ...plain,
      predict: (state, matchups) => plain.predict(state, matchups.map(forKnown)),
    };
    const board = await compareModels(runnerOf(within), league(1000, 1).data, { only: "log-loss" });
    expect(board.suspectColumns).toEqual(["x"]);
  });

  test.each([[[]], [["taken"]]])(
    "a count of a whole career wins a forward test and is not recommended, beside %j",
    async (outcomeCovariates) => {
      const data = kickLeague();
      const takers = { ...data.takers, covariates: { career_goals: data.takers.scored } };
      const career = { ...byColumns("career", "career_goals"), outcomeCovariates };
      const board = await compareModels(
        runnerOf(career, constant("pooled")),
        { ...data, takers },
        { only: "log-loss", knownBefore: ["career_goals"] },
      );
      expect(board.models[1]).toMatchObject({ model: "career", logLossRank: 1 });
      expect(board.recommended).toBe("pooled");
    },
  );
});

describe("leaving out kicks", () => {
  const { data } = league(300, 0);
  const goals = sum(data.takers.scored);
  // Under a flat prior, the chance of a goal after g goals in n kicks is (g + 1) / (n + 2).
  const exact = Array.from(data.kicks.outcome, (goal) =>
    Math.log((goal ? goals : 300 - goals) / 301),
  );
  const sampled = {
    ...constant("sampled"),
    jointDraws(state, matchups) {
      const random = createRandom("draws");
      const rates = Float64Array.from({ length: 2000 }, () =>
        drawBeta(random, state.goals + 1, state.kicks - state.goals + 1),
      );
      return { logPrior: rates.map(() => 0), chances: (draw) => matchups.map(() => rates[draw]) };
    },
  };

  test.each([
    ["refits", constant("plain"), 1e-12],
    ["psis", sampled, 0.01],
  ])("by %s gives the closed form", async (method, model, tolerance) => {
    const runner = runnerOf(model);
    const { pointwise } = await leaveKickOut(runner, await runner.fit(model.id, data));
    expect(pointwise.method).toBe(method);
    expect(
      Math.max(...exact.map((score, kick) => Math.abs(score - pointwise.values[kick]))),
    ).toBeLessThan(tolerance);
    expect(Math.abs(sum(pointwise.values) - sum(exact))).toBeLessThan(0.1);
  });
});

describe.each([0, 1, 2.5, 5])("an outside matrix whose covariate has the slope %d", (slope) => {
  const { data, chances } = league(1500, slope, 30);
  const { taker, outcome } = data.kicks;
  const logs = chances.map((chance, kick) => Math.log(outcome[kick] ? chance : 1 - chance));
  const records = data.takers.id.map((_, row) =>
    sum(logs.filter((_, kick) => taker[kick] === row)),
  );
  const ways = data.takers.taken.map((taken, row) => logChoose(taken, data.takers.scored[row]));
  const elpdOf = async (values, leaveOut) => {
    const columns = Array.from(values, (value) => new Float64Array(20).fill(value));
    const matrices = [{ label: "stan", takers: [...columns.keys()], columns }];
    const board = await compareModels(runnerOf(), data, { matrices, only: "looic", leaveOut });
    return board.models[0].elpdLoo;
  };

  test("gets one score with the binomial term and without", async () => {
    expect(await elpdOf(records)).toBeCloseTo(sum(logs) + sum(ways), 6);
    expect(await elpdOf(records.map((log, row) => log + ways[row]))).toBeCloseTo(
      sum(logs) + sum(ways),
      6,
    );
  });

  test("is scored by kick when kicks are left out", async () => {
    expect(await elpdOf(logs, "kick")).toBeCloseTo(sum(logs), 6);
    await expect(elpdOf(logs)).rejects.toMatchObject({
      tries: [[{ option: "leaveOut", value: "kick" }]],
    });
  });
});

test("a grouped check finds the column that a model leaves out", async () => {
  const { data } = league(1000, 0.6);
  const runner = runnerOf(constant("pooled"), byColumns("x", "x"));
  const outside = async (id) =>
    checkByGroup(await runner.fit(id, data), "x").groups.map((group) => group.outside);
  expect([await outside("pooled"), await outside("x")]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test("a model with no effects of its own gets them from its predictions", async () => {
  const runner = runnerOf(byColumns("x", "x"), shrinking("takers", 4));
  const { data } = league(4000, 0.6);
  const fit = await runner.fit("x", data);
  const [low, high] = effectsOf(fit, "x").effects;
  expect([low.lower < -0.6, low.upper > -0.6, high.lower < 0.6, high.upper > 0.6]).not.toContain(
    false,
  );
  expect(high.upper - high.lower).toBeLessThan(0.2);
  expect(() => effectsOf(fit, "noise")).toThrow("do not depend on it");
  expect(effectsOf(await runner.fit("takers", data), "taker").effects).toHaveLength(50);
});
