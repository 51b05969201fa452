import { describe, expect, test } from "vitest";
import { createRandom, createRunner, datasetFromTotals } from "../src/index.ts";
import {
  createChainTask,
  mean,
  sampleChain,
  sampleChains,
  summarizeDraws,
  variance,
} from "../src/math.ts";

const normal = (scales) => (point, gradient) => {
  let value = 0;
  for (let i = 0; i < point.length; i++) {
    gradient[i] = -point[i] / scales[i] ** 2;
    value += (point[i] * gradient[i]) / 2;
  }
  return value;
};

/** Sds 1 and 100, with correlation 0.99. */
function ridge([x, y], gradient) {
  const across = (y / 100 - 0.99 * x) / (1 - 0.99 ** 2);
  gradient.set([-x + 0.99 * across, -across / 100]);
  return (x * gradient[0] + y * gradient[1]) / 2;
}

const run = (target, size, settings) =>
  sampleChain(target, { draws: 4000, start: new Float64Array(size), ...settings }, createRandom(1));

/** Each kept quantity's mean is within four Monte Carlo errors of the truth. */
function expectMeans({ values }, truth) {
  const summaries = summarizeDraws({ names: truth.map(String), values, chains: 1 });
  for (const [i, { estimate, mcse }] of summaries.entries()) {
    expect(Math.abs(estimate - truth[i])).toBeLessThan(4 * mcse);
    expect(mcse).toBeLessThan(0.05 * Math.max(1, truth[i]));
  }
}

describe("known targets", () => {
  test("a correlated normal, where the dense metric saves most of the work", () => {
    const target = { density: ridge, keep: ([x, y]) => [x, x * x, y * y, x * y] };
    const [diagonal, dense] = ["diagonal", "dense"].map((metric) =>
      run(target, 2, { metric, draws: 10_000 }),
    );
    expectMeans(diagonal, [0, 1, 10_000, 99]);
    expectMeans(dense, [0, 1, 10_000, 99]);
    expect(dense.gradients).toBeLessThan(diagonal.gradients / 2);
  });

  test("a skewed one: the logarithm of a Gamma(2, 1)", () => {
    const density = ([x], gradient) => {
      gradient[0] = 2 - Math.exp(x);
      return 2 * x - Math.exp(x);
    };
    const keep = ([x]) => [Math.exp(x), Math.exp(2 * x), Number(x < 0)];
    expectMeans(run({ density, keep }, 1, { draws: 100_000 }), [2, 6, 1 - 2 / Math.E]);
  });

  test("a half normal, whose wall shows as divergences", () => {
    const density = (point, gradient) => (point[0] < 0 ? Number.NaN : normal([1])(point, gradient));
    const chain = run({ density }, 1);
    expectMeans(chain, [Math.sqrt(2 / Math.PI)]);
    expect(chain.divergences).toBeGreaterThan(0);
  });

  test("a thousand dimensions with scales from 0.1 to 10", () => {
    const scales = Array.from({ length: 1000 }, (_, i) => 10 ** (i / 500 - 1));
    const chain = run({ density: normal(scales) }, 1000, { draws: 300, warmup: 300 });
    expect(mean(chain.values.map((draws, i) => variance(draws) / scales[i] ** 2))).toBeCloseTo(
      1,
      1,
    );
    expect(chain.gradients / 300).toBeLessThan(40);
    expect(chain).toMatchObject({ divergences: 0, maxDepthHits: 0 });
  });
});

test("a given covariance needs little warm-up", () => {
  const covariance = Float64Array.of(1, 99, 99, 10_000);
  const chain = run({ density: ridge }, 2, { metric: "dense", covariance, warmup: 30 });
  expect(variance(chain.values[1]) / 10_000).toBeCloseTo(1, 0.6);
  expect(chain.gradients / 4000).toBeLessThan(5);
});

test("a density with no mass is refused", () => {
  expect(() => run({ density: () => -Infinity }, 2)).toThrow(/no starting point/);
});

describe("several chains", () => {
  const task = createChainTask("ridge", () => ({ density: ridge }));
  const data = datasetFromTotals([{ player: "Taker 1", taken: 1, scored: 1 }]);

  async function sample(settings, runnerSettings) {
    const all = { draws: 400, warmup: 100, start: new Float64Array(2), ...settings };
    const model = {
      id: "ridge",
      fit: async (_, context) => ({ state: await sampleChains(context, task, null, all) }),
      posterior() {},
      predict() {},
    };
    const plugin = {
      name: "test",
      version: "1.0.0",
      apiVersion: 1,
      models: [model],
      tasks: [task],
    };
    return (await createRunner([plugin], runnerSettings).fit("ridge", data)).record.state;
  }

  test("differ from each other, and are the same on workers", async () => {
    let sent = 0;
    const run = async (_, input, progress) => {
      sent++;
      return structuredClone(task.run(structuredClone(input), { progress }));
    };
    const here = await sample({ heavy: true });
    expect(await sample({ heavy: true }, { workers: { size: 3, run } })).toEqual(here);
    expect(sent).toBe(4);
    expect(new Set([0, 100, 200, 300].map((draw) => here.values[0][draw])).size).toBe(4);
  });

  test("keep exactly the draws that were asked for", async () => {
    for (const draws of [1, 101, 250])
      expect((await sample({ draws })).values[0]).toHaveLength(draws);
    await expect(sample({ draws: 101, chains: 4 })).rejects.toThrow(/Ask for 104 draws/);
  });

  test("warn of trajectories that were cut off", async () => {
    expect((await sample({ maxDepth: 1 })).warnings.join()).toMatch(/maximum tree depth/);
  });

  test("stop when cancelled", async () => {
    const signal = { aborted: false };
    const onProgress = () => Object.assign(signal, { aborted: true });
    await expect(sample({}, { signal, onProgress })).rejects.toThrow(/cancelled/);
  });
});
