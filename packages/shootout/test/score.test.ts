import { expect, test } from "vitest";
import { kicksToScore, teamsOfKicks } from "../src/index.ts";

const score = (goalsA, takenA, goalsB, takenB) => ({
  goals: { A: goalsA, B: goalsB },
  taken: { A: takenA, B: takenB },
});

test("the kicks to a score follow the rule's order, and never end the shootout early", () => {
  const kicks = kicksToScore({ rule: "abba" }, score(1, 1, 1, 2));
  expect([kicks, teamsOfKicks({ rule: "abba" }, kicks)]).toEqual([
    [true, true, false],
    ["A", "B", "B"],
  ]);
  expect(kicksToScore({}, score(4, 8, 4, 8))).toHaveLength(16);
  expect(() => kicksToScore({}, score(1, 1, 1, 2))).toThrow(/cannot have scored/);
  expect(() => kicksToScore({}, score(5, 5, 0, 5))).toThrow(/cannot have scored/);
  expect(() => kicksToScore({}, score(0.5, 1, 0, 0))).toThrow(/whole numbers/);
});
