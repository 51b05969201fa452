import { loadFit, saveFit } from "@spotkick/core";
import { logChoose, logistic, logSumExp, mean, psis } from "@spotkick/core/math";
import { checkPlugin } from "@spotkick/core/testing";
import { describe, expect, test } from "vitest";
import { definePlugin } from "../src/index.ts";
import { fitOf, league, runnerOf, totals } from "./league.ts";

const grid = (from, to, count) =>
  Array.from({ length: count }, (_, i) => from + ((i + 0.5) * (to - from)) / count);

const RANDOM_INTERCEPT = `scored ~ binomial(taken, logistic(a + t[taker]))
a ~ normal(0, 1.5); t ~ normal(0, s); s ~ half_normal(1)`;

describe.each([
  [
    "small records",
    [
      [1, 1],
      [0, 2],
      [9, 10],
      [3, 7],
      [14, 15],
      [5, 5],
      [1, 1],
    ],
  ],
  [
    "long records",
    [
      [700, 1000],
      [410, 500],
      [150, 300],
      [2, 3],
      [1800, 2000],
    ],
  ],
  [
    "nothing but goals",
    [
      [4, 4],
      [9, 9],
      [1, 1],
    ],
  ],
])("against a grid, on %s", (_, records) => {
  const zs = grid(-6, 6, 500);
  const logRecord = ([goals, kicks], a, s) =>
    logChoose(kicks, goals) +
    logSumExp(
      zs.map((z) => goals * (a + s * z) - kicks * Math.log1p(Math.exp(a + s * z)) - (z * z) / 2),
    ) +
    Math.log(12 / 500 / Math.sqrt(2 * Math.PI));
  const points = grid(-3, 7, 50).flatMap((a) =>
    grid(0, 4, 32).map((s) => {
      const scores = records.map((record) => logRecord(record, a, s));
      return {
        a,
        s,
        scores,
        log: scores.reduce((x, y) => x + y) - (a / 1.5) ** 2 / 2 - (s * s) / 2,
      };
    }),
  );
  const evidence = logSumExp(points.map(({ log }) => log));
  const expected = (value) =>
    points.reduce((total, point) => total + value(point) * Math.exp(point.log - evidence), 0);

  test.each(["auto", "nuts"])("method %s", async (method) => {
    const fit = await fitOf(RANDOM_INTERCEPT, totals(...records), { method, draws: 8000 });
    expect(fit.record.diagnostics.method).toBe(method === "auto" ? "gibbs" : "nuts");
    for (const { name, estimate, sd, mcse } of fit.record.parameters) {
      const mean = expected((point) => point[name]);
      expect(Math.abs(estimate - mean), name).toBeLessThan(4 * mcse);
      expect(sd / Math.sqrt(expected((point) => (point[name] - mean) ** 2)), name).toBeCloseTo(
        1,
        0.8,
      );
    }
    const newcomer = expected(({ a, s }) => Math.exp(logRecord([1, 1], a, s)));
    expect(Math.abs(fit.predict([{ taker: "new" }])[0] - newcomer)).toBeLessThan(0.01);
    expect(Math.abs(fit.predict([{}])[0] - expected(({ a }) => logistic(a)))).toBeLessThan(0.01);

    const { columnOf, column } = fit.logLikelihood();
    const leftOut = evidence - logSumExp(points.map(({ log, scores }) => log - scores[0]));
    expect(Math.abs(psis(column(columnOf[0])).elpd - leftOut)).toBeLessThan(0.05);
  });
});

test.each([
  [
    "crossed effects",
    "a + b * shootout + t[taker] + c[competition]",
    "t ~ student_t(4, 0, s); c ~ normal(0, r); r ~ exponential(2)",
  ],
  [
    "a varying slope",
    "a + (b + t[taker]) * (age - 27) / 4 + k[keeper]",
    "t ~ normal(0, s); k ~ normal(0, 0.3)",
  ],
  [
    "an sd in the likelihood",
    "b * (foot == 'left') + s * z[taker] + c[competition]",
    "z ~ normal(0, 1); c ~ normal(a, 0.5)",
  ],
])("the two samplers agree on %s", async (_, logit, priors) => {
  const model = `goal ~ bernoulli(logistic(${logit}))\n${priors}\na ~ normal(0, 1.5); b ~ student_t(5, 0, 1); s ~ half_normal(0.5)`;
  const [gibbs, nuts] = await Promise.all(
    ["auto", "nuts"].map((method) => fitOf(model, league(), { method, draws: 4000 })),
  );
  expect(gibbs.record.diagnostics.method).toBe("gibbs");
  gibbs.record.parameters.forEach(({ name, estimate, sd, mcse }, k) => {
    const other = nuts.record.parameters[k];
    expect(Math.abs(estimate - other.estimate), name).toBeLessThan(
      4 * Math.hypot(mcse, other.mcse),
    );
    expect(Math.abs(sd / other.sd - 1), name).toBeLessThan(0.12);
  });
  const matchups = [
    { taker: "Taker 1", keeper: "Keeper 2", competition: "Cup" },
    { taker: "Taker 9" },
  ];
  for (const [k, chance] of gibbs.predict(matchups).entries()) {
    expect(Math.abs(chance - nuts.predict(matchups)[k])).toBeLessThan(0.01);
  }
});

test("a beta effect is the beta-binomial with the rates left in", async () => {
  const data = totals([3, 4], [9, 10], [2, 6], [11, 14], [1, 1], [5, 9]);
  const priors = "\nm ~ beta(6, 2); n ~ gamma(10, 1)";
  const explicit = await fitOf(
    `scored ~ binomial(taken, p[taker]); p ~ beta(m * n, (1 - m) * n)${priors}`,
    data,
  );
  const integrated = await fitOf(`scored ~ beta_binomial(taken, m, n)${priors}`, data);
  const matchups = [{ taker: "Taker 2" }, { taker: "Taker 3" }, { taker: "new" }];
  for (const [k, { mean, sd }] of explicit.summarize(matchups).entries()) {
    expect(Math.abs(mean - integrated.summarize(matchups)[k].mean)).toBeLessThan(0.012);
    expect(Math.abs(sd - integrated.summarize(matchups)[k].sd)).toBeLessThan(0.012);
  }
  const [ours, exact] = [explicit, integrated].map(
    (fit) => psis(fit.logLikelihood().column(1)).elpd,
  );
  expect(Math.abs(ours - exact)).toBeLessThan(0.04);
});

test("a heavy-tailed effect's chances of a goal and of a failure add up to 1", async () => {
  const fit = await fitOf(
    RANDOM_INTERCEPT.replace("normal(0, s)", "student_t(2, 0, s)"),
    totals([3, 4], [9, 10], [2, 6]),
  );
  const { column } = fit.logLikelihood({
    takers: { ...totals([1, 1], [0, 1]).takers, id: ["x", "y"] },
  });
  const failure = column(1);
  for (const [draw, goal] of column(0).entries()) {
    expect(Math.abs(Math.exp(goal) + Math.exp(failure[draw]) - 1)).toBeLessThan(0.001);
  }
});

test("a left-out taker's effects are integrated out, under any name and within each season", async () => {
  const data = league({ kicks: 12, takers: 2 });
  data.kicks.columns.shirt = Float64Array.from(data.kicks.taker);
  const fit = await fitOf(
    `goal ~ bernoulli(logistic(1 + u[taker, season] + t[shirt]))
     t ~ normal(0, 0.4); u ~ normal(0, 0.7)`,
    data,
    { draws: 40 },
  );
  const zs = grid(-7, 7, 70);
  const average = (f) =>
    zs.reduce((total, z) => total + f(z) * Math.exp((-z * z) / 2), 0) / 5 / Math.sqrt(2 * Math.PI);
  const { taker, season, outcome } = data.kicks;
  const own = [...taker.keys()].filter((kick) => taker[kick] === 0);
  const inSeason = (year, logit) =>
    own
      .filter((kick) => season[kick] === year)
      .reduce((p, kick) => p * logistic(outcome[kick] === 1 ? logit : -logit), 1);
  const exact = average((t) =>
    [...new Set(season)].reduce(
      (p, year) => p * average((u) => inSeason(year, 1 + 0.4 * t + 0.7 * u)),
      1,
    ),
  );
  const ways = logChoose(data.takers.taken[0], data.takers.scored[0]);
  // The errors of a league's thousand takers add up.
  for (const log of fit.logLikelihood().column(0))
    expect(Math.abs(log - ways - Math.log(exact))).toBeLessThan(3e-4);
});

test("a taker keeps an effect within their team, whether they have moved or are new", async () => {
  const { kicks, takers, keepers } = league();
  const team = {
    index: Int32Array.from(kicks.season, (year) => +(year > 2019)),
    values: ["A", "B"],
  };
  const fit = await fitOf("goal ~ bernoulli(logistic(1 + t[team, taker])); t ~ normal(0, 0.5)", {
    kicks: { ...kicks, team },
    takers: { ...takers, teams: takers.id.map(() => ["A", "B"]) },
    keepers,
  });
  const [moved, atB, newcomer, newAtB] = fit.summarize(
    ["Taker 1", "new"].flatMap((taker) => [{ taker }, { taker, columns: { team: "B" } }]),
  );
  expect([moved, newcomer]).toEqual([atB, newAtB]);
  expect(newcomer.sd).toBeGreaterThan(0.08);
});

test("a taker's age is their latest, and the weather is averaged", async () => {
  const data = league();
  const { taker, season, columns } = data.kicks;
  const age = season.map((year, kick) => year - 1980 - (taker[kick] % 20));
  const fit = await fitOf(
    `goal ~ bernoulli(logistic(b * (age - 30) + c * (wind - 27) + t[competition, taker]))
     b ~ normal(0.1, 0.01); c ~ normal(0.1, 0.01); t ~ normal(0, 0.5)`,
    { ...data, kicks: { ...data.kicks, columns: { age, wind: columns.age } } },
    { draws: 200 },
  );
  expect(fit.conditions({ taker: "Taker 1" })).toMatchObject({
    held: { age: 42, competition: expect.any(String) },
    averaged: ["wind"],
  });
  const { competition } = fit.conditions({ taker: "Taker 1" }).held;
  const inEachWind = fit.predict(
    Array.from(columns.age, (wind) => ({
      taker: "Taker 1",
      competition,
      columns: { age: 42, wind },
    })),
  );
  expect(Math.abs(fit.predict([{ taker: "Taker 1" }])[0] - mean(inEachWind))).toBeLessThan(0.001);
});

test("equal records tie exactly, and so do newcomers, who are still drawn apart", async () => {
  const fit = await fitOf(RANDOM_INTERCEPT, totals([3, 4], [9, 10], [3, 4]));
  const matchups = ["Taker 1", "Taker 3", "new", "newer"].map((taker) => ({ taker }));
  const [first, twin, newcomer, another] = fit.summarize(matchups);
  expect([first, newcomer]).toEqual([twin, another]);
  expect(new Set(fit.draws(matchups, 1).map(([chance]) => chance)).size).toBe(4);
});

test("a known taker keeps their own foot and count of kicks, unless the matchup says otherwise", async () => {
  const data = league();
  const fit = await fitOf(
    `goal ~ bernoulli(logistic(a + b * (foot == "left") + c * log1p(earlier_kicks)))
     a ~ normal(0, 1); b ~ normal(2, 0.1); c ~ normal(0.2, 0.01)`,
    data,
  );
  const [own, same, other] = fit.predict([
    { taker: "Taker 1" },
    { columns: { foot: "left", earlier_kicks: data.takers.taken[0] } },
    { taker: "Taker 1", columns: { foot: "right" } },
  ]);
  expect(own).toBe(same);
  expect(other).toBeLessThan(own - 0.05);
  expect(() => fit.predict([{ columns: { foot: "lefft" } }])).toThrow('Did you mean "left"?');

  const { taker, season } = data.kicks;
  const before = taker.filter((row, kick) => row === 0 && season[kick] < 2020).length;
  expect(fit.predict([{ taker: "Taker 1", season: 2020, logged: true }])).toEqual(
    fit.predict([{ columns: { foot: "left", earlier_kicks: before } }]),
  );
});

test("a saved fit keeps its own equations", async () => {
  const fit = await fitOf(RANDOM_INTERCEPT, totals([3, 4], [9, 10]));
  const later = runnerOf("scored ~ binomial(taken, p); p ~ beta(1, 1)");
  expect(loadFit(saveFit(fit), later).predict([{ taker: "Taker 2" }])).toEqual(
    fit.predict([{ taker: "Taker 2" }]),
  );
});

test.each([
  "goal ~ bernoulli(logistic(a + t[taker] + k[keeper])); t ~ normal(0, s); k ~ normal(0, 0.3)",
  "scored ~ beta_binomial(taken, logistic(a), 10 / s)",
])("passes the conformance suite: %s", async (lines) => {
  const model = `${lines}\na ~ normal(0, 1.5); s ~ half_normal(0.5)`;
  expect(
    (await checkPlugin(definePlugin({ id: "m", model }))).filter(({ passed }) => !passed),
  ).toEqual([]);
});
