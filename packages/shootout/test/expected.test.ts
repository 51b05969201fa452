// The figures in the fixture come from a separately written solver.
import { expect, it } from "vitest";
import { closedFormSlope, winProbability } from "../src/index.ts";
import expected from "./fixtures/shootouts.json" with { type: "json" };

const near = (actual, wanted) => expect(Math.abs(actual - wanted)).toBeLessThan(1e-6);

it.each(expected["rates by taker, abab"])("solves $a against $b", ({ winA, ...shootout }) => {
  near(winProbability(shootout), winA);
});

it.each([
  ["rules, opener scores 3/4 and follower 2/3", `slot:0.75,${2 / 3}`],
  ["rules, sartor logit", "sartor"],
])("gives the %s", (key, pressure) => {
  for (const [rule, winA] of Object.entries(expected[key])) {
    near(winProbability({ rule, pressure }), winA);
  }
});

it.each(["abab to A", "abab to B", "abba to A", "abba to B"])("gives the boosts, %s", (key) => {
  const table = expected["boosts, sartor logit"];
  const [rule, , team] = key.split(" ");
  table.boost.forEach((boost, row) => {
    near(winProbability({ rule, pressure: "sartor", [`boost${team}`]: boost }), table[key][row]);
  });
});

it("gives the slope", () => {
  const slope = closedFormSlope(0.731, 0.731);
  // The fixture has this one to five decimals. The rest are from eq. 5 in exact fractions.
  expect(Number(slope.toFixed(5))).toBe(expected["slope at p = q = 0.731"]);
  expect(slope).toBeCloseTo(1.7244870024133, 12);
});

it("gives the (5, 4) rule", () => {
  near(winProbability({ rule: "m-n:5,4", a: 0.75, b: 0.6 }), 0.5008192);
});
