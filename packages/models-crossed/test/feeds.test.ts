import {
  createRunner,
  datasetFromKicks,
  filterTakers,
  likelyIncompleteFeeds,
} from "@spotkick/core";
import { expect, test } from "vitest";
import { crossedPlugin } from "../src/index.ts";
import { fitCrossed } from "./league.ts";

const runner = createRunner([crossedPlugin]);

/** A league of 200 kicks at 75%, and cups of `size` kicks by five takers each with `failures` among them. */
function withCups(cups, size, failures) {
  const kicks = Array.from({ length: 200 }, (_, kick) => [kick % 25, 0, kick % 4 > 0]);
  for (let cup = 1; cup <= cups; cup++) {
    for (let kick = 0; kick < size; kick++)
      kicks.push([20 + 5 * cup + (kick % 5), cup, kick >= failures]);
  }
  const names = (count) => Array.from({ length: count }, (_, row) => String(row));
  return datasetFromKicks(
    {
      taker: Int32Array.from(kicks, ([taker]) => taker),
      competition: { index: Int32Array.from(kicks, ([, cup]) => cup), values: names(cups + 1) },
      outcome: Uint8Array.from(kicks, ([, , goal]) => Number(goal)),
    },
    { id: names(25 + 5 * cups), name: names(25 + 5 * cups) },
  );
}

test("a feed's offset is in forecasts of its kicks, and in no player's chance", async () => {
  const data = withCups(1, 200, 0);
  expect(likelyIncompleteFeeds(data.kicks)).toMatchObject([{ competition: "1", taken: 200 }]);
  const matchup = { taker: "0", competition: "1" };
  const [chance, logged] = (await runner.fit("crossed", data)).predict([
    matchup,
    { ...matchup, logged: true },
  ]);
  expect(Math.abs(chance - 0.75)).toBeLessThan(0.04);
  expect(logged).toBeGreaterThan(0.99);
});

test.each([
  [1, 42, 2],
  [5, 26, 1],
  [3, 15, 0],
])("%i cups of %i kicks with %i failures do not flatter the LOO score", async (...cups) => {
  const data = withCups(...cups);
  const { elpd } = (await fitCrossed(data)).leaveOneOut();
  let excess = 0;
  for (const taker of elpd.keys()) {
    const refit = await fitCrossed(filterTakers(data, (row) => row !== taker));
    excess +=
      elpd[taker] - refit.logLikelihood(filterTakers(data, (row) => row === taker)).column(0)[0];
  }
  expect(excess).toBeLessThan(0.5);
});
