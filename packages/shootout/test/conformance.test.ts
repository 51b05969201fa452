import { expect, test } from "vitest";
import { pressureChecks, pressures, ruleChecks, rules } from "../src/index.ts";

const faults = (checks, subject) => Object.values(checks).flatMap((check) => check(subject) || []);
const everyThird = { id: "mine", opener: ({ round }) => (round % 3 ? "A" : "B") };

test("the built-in rules and pressure models pass", () => {
  expect(rules.flatMap((rule) => faults(ruleChecks, rule))).toEqual([]);
  expect(pressures.flatMap((pressure) => faults(pressureChecks, pressure))).toEqual([]);
});

test("a wrong period is caught", () => {
  expect(faults(ruleChecks, { ...everyThird, period: 3 })).toEqual([]);
  expect(faults(ruleChecks, { ...everyThird, period: 1 })).toEqual([
    expect.stringContaining("Correct the period"),
  ]);
});

test("answers that change from call to call are caught", () => {
  let calls = 0;
  const drifting = { id: "mine", chance: (rate) => rate - 1e-6 * calls++ };
  expect(faults(pressureChecks, drifting)).toEqual([
    expect.stringContaining("gave different results"),
  ]);
});

test.each([
  [ruleChecks, { id: "mine", opener: () => "C" }, 'not "A" or "B"'],
  [pressureChecks, { id: "mine", chance: (rate, { lead }) => rate + lead }, "not a probability"],
  [pressureChecks, { id: "mine", alone: () => 0.7, draw() {} }, "must return a pressure model"],
])("what cannot solve a shootout says why (%#)", (checks, subject, message) => {
  expect(() => checks["solves a shootout"](subject)).toThrow(message);
});
