import { datasetFromTotals } from "@spotkick/core";
import { logit, mean } from "@spotkick/core/math";
import { checkPlugin } from "@spotkick/core/testing";
import { simulateLeague } from "@spotkick/data";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { designOf } from "../src/design/design.ts";
import { crossedPlugin } from "../src/index.ts";
import {
  datasetOf,
  drawLeague,
  fitCrossed,
  parameter,
  record,
  runner,
  WITH_CONTEXT,
  WITH_SIZES,
} from "./league.ts";

const league = drawLeague(WITH_CONTEXT);
const namesOf = (fit) => fit.record.parameters.map(({ name }) => name);

test("the plugin conforms", async () => {
  expect((await checkPlugin(crossedPlugin)).filter(({ passed }) => !passed)).toEqual([]);
});

test("totals are refused", async () => {
  const totals = datasetFromTotals([{ player: "Taker 1", taken: 4, scored: 3 }]);
  await expect(fitCrossed(totals)).rejects.toThrow("one row per kick");
});

test.each([
  [{ keepers: 0 }, ["intercept", "sd_taker"]],
  [{ shootouts: 1, competitions: 1 }, ["intercept", "sd_taker", "sd_keeper"]],
  [{ shootouts: 0.3, seasons: 5 }, ["intercept", "shootout", "sd_taker", "sd_keeper"]],
  [{ competitions: 3 }, ["intercept", "sd_taker", "sd_keeper", "sd_competition"]],
  [{ competitions: 12 }, ["intercept", "sd_taker", "sd_keeper", "sd_competition"]],
  [
    { competitions: 9, seasons: 2 },
    ["intercept", "sd_taker", "sd_keeper", "sd_competition", "sd_drift"],
  ],
])("terms that the data cannot inform drop out: %o", async (settings, names) => {
  expect(namesOf(await fitCrossed(drawLeague(settings).data))).toEqual(names);
});

test("a competition's size counts its kicks in play, in earlier seasons only", () => {
  const played = (competition, season, kicks, shootout = false) =>
    record({ taker: "Taker 1", competition, season, shootout }, 1, kicks);
  const data = datasetOf([
    ...[...Array(9).keys()].flatMap((i) => played(`Typical ${i}`, 2000, 4)),
    ...played("Cup", 2000, 16),
    ...played("Cup", 2001, 10, true),
    ...played("Cup", 2005, 1),
  ]);
  const { size, sizeAfter } = designOf(data).layout.cells;
  const kicksPerSeason = (sizes) => Array.from(sizes.subarray(0, 3), (x) => 4 * Math.exp(x));
  expect(kicksPerSeason(size)).toEqual([4, 10, 10].map((kicks) => expect.closeTo(kicks)));
  expect(kicksPerSeason(sizeAfter)).toEqual([10, 10, 7].map((kicks) => expect.closeTo(kicks)));
});

test("a term that dropped out changes no answer", async () => {
  const fit = await fitCrossed(drawLeague({ keepers: 0 }).data);
  const asked = { taker: "Taker 0", keeper: "New", shootout: true, competition: "New" };
  expect(fit.summarize([asked])).toEqual(fit.summarize([{ taker: "Taker 0" }]));
});

test("players with the same kicks tie exactly, in whatever order those come", async () => {
  const kicks = league.kicks.slice(0, 9);
  const data = datasetOf([
    ...kicks.map((kick) => ({ ...kick, taker: "First" })),
    ...league.kicks,
    ...kicks.toReversed().map((kick) => ({ ...kick, taker: "Second" })),
  ]);
  const [first, second] = (await fitCrossed(data)).summarize([
    { taker: "First" },
    { taker: "Second" },
  ]);
  expect(first).toEqual(second);
});

test("a blank keeper is no predictor, even when every such kick failed", async () => {
  const blanks = league.kicks.slice(0, 60).map((kick) => ({ ...kick, keeper: "", goal: false }));
  const fit = await fitCrossed(datasetOf([...league.kicks, ...blanks]));
  const [blank, newcomer] = fit.predict([{}, { keeper: "New" }]);
  expect(Math.abs(blank - newcomer)).toBeLessThan(0.01);
});

test("a long record is shrunk less, and a newcomer is all prior", async () => {
  const matchups = ["Taker 0", "Taker 300", "New"].map((taker) => ({ taker }));
  const [long, short, newcomer] = (await fitCrossed(league.data)).summarize(matchups);
  expect(long.shrinkage).toBeLessThan(short.shrinkage - 0.2);
  expect(newcomer.shrinkage).toBeCloseTo(1, 10);
});

test("a competition's past fades, until it is like one never seen", async () => {
  const fit = await fitCrossed(league.data);
  const [far, unseen] = fit.summarize([
    { competition: "Cup 0", season: 9000 },
    { competition: "New" },
  ]);
  expect(far.lower).toBeCloseTo(unseen.lower, 6);
  expect(far.upper).toBeCloseTo(unseen.upper, 6);
});

test("where small competitions score more, so will one that has only just proved small", async () => {
  const { kicks } = drawLeague({ ...WITH_SIZES, kicks: 8000, size: -0.6, sd_competition: 0.2 });
  const debut = (competition, taken) =>
    record({ taker: "Taker 0", competition, season: 2003 }, 0.75 * taken, taken);
  const fit = await fitCrossed(datasetOf([...kicks, ...debut("Small", 4), ...debut("Large", 400)]));
  const [small, unseen, large] = fit.predict(
    ["Small", "New", "Large"].map((competition) => ({ competition, season: 2020 })),
  );
  expect(small).toBeGreaterThan(unseen + 0.03);
  expect(large).toBeLessThan(unseen - 0.03);
});

test("without a competition, the answer is near the rate of the data's kicks", async () => {
  const kicks = Array.from({ length: 100 }, (_, i) => [
    ...record({ taker: `Taker ${i}`, competition: "League" }, 15, 20),
    ...record({ taker: `Taker ${i}`, competition: `Cup ${i % 5}` }, i % 19 ? 1 : 0, 1),
  ]).flat();
  const [general] = (await fitCrossed(datasetOf(kicks))).predict([{}]);
  expect(general).toBeCloseTo(mean(kicks.map(({ goal }) => +goal)), 1.7);
});

test.each([
  ["taker", { sdTaker: 0, sdKeeper: 0.5 }],
  ["keeper", { sdTaker: 0.5, sdKeeper: 0 }],
])("it says when no difference between %ss shows", async (side, scales) => {
  let said = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const { data } = simulateLeague({ layout: "kicks", seed, seasons: 1, ...scales });
    const { warnings } = (await fitCrossed(data)).record;
    for (const warning of warnings) expect(warning).toContain(`No difference between ${side}s`);
    said += warnings.length;
  }
  // The test is at 5%, so now and then it sees a difference that is not there.
  expect(said).toBeGreaterThanOrEqual(17);
});

test("a refit that starts from a near fit takes fewer rounds to the same answer", async () => {
  const start = await fitCrossed(datasetOf(league.kicks.slice(20)));
  const [cold, warm] = [
    await fitCrossed(league.data),
    await runner.fit("crossed", league.data, { start }),
  ];
  expect(warm.record.diagnostics.rounds).toBeLessThan(cold.record.diagnostics.rounds);
  expect(warm.predict([{ taker: "Taker 0" }])[0]).toBeCloseTo(
    cold.predict([{ taker: "Taker 0" }])[0],
    3,
  );
});

test.each(["ep", "gibbs"])("a label's effect is what it adds to the logit (%s)", async (method) => {
  const fit = await fitCrossed(drawLeague({ ...WITH_SIZES, kicks: 400 }).data, {
    method,
    draws: 400,
  });
  const effects = fit.model.effects(fit.record.state);
  expect(effects.map(({ columns }) => `${columns}`)).toEqual([
    "taker",
    "keeper",
    "competition,season",
  ]);
  const intercept = parameter(fit, "intercept").estimate;
  const [taker, keeper, cell] = effects.map((effect) => effect.summarize(0.95)[0]);
  const [competition, season] = cell.label;
  const matchup = { taker: taker.label[0], keeper: keeper.label[0], competition, season };
  const logits = fit.draws([matchup], 10_000)[0].map(logit);
  expect(intercept + taker.estimate + keeper.estimate + cell.estimate).toBeCloseTo(
    mean(logits),
    1.7,
  );
});

test("exported draws have the parameters' means", async () => {
  const fit = await fitCrossed(league.data);
  const { names, values } = fit.parameterDraws();
  expect(names).toEqual(namesOf(fit));
  fit.record.parameters.forEach(({ estimate, sd }, i) => {
    expect(Math.abs(mean(values[i]) - estimate)).toBeLessThan(0.06 * sd);
  });
});

test("a small log is sampled by default, and equal records and newcomers still tie", async () => {
  const alike = ["A", "B"].flatMap((taker) =>
    record({ taker, keeper: `Keeper of ${taker}` }, 3, 4),
  );
  const data = datasetOf([...drawLeague({ kicks: 60, takers: 8, keepers: 5 }).kicks, ...alike]);
  const fit = await fitCrossed(data, { method: undefined });
  expect(fit.record.diagnostics.method).toBe("gibbs");
  const takers = ["A", "B", "New", "Newer"].map((taker) => ({ taker, keeper: "Keeper 1" }));
  const [a, b, newcomer, another] = fit.summarize(takers);
  expect([a, newcomer]).toEqual([b, another]);
  expect(fit.predict([takers[3]])[0]).toBe(newcomer.mean);
  expect(a.shrinkage).toBeGreaterThan(0.5);
});

describe("a half-life", () => {
  const career = (taker, early, late) => [
    ...record({ taker, season: 2000 }, early, 20),
    ...record({ taker, season: 2010 }, late, 20),
  ];
  const others = drawLeague({
    kicks: 200,
    takers: 20,
    keepers: 0,
    seasons: 11,
    sd_taker: 0.7,
  }).kicks;
  const data = datasetOf([...others, ...career("Rising", 10, 19), ...career("Fading", 19, 10)]);
  const matchups = [{ taker: "Rising" }, { taker: "Fading" }];

  test.each(["ep", "nuts"])(
    "favours recent kicks and leaves the scales alone (%s)",
    async (method) => {
      const plain = await fitCrossed(data);
      const recent = await fitCrossed(data, { halfLife: 2, method, draws: 400 });
      const [rising, fading] = recent.predict(matchups);
      const [level, alsoLevel] = plain.predict(matchups);
      expect(level).toBe(alsoLevel);
      expect(rising).toBeGreaterThan(level + 0.02);
      expect(fading).toBeLessThan(level - 0.02);
      expect(parameter(recent, "sd_taker")).toEqual(parameter(plain, "sd_taker"));
    },
  );

  test("needs dates or seasons", async () => {
    const undated = datasetOf(record({ taker: "Taker 1" }, 3, 4));
    await expect(fitCrossed(undated, { halfLife: 2 })).rejects.toThrow("date or season");
  });
});

test("any small league gives finite answers", async () => {
  const leagues = fc.record({
    seed: fc.nat(),
    kicks: fc.constantFrom(1, 2, 5, 40, 200),
    takers: fc.constantFrom(1, 2, 60),
    keepers: fc.constantFrom(0, 1, 20),
    competitions: fc.constantFrom(0, 1, 4, 15),
    seasons: fc.constantFrom(1, 12),
    shootouts: fc.constantFrom(0, 0.2, 1),
    intercept: fc.constantFrom(-30, 1, 30),
    sd_taker: fc.constantFrom(0, 0.4, 5),
  });
  const matchups = [{}, { taker: "Taker 0", keeper: "New", shootout: true, competition: "Cup 0" }];
  const holds = fc.asyncProperty(leagues, async (settings) => {
    const fit = await fitCrossed(drawLeague(settings).data);
    expect(fit.record.diagnostics.converged).toBe(true);
    for (const { lower, estimate, upper } of fit.record.parameters) {
      expect(lower < estimate && estimate < upper).toBe(true);
    }
    for (const { lower, upper } of fit.summarize(matchups)) expect(lower).toBeLessThan(upper);
    expect(fit.leaveOneOut().elpd.every(Number.isFinite)).toBe(true);
  });
  await fc.assert(holds, { seed: 1, numRuns: 120 });
});
