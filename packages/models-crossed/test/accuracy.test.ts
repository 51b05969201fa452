import { createRandom } from "@spotkick/core";
import { drawNormal, logistic, summarizeSample } from "@spotkick/core/math";
import { simulateLeague } from "@spotkick/data";
import { expect, test } from "vitest";
import {
  datasetOf,
  disagreement,
  drawLeague,
  everyPlayer,
  fitCrossed,
  parameter,
  WITH_CONTEXT,
  WITH_SIZES,
} from "./league.ts";

const fromPrior = (random) => Math.abs(0.5 * drawNormal(random));

test.each([
  [
    "the Bundesliga's scales",
    20,
    () => ({ kicks: 20_000, takers: 2000, keepers: 500, sdKeeper: 0.25 }),
  ],
  [
    "scales from the prior",
    150,
    (random) => ({ kicks: 2000, sdTaker: fromPrior(random), sdKeeper: fromPrior(random) }),
  ],
])("intervals cover 93 to 97 in 100 true players, with %s", async (_, leagues, settings) => {
  const covered = { taker: [], keeper: [] };
  const random = createRandom("scales");
  for (let seed = 1; seed <= leagues; seed++) {
    const { data, truth } = simulateLeague({
      layout: "kicks",
      seed,
      seasons: 1,
      ...settings(random),
    });
    const effects = [...truth.takerEffects, ...truth.keeperEffects];
    const matchups = everyPlayer(data);
    (await fitCrossed(data)).summarize(matchups).forEach(({ lower, upper }, i) => {
      const chance = logistic(truth.intercept + effects[i]);
      covered[matchups[i].taker ? "taker" : "keeper"].push(lower < chance && chance < upper);
    });
  }
  for (const hits of Object.values(covered)) {
    const share = hits.filter(Boolean).length / hits.length;
    expect(share).toBeGreaterThan(0.93);
    expect(share).toBeLessThan(0.97);
  }
});

test("every parameter of a large league is recovered", async () => {
  const size = { kicks: 60_000, takers: 6000, keepers: 1500, competitions: 60, seasons: 8 };
  const { data, truth } = drawLeague({ ...WITH_SIZES, ...size });
  const { parameters, warnings } = (await fitCrossed(data)).record;
  expect(parameters).toHaveLength(9);
  for (const { name, estimate, sd } of parameters) {
    expect(Math.abs(estimate - truth[name]), name).toBeLessThan(3 * sd);
    expect(sd, name).toBeLessThan(name.startsWith("size") ? 0.12 : 0.07);
  }
  expect(warnings).toEqual([]);
});

test.each([
  ["a club's history", { ...WITH_CONTEXT, kicks: 250, takers: 40, keepers: 30 }, 4000],
  ["competitions of many sizes", { ...WITH_SIZES, kicks: 1000, takers: 60, keepers: 60 }, 4000],
  // With three keepers the sampler's tails settle slowly.
  ["a training log", { kicks: 300, takers: 8, keepers: 3, sd_taker: 0.6 }, 10_000],
])("the fast fit is close to the sampler on %s", async (_, settings, draws) => {
  const { data } = drawLeague(settings);
  const fast = await fitCrossed(data);
  const exact = await fitCrossed(data, { method: "gibbs", draws });
  for (const { name, estimate, sd, rhat } of exact.record.parameters) {
    expect(rhat, name).toBeLessThan(1.02);
    expect(Math.abs(parameter(fast, name).estimate - estimate), name).toBeLessThan(0.4 * sd);
  }
  const matchups = everyPlayer(data);
  const { mean, width } = disagreement(fast.summarize(matchups), exact.summarize(matchups));
  expect(mean).toBeLessThan(0.02);
  expect(width).toBeLessThan(0.15);
});

test("the two samplers agree on all nine parameters", async () => {
  const { data } = drawLeague({
    ...WITH_SIZES,
    kicks: 150,
    takers: 12,
    keepers: 24,
    competitions: 14,
  });
  const [gibbs, nuts] = [
    await fitCrossed(data, { method: "gibbs", draws: 2000 }),
    await fitCrossed(data, { method: "nuts", draws: 1000, chains: 2 }),
  ];
  expect(nuts.record.parameters).toHaveLength(9);
  for (const { name, estimate, mcse } of nuts.record.parameters) {
    const other = parameter(gibbs, name);
    expect(Math.abs(other.estimate - estimate), name).toBeLessThan(
      4 * Math.hypot(mcse, other.mcse),
    );
  }
});

test("summaries are those of the joint draws", async () => {
  const fit = await fitCrossed(drawLeague(WITH_SIZES).data);
  const matchups = [
    {},
    { taker: "Taker 0" },
    { taker: "Taker 1", keeper: "Keeper 1", shootout: true, competition: "Cup 1", season: 2002 },
    { taker: "New", keeper: "New", competition: "Cup 1", season: 2005 },
    { competition: "New", shootout: true },
  ];
  const drawn = fit.draws(matchups, 40_000).map((chances) => summarizeSample(chances));
  const { mean, width } = disagreement(fit.summarize(matchups), drawn);
  expect(mean).toBeLessThan(0.002);
  expect(width).toBeLessThan(0.02);
});

test("single kicks teach nothing about the spread of takers", async () => {
  const kicks = Array.from({ length: 3000 }, (_, i) => ({ taker: `Taker ${i}`, goal: i % 4 > 0 }));
  const { estimate, sd } = parameter(await fitCrossed(datasetOf(kicks)), "sd_taker");
  // The mean and sd of the half-normal prior.
  expect(estimate).toBeCloseTo(0.399, 1);
  expect(sd).toBeCloseTo(0.301, 1);
});
