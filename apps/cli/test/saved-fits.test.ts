import { join } from "node:path";
import { expect, test } from "vitest";
// Fits to 90 simulated kicks, and what the version that saved each one made of it.
import answers from "./fixtures/saved/answers.json" with { type: "json" };
import { json } from "./spotkick.ts";

test.each(Object.entries(answers))(
  "%s still opens, with its data and its answers",
  (name, { dataHash, first }) => {
    const ranking = json("rank", join(import.meta.dirname, "fixtures/saved", name));
    expect(ranking.dataHash).toBe(dataHash);
    expect(ranking.players[0].id).toBe(first.id);
    for (const key of ["mean", "lower", "upper"])
      expect(ranking.players[0][key]).toBeCloseTo(first[key], 6);
  },
);
