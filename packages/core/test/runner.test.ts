import { describe, expect, test } from "vitest";
import { createRunner, loadFit, probabilityBetter, rankPlayers, saveFit } from "../src/index.ts";
import { pluginOf, runnerOf, totals, toy } from "./toy.ts";

const data = totals([3, 4], [90, 100], [3, 4], [10, 100]);

describe("registration", () => {
  test.each([
    [{ ...pluginOf(), name: "late", apiVersion: 2 }, /Plugin late .* API version 2/],
    [{ ...pluginOf(toy), name: "twin" }, /Plugin twin: model toy .* trial already uses that id/],
    [pluginOf({ ...toy, id: "half", predict: undefined }), /model half .* no predict method/],
    [null, /without a name/],
  ])("a faulty plugin is named, and the others stay", (plugin, message) => {
    const runner = createRunner([pluginOf(toy), plugin]);
    expect(runner.problems).toEqual([expect.stringMatching(message)]);
    expect(runner.models.map(({ model }) => model.id)).toEqual(["toy"]);
  });
});

describe("fitting", () => {
  test("options are checked against the schema, also as text", async () => {
    const runner = runnerOf({ ...toy, options: { size: { type: "integer", min: 1, default: 3 } } });
    expect(runner.options("toy")).toEqual({ size: 3 });
    expect(runner.options("toy", { size: "5" })).toEqual({ size: 5 });
    expect(() => runner.options("toy", { size: "0" })).toThrow("at least 1");
    expect(() => runner.options("toy", { sise: 2 })).toThrow('no option "sise"');
  });

  test("an outside model that sorts in place leaves the data as it was", async () => {
    const plugin = pluginOf({ ...toy, fit: (lent) => lent.takers.scored.sort() && toy.fit(lent) });
    await createRunner([plugin], { outside: [plugin] }).fit("toy", data);
    expect([...data.takers.scored]).toEqual([3, 90, 3, 10]);
  });

  test.each([
    [{ parameters: { alpha: 6 } }, "parameters that fit returns must be a list"],
    [{ warnings: "Careful." }, "warnings that fit returns must be a list"],
  ])("a result of the wrong shape is explained (%#)", async (extra, message) => {
    const runner = runnerOf({ ...toy, fit: () => ({ state: {}, ...extra }) });
    await expect(runner.fit("toy", data)).rejects.toThrow(message);
  });

  test("an answer that comes as a promise is explained", async () => {
    const fit = await runnerOf({ ...toy, predict: async () => [0.5] }).fit("toy", data);
    expect(() => fit.predict([{}])).toThrow("Only fit may be async");
  });

  test("a missing column is named", async () => {
    await expect(runnerOf({ ...toy, needs: ["age"] }).fit("toy", data)).rejects.toThrow(
      'needs the column "age"',
    );
  });

  test("a NaN is blamed on its plugin", async () => {
    const fit = await runnerOf({ ...toy, predict: () => [Number.NaN] }).fit("toy", data);
    expect(() => fit.predict([{}])).toThrow(
      "Plugin trial: predict of model toy failed: it returned NaN",
    );
  });

  test("a cancelled run stops at its next report", async () => {
    const controller = new AbortController();
    const model = {
      ...toy,
      fit(_, { progress }) {
        controller.abort();
        progress(0.5);
      },
    };
    await expect(
      runnerOf(model, { signal: controller.signal }).fit("toy", data),
    ).rejects.toMatchObject({ code: "cancelled" });
  });

  test("heavy tasks go to the workers, and come back in order", async () => {
    const task = { name: "double", run: (x) => 2 * x };
    const plugins = [{ ...pluginOf(), tasks: [task] }];
    const sent = [];
    const run = async (name, input) => {
      sent.push(input);
      await new Promise((resolve) => setTimeout(resolve, 3 - input));
      return createRunner(plugins).runTask(name, input);
    };
    const runner = createRunner(plugins, { workers: { size: 2, run } });
    expect(await runner.map(task, [1, 2, 3], { label: "", heavy: true })).toEqual([2, 4, 6]);
    expect(sent).toEqual([1, 2, 3]);
  });
});

describe("rankings", () => {
  test("equal records tie, and a hopeless taker is surely last", async () => {
    const players = rankPlayers(await runnerOf(toy).fit("toy", data));
    expect(players.map(({ rank }) => rank)).toEqual([1, 2, 2, 4]);
    expect(players[1]).toMatchObject({ rankLower: players[2].rankLower, rankUpper: 3 });
    expect(players[3]).toMatchObject({ rankLower: 4, rankUpper: 4 });
  });

  test("a large field's rank ranges agree with ranking every draw", async () => {
    const league = totals(...Array.from({ length: 300 }, (_, i) => [10 + (i % 30), 40]));
    const fit = await runnerOf(toy).fit("toy", league);
    const draws = fit.draws(
      league.takers.id.map((taker) => ({ taker })),
      2000,
    );
    const ranks = draws[15]
      .map((own, draw) => 1 + draws.filter((other) => other[draw] > own).length)
      .sort();
    const { rankLower, rankUpper } = rankPlayers(fit).find(({ id }) => id === "Taker 16");
    expect(Math.abs(rankLower - ranks[50])).toBeLessThan(6);
    expect(Math.abs(rankUpper - ranks[1950])).toBeLessThan(6);
  });

  test("who is better matches the closed form", async () => {
    const fit = await runnerOf(toy).fit("toy", totals([1, 1]));
    // For X ~ Beta(a + 1, b) and Y ~ Beta(a, b), P(X > Y) = 1/2 + B(2a, 2b) / (a B(a, b)²) = 1/2 + 7/130.
    expect(probabilityBetter(fit, { taker: "Taker 1" }, { taker: "new" })).toBeCloseTo(
      0.5 + 7 / 130,
      2,
    );
    expect(probabilityBetter(fit, { taker: "new" }, { taker: "newer" })).toBe(0.5);
  });
});

describe("saved fits", () => {
  const state = {
    nu: Number.POSITIVE_INFINITY,
    blanks: Float64Array.of(Number.NaN, 0.1),
    byId: { $type: 1 },
    map: new Map([["a", [1]]]),
  };
  const model = { ...toy, fit: () => ({ state }) };
  const saved = async (one = model) => saveFit(await runnerOf(one).fit("toy", data));

  test("state and data come back whole", async () => {
    expect(loadFit(await saved(), runnerOf(model)).record).toMatchObject({ state, data });
  });

  test("a cut, edited or newer file is refused", async () => {
    const text = await saved();
    expect(() => loadFit(text.slice(0, -9), runnerOf(model))).toThrow("cut short");
    expect(() => loadFit(text.replace("0.1", "0.2"), runnerOf(model))).toThrow("damaged");
    expect(() =>
      loadFit(text.replace('"formatVersion":1', '"formatVersion":2'), runnerOf(model)),
    ).toThrow("Upgrade spotkick");
  });

  test("an older state is migrated, and a newer one refused", async () => {
    const next = {
      ...model,
      stateVersion: 2,
      migrate: (old, version) => ({ version, nu: old.nu }),
    };
    expect(loadFit(await saved(), runnerOf(next)).record.state).toEqual({
      version: 1,
      nu: state.nu,
    });
    const newer = await saved(next);
    expect(() => loadFit(newer, runnerOf(model))).toThrow("cannot read");
  });

  test("a state that would not come back is refused", async () => {
    await expect(saved({ ...toy, fit: () => ({ state: { rate() {} } }) })).rejects.toThrow(
      "holds a Function",
    );
  });
});

test("two plugins' tasks of one name stay apart on workers", async () => {
  const tasks = [1, 2].map((output) => ({ name: "chain", run: () => output }));
  const plugins = tasks.map((task) => ({
    name: "twin",
    version: "1",
    apiVersion: 1,
    tasks: [task],
  }));
  const workers = { size: 2, run: (key, input) => createRunner(plugins).runTask(key, input) };
  const runner = createRunner(plugins, { workers });
  const outputs = tasks.map((task) => runner.map(task, [0, 0], { label: "", heavy: true }));
  expect(await Promise.all(outputs)).toEqual([
    [1, 1],
    [2, 2],
  ]);
});
