import { createRunner, datasetFromKicks, matchupValue, Outcome } from "@spotkick/core";
import { expect, test } from "vitest";
import { scoutPlayers } from "../src/index.ts";

test("a keeper's own column counts for that keeper, and not for the typical keeper", async () => {
  const keeper = Int32Array.from({ length: 40 }, (_, kick) => kick % 2);
  const names = ["Short", "Tall"];
  const data = datasetFromKicks(
    {
      taker: new Int32Array(40),
      keeper,
      outcome: new Uint8Array(40).fill(Outcome.goal),
      columns: { tall: Float64Array.from(keeper) },
    },
    { id: ["Taker"], name: ["Taker"] },
    { id: names, name: names },
  );
  const predict = (_, matchups) => matchups.map((kick) => (matchupValue(kick, "tall") ? 0.6 : 0.8));
  const posterior = (state, matchups) => ({ draw: () => predict(state, matchups) });
  const models = [{ id: "by-height", fit: () => ({ state: {} }), predict, posterior }];
  const runner = createRunner([{ name: "test", version: "1", apiVersion: 1, models }]);
  const fit = await runner.fit("by-height", data);

  const { keepers } = scoutPlayers(data, { fit, keepers: names });
  expect(keepers.map(({ estimate, goalsSaved }) => [estimate.mean, goalsSaved.expected])).toEqual(
    [0.8, 0.6].map((concedes) => [expect.closeTo(concedes, 10), expect.closeTo(20 * 0.7, 10)]),
  );
});
