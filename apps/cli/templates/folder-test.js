import assert from "node:assert/strict";
import { test } from "node:test";
import plugin from "./index.js";

const [model] = plugin.models;
const takers = { id: ["good", "poor"], taken: [20, 20], scored: [19, 11] };

test("estimates lie between a taker's own rate and the league's", () => {
  const { state } = model.fit({ takers }, { options: { spread: 0.35 } });
  const [good, poor, newcomer] = model.predict(state, [
    { taker: "good" },
    { taker: "poor" },
    { taker: "newcomer" },
  ]);
  assert.ok(19 / 20 > good && good > newcomer);
  assert.ok(11 / 20 < poor && poor < newcomer);
});
