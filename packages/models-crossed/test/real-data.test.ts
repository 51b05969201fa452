import { readFileSync } from "node:fs";
import { readDataset } from "@spotkick/data";
import { describe, expect, test } from "vitest";
import { fitCrossed, parameter } from "./league.ts";

const shared = process.env.SPOTKICK_REAL_DATA;

async function read(name, options = {}) {
  const bytes = readFileSync(`${shared}/data/real/${name}`);
  return (await readDataset([{ name, bytes }], options)).data;
}

describe.skipIf(!shared)("on real kicks", () => {
  test("the Bundesliga's parameters are Stan's", async () => {
    const fit = await fitCrossed(await read("bundesliga-kicks.csv"));
    // Posterior means and sds from crossed.stan.
    const stan = { intercept: [1.06, 0.04], sd_taker: [0.354, 0.076], sd_keeper: [0.234, 0.073] };
    for (const [name, [estimate, sd]] of Object.entries(stan)) {
      expect(parameter(fit, name).estimate).toBeCloseTo(estimate, 2);
      expect(parameter(fit, name).sd).toBeCloseTo(sd, 2);
    }
    expect(fit.record.warnings).toEqual([]);
  });

  test("without competitions, Europe's parameters are glmmTMB's", async () => {
    // Names serve as ids, because R takes each spelling for another player.
    const columns = { competition: "", taker_id: "taker", keeper_id: "keeper" };
    const fit = await fitCrossed(await read("europe-kicks.csv", { columns }));
    // glmmTMB(y ~ shootout + (1 | taker) + (1 | keeper), family = binomial), on kicks with a keeper.
    const peer = { intercept: 1.556, shootout: -0.439, sd_taker: 0.243, sd_keeper: 0.263 };
    for (const [name, estimate] of Object.entries(peer)) {
      expect(Math.abs(parameter(fit, name).estimate - estimate)).toBeLessThan(0.01);
    }
  });
});
