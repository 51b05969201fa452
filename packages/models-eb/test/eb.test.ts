import {
  createRandom,
  createRunner,
  datasetFromTotals,
  filterTakers,
  probabilityBetter,
  rankPlayers,
} from "@spotkick/core";
import { drawBeta, drawBinomial, drawNormal, logistic } from "@spotkick/core/math";
import { checkPlugin } from "@spotkick/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ebPlugin } from "../src/index.ts";

const runner = createRunner([ebPlugin]);

const totals = (...records) =>
  datasetFromTotals(
    records.map(([scored, taken, covariates], row) => ({
      player: `Taker ${row + 1}`,
      scored,
      taken,
      covariates,
    })),
  );

const parameter = (fit, name) => fit.record.parameters.find((one) => one.name === name);

function simulated(takers, seed) {
  const random = createRandom(seed);
  return totals(
    ...Array.from({ length: takers }, () => {
      const value = 5e7 + 1e7 * drawNormal(random);
      const mean = logistic(-1 + 4e-8 * value);
      const taken = 1 + Math.floor(30 * random());
      return [
        drawBinomial(random, taken, drawBeta(random, 15 * mean, 15 * (1 - mean))),
        taken,
        { value },
      ];
    }),
  );
}

test("every model passes the conformance suite", async () => {
  expect((await checkPlugin(ebPlugin)).filter(({ passed }) => !passed)).toEqual([]);
});

test("the paper's Table 2 follows from its printed prior", async () => {
  const fit = await runner.fit("eb", totals([16, 16], [0, 3]), {
    options: { prior: [0.9099, 0.4306] },
  });
  const rows = rankPlayers(fit).map(({ mean, lower, upper }) =>
    [mean, lower, upper].map((x) => x.toFixed(3)).join(" "),
  );
  expect(rows).toEqual(["0.975 0.870 1.000", "0.210 0.005 0.643"]);
  expect(rankPlayers(fit)[0].ownWeight).toBeCloseTo(16 / (16 + 1.3405), 10);
});

test("regression recovers known coefficients, whatever the covariate's units", async () => {
  const fit = await runner.fit("eb", simulated(3000, 1), { options: { covariates: ["value"] } });
  for (const [name, truth] of Object.entries({ intercept: -1, value: 4e-8, nu: 15 })) {
    const { estimate, sd } = parameter(fit, name);
    expect(Math.abs(estimate - truth)).toBeLessThan(3 * sd);
    expect(sd).toBeLessThan(0.15 * Math.abs(truth));
  }
});

test.each([["pooled"], ["eb-mm"], ["eb"], ["eb-n"], ["eb", { covariates: ["value"] }]])(
  "%s's leave-one-out scores are those of fresh refits",
  async (id, options) => {
    for (const data of [simulated(25, 2), simulated(8, 3), simulated(8, 4)]) {
      const { elpd } = (await runner.fit(id, data, { options })).leaveOneOut();
      for (const row of elpd.keys()) {
        const refit = await runner.fit(
          id,
          filterTakers(data, (other) => other !== row),
          { options },
        );
        expect(elpd[row]).toBeCloseTo(
          refit.logLikelihood(filterTakers(data, (other) => other === row)).column(0)[0],
          3,
        );
      }
    }
  },
);

test.each(["eb", "eb-mm"])(
  "%s on five takers with 3 of 4 finds no spread, and keeps the doubt",
  async (id) => {
    const fit = await runner.fit(id, totals(...Array(5).fill([3, 4])));
    expect(parameter(fit, "nu").estimate).toBe(Number.POSITIVE_INFINITY);
    expect(fit.record.warnings[0]).toContain("No spread");
    for (const player of rankPlayers(fit)) {
      expect(player).toMatchObject({ rank: 1, rankLower: 1, rankUpper: 5 });
      // qbeta(c(.025, .975), 15, 5)
      expect([player.mean, player.lower, player.upper].map((x) => x.toFixed(3))).toEqual([
        "0.750",
        "0.544",
        "0.909",
      ]);
    }
  },
);

test.each([
  [
    "eb",
    [
      [4, 4],
      [2, 2],
    ],
    "Every kick was scored",
  ],
  [
    "eb",
    [
      [0, 4],
      [4, 4],
      [0, 4],
      [4, 4],
    ],
    "all of their kicks or none",
  ],
  [
    "eb-mm",
    [
      [0, 4],
      [4, 4],
      [0, 4],
      [4, 4],
    ],
    "all of their kicks or none",
  ],
  [
    "eb-n",
    [
      [1, 1],
      [0, 1],
      [1, 1],
    ],
    "taken is the same for everyone",
  ],
  [
    "eb-n",
    [
      [0, 1],
      [0, 1],
      [5, 5],
      [6, 6],
    ],
    "taken separates goals from failures",
  ],
  [
    "eb-n",
    [
      [0, 1],
      [1, 1],
      [5, 5],
      [6, 6],
    ],
    "taken separates goals from failures",
  ],
])("%s on %j names the cause", async (id, records, cause) => {
  await expect(runner.fit(id, totals(...records))).rejects.toMatchObject({
    code: "data",
    message: expect.stringContaining(cause),
  });
});

test("any small table gives finite results with real intervals, or names a cause", async () => {
  const record = fc
    .tuple(fc.constantFrom(1, 1, 2, 4, 9, 500), fc.constantFrom(0, 0.5, 0.75, 1, 1))
    .map(([taken, rate]) => [Math.round(taken * rate), taken]);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("raw", "pooled", "eb-mm", "eb", "eb-n"),
      fc.array(record, { minLength: 1, maxLength: 6 }),
      async (id, records) => {
        const fit = await runner.fit(id, totals(...records)).catch((error) => {
          expect(error.code).toBe("data");
        });
        if (!fit) return;
        expect(parameter(fit, "nu")?.estimate ?? 1).toBeGreaterThan(0);
        for (const { mean, lower, upper } of fit.summarize(
          records.map((_, row) => ({ taker: `Taker ${row + 1}` })),
        )) {
          expect(mean).toBeGreaterThanOrEqual(0);
          expect(upper).toBeGreaterThan(lower);
        }
      },
    ),
    { seed: 1, numRuns: 1500 },
  );
});

test("two newcomers get separate draws, and an even chance", async () => {
  const fit = await runner.fit("eb", simulated(200, 5));
  const [first, second] = fit.draws([{ taker: "x" }, { taker: "y" }], 4000);
  expect(first.filter((chance, draw) => chance > second[draw]).length / 4000).toBeCloseTo(0.5, 1);
  expect(probabilityBetter(fit, { taker: "x" }, { taker: "y" })).toBe(0.5);
});

test("raw clips its forecasts, and gives a debutant the pooled rate", async () => {
  const fit = await runner.fit("raw", totals([3, 3], [0, 1]));
  expect([...fit.predict([{ taker: "Taker 1" }, { taker: "Taker 2" }, { taker: "new" }])]).toEqual([
    1 - 1e-5,
    1e-5,
    0.75,
  ]);
});
