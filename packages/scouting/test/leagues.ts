import { createRandom, datasetFromKicks } from "@spotkick/core";
import { drawGamma } from "@spotkick/core/math";

export const SIDES = ["left", "centre", "right"];

function labels(cells) {
  const values = [...new Set(cells.filter((cell) => cell !== undefined))];
  return { index: Int32Array.from(cells, (cell) => values.indexOf(cell)), values };
}

/** A data set from rows such as `{ taker, foot, shot_side }`. A kick is a goal unless `saved` or `missed`. */
export function dataOf(rows) {
  const column = (name) => labels(rows.map((row) => row[name]));
  const [taker, keeper] = [column("taker"), column("keeper")];
  const roster = ({ values }) => ({ id: values, name: values });
  const names = ["foot", "shot_side", "shot_height", "dive"];
  const kicks = {
    taker: taker.index,
    keeper: keeper.index,
    outcome: Uint8Array.from(rows, ({ saved, missed }) => (saved ? 2 : missed ? 3 : 1)),
    shootout: Uint8Array.from(rows, ({ shootout }) => Number(shootout ?? 0)),
    ...(rows[0].day !== undefined && { date: Float64Array.from(rows, ({ day }) => day) }),
    season: Float64Array.from(rows, ({ season }) => season ?? 2020),
    columns: Object.fromEntries(names.map((name) => [name, column(name)])),
  };
  return datasetFromKicks(kicks, roster(taker), roster(keeper));
}

export const times = (count, row) => Array.from({ length: count }, () => row);

export function pick(random, shares) {
  const u = random();
  return SIDES[u < shares[0] ? 0 : u < shares[0] + shares[1] ? 1 : 2];
}

/** Simulated takers, each with true shares of left, centre and right. An infinite weight means no habits. */
export function simulate({
  seed = 1,
  takers = 200,
  most = 12,
  weight = 15,
  league = [0.5, 0.14, 0.36],
} = {}) {
  const random = createRandom("scouting", seed);
  const truth = new Map();
  const rows = [];
  for (let index = 0; index < takers; index++) {
    const foot = random() < 0.8 ? "right" : "left";
    const gammas = league.map((share) =>
      weight === Infinity ? share : drawGamma(random, weight * share),
    );
    const natural = gammas.map((gamma) => gamma / (gammas[0] + gammas[1] + gammas[2]));
    const shares = foot === "right" ? natural : natural.toReversed();
    const taker = `Taker ${index}`;
    truth.set(taker, shares);
    for (let kicks = 1 + Math.floor(random() * most); kicks > 0; kicks--) {
      rows.push({
        taker,
        foot,
        shot_side: pick(random, shares),
        season: 2016 + Math.floor(random() * 6),
      });
    }
  }
  return { rows, truth };
}
