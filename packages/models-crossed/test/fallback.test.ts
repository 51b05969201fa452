import { expect, test, vi } from "vitest";
import { SMALL_LOG } from "../src/options.ts";
import { drawLeague, fitCrossed, runner, WITH_CONTEXT } from "./league.ts";

// No known data keeps the fast fit from converging, so it is only made to say so.
vi.mock("../src/fit.ts", async (original) => {
  const fit = await original();
  return { ...fit, fitByEp: (...inputs) => ({ ...fit.fitByEp(...inputs), converged: false }) };
});

const { data } = drawLeague(WITH_CONTEXT);

test("the sampler takes over if the fast fit does not converge", async () => {
  expect(data.kicks.taker.length).toBeGreaterThan(SMALL_LOG);
  const { record } = await runner.fit("crossed", data);
  expect(record.parameters[0].rhat).toBeLessThan(1.1);
  expect(record.warnings.join()).toContain("The estimates come from the sampler");
});

test("a fast fit that the user asked for is kept, with a warning", async () => {
  const { record } = await fitCrossed(data, { method: "ep" });
  expect(record.diagnostics.method).toBe("ep");
  expect(record.warnings.join()).toContain("fast fit did not converge");
});
