import { createRandom, createRunner, datasetFromKicks, datasetFromTotals } from "@spotkick/core";
import { drawNormal, logistic } from "@spotkick/core/math";
import { definePlugin } from "../src/index.ts";

const roster = (noun, count) => {
  const id = Array.from({ length: count }, (_, i) => `${noun} ${i + 1}`);
  return { id, name: id };
};

/** Simulated kicks, with a blank keeper now and then. */
export function league({ kicks = 300, takers = 30, spread = 0.6, seed = 1 } = {}) {
  const random = createRandom("league", seed);
  const picks = (count, skew = 1) =>
    Int32Array.from({ length: kicks }, () => Math.floor(count * random() ** skew));
  const skill = Array.from({ length: takers }, () => spread * drawNormal(random));
  const taker = picks(takers, 2);
  const age = Float64Array.from(taker, () => Math.round(27 + 4 * drawNormal(random)));
  const shootout = Uint8Array.from(picks(4), (pick) => Number(pick === 0));
  return datasetFromKicks(
    {
      taker,
      keeper: picks(9).map((keeper) => keeper - 1),
      shootout,
      outcome: Uint8Array.from(taker, (row, kick) =>
        random() < logistic(1.1 + skill[row] - 0.5 * shootout[kick])
          ? 1
          : 2 + Number(random() < 0.3),
      ),
      season: Float64Array.from(picks(5), (year) => 2018 + year),
      competition: { index: picks(3), values: ["Cup", "League", "Friendly"] },
      columns: {
        age,
        foot: { index: taker.map((row) => Number(row % 4 === 0)), values: ["right", "left"] },
      },
    },
    roster("Taker", takers),
    roster("Keeper", 8),
  );
}

export const totals = (...records) =>
  datasetFromTotals(
    records.map(([scored, taken], i) => ({ player: `Taker ${i + 1}`, scored, taken })),
  );

export const runnerOf = (model, settings) =>
  createRunner([definePlugin({ id: "m", model })], settings);

export const fitOf = (model, data, options = {}) => runnerOf(model).fit("m", data, { options });
