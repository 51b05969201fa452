import { join } from "node:path";
import { describe, expect, test } from "vitest";
// From R and Stan: cd bench && Rscript peers/expected.R
import expected from "./fixtures/expected-takers.json" with { type: "json" };
import { json, REAL_DATA } from "./spotkick.ts";

const real = (name) => join(REAL_DATA ?? "", "data", name);

describe.each(Object.entries(expected))("%s", (name, models) => {
  const isBundled = name.startsWith("papers/");
  const files = isBundled ? [] : [real(name)];
  const each = test.skipIf(!isBundled && !REAL_DATA).each(Object.entries(models));
  const isSampled = (model) => model.startsWith("bbbr");

  each("%s gives R's estimates for the players", (model, { players }) => {
    const ranked = json("rank", ...files, "--model", model).players;
    for (const [player, summary] of Object.entries(players)) {
      const ours = ranked.find((row) => row.player === player);
      for (const key of ["mean", "lower", "upper"]) {
        expect(Math.abs(ours[key] - summary[key])).toBeLessThan(isSampled(model) ? 0.004 : 0.0005);
      }
    }
  });

  each("%s gives R's ELPD", (model, { elpd_loo }) => {
    const [row] = json("compare", ...files, "--models", model, "--only", "looic").models;
    expect(Math.abs(row.elpdLoo - elpd_loo)).toBeLessThan(isSampled(model) ? 0.4 : 0.05);
  });

  each("%s gives R's parameters", (model, reference) => {
    const { parameters } = json("fit", ...files, "--model", model);
    const named = (wanted) => parameters.find((parameter) => parameter.name === wanted);
    if (isSampled(model)) {
      Object.keys(reference.mean).forEach((key, index) => {
        const ours = key === "nu" ? named("nu") : parameters[index];
        expect(Math.abs(ours.estimate - reference.mean[key])).toBeLessThan(reference.sd[key] / 10);
      });
      return;
    }
    if (reference.mu) expect(named("mu").estimate).toBeCloseTo(reference.mu, 4);
    if (reference.nu) expect(named("nu").estimate / reference.nu).toBeCloseTo(1, 2);
    [reference.gamma ?? []].flat().forEach((gamma, index) => {
      expect(parameters[index].estimate).toBeCloseTo(gamma, 4);
      expect(parameters[index].sd).toBeCloseTo([reference.se].flat()[index], 4);
    });
  });
});

describe.skipIf(!REAL_DATA)("the Bundesliga's kicks", () => {
  const kicks = real("real/bundesliga-kicks.csv");

  test("rank as their totals do, with Kaltz first", () => {
    const ranking = (file) =>
      json("rank", file, "--model", "hb").players.map(({ teams, ...player }) => player);
    const players = ranking(kicks);
    expect(players).toEqual(ranking(real("real/bundesliga-takers.csv")));
    expect(players[0].player).toBe("Kaltz, Manfred");
  });

  test("show that the LOOIC winners forecast worse than a constant", () => {
    const { models, recommended } = json("compare", kicks, "--from", "1997");
    const row = (id) => models.find(({ model }) => model === id);
    const losses = { pooled: 0.5644, raw: 1.2664, eb: 0.5637, "eb-n": 0.5736, "eb-n-miss": 0.5717 };
    for (const [id, loss] of Object.entries(losses))
      expect(Math.abs(row(id).logLoss - loss)).toBeLessThan(0.0005);
    expect(row(recommended).usesOutcome).toBe(false);
    expect(models.find(({ looRank }) => looRank === 1).usesOutcome).toBe(true);
  });
});
