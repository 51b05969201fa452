import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convergenceWarnings, summarizeDraws } from "../src/math.ts";
import cases from "./fixtures/chains.json";

const summarize = (draws, chains) =>
  summarizeDraws({ names: ["x"], values: [Float64Array.from(draws)], chains });
const warningsOf = (name) => convergenceWarnings(summarize(cases[name].draws, cases[name].chains));

describe("against posterior (fixtures/chains.R)", () => {
  test.each(Object.entries(cases))("%s", (_, { draws, chains, summary }) => {
    const [ours] = summarize(draws, chains);
    for (const [key, value] of Object.entries(summary))
      expect(ours[key], key).toBeCloseTo(value, 6);
  });
});

test("warns of chains that disagree or stick, and of no others", () => {
  expect(warningsOf("mixing well")).toEqual([]);
  expect(warningsOf("one chain elsewhere")[0]).toMatch(/disagree on x/);
  expect(warningsOf("one chain wider")[0]).toMatch(/disagree on x/);
  expect(warningsOf("sticky, odd length").join()).toMatch(/effective sample size of x/);
});

test("draws that never vary have no diagnostics, and a warning says so", () => {
  const parameters = summarize(new Array(400).fill(0.1), 4);
  expect(parameters[0]).toMatchObject({ rhat: null, essBulk: null, essTail: null, mcse: null });
  expect(convergenceWarnings(parameters)).toEqual([expect.stringMatching(/cannot be checked/)]);
});

test("no finite draws give NaN", () => {
  const chain = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 1, maxLength: 15 });
  fc.assert(
    fc.property(chain, (draws) => {
      const both = [...draws, ...draws.map((x) => x * x)];
      expect(Object.values(summarize(both, 2)[0])).not.toContain(Number.NaN);
    }),
    { seed: 1, numRuns: 300 },
  );
});
