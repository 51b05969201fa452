import { datasetFromKicks } from "@spotkick/core";
import { scoutPlayers } from "@spotkick/scouting";
import { expect, it } from "vitest";
import { scoutingAnswer, scoutingMethod } from "../src/scouting/index.ts";

it("answers with the league's shares and the game where no player is named", () => {
  const columns = { shot_side: { values: ["left", "right"], index: Int32Array.of(0, 1, 0) } };
  const kicks = { taker: new Int32Array(3), outcome: new Uint8Array(3), columns };
  const data = datasetFromKicks(kicks, { id: ["?"], name: ["?"] });
  const scouting = { ...scoutPlayers(data), takers: [] };
  expect(scoutingAnswer(scouting).join(" ")).toMatch(
    /names no takers or keepers.*your 3 kicks, a right-footer goes.*77.5% of kicks are goals/,
  );
  expect(scoutingMethod(scouting)).toEqual([]);
});
