// A known table, disguised. With or without the first advice, it gives its own counts or none.
import { createRandom } from "@spotkick/core";
import { expect, it } from "vitest";
import { readAsUser } from "./reading.ts";

const RUNS = Number(process.env.DECOY_RUNS ?? 300);
const GIVEN = "Ada Bo Cy Dag Eva Finn Gus Hal Ida Jon".split(" ");
const FAMILY = "Berg Costa Diaz Engel Frey Gray Holm".split(" ");

function disguise(seed) {
  const random = createRandom("decoys", seed);
  const whole = (from, to) => from + Math.floor(random() * (to - from + 1));
  const chance = (share) => random() < share;
  const pick = (items) => items[whole(0, items.length - 1)];
  const nameOf = (at) => `${GIVEN[at % 10]} ${FAMILY[Math.floor(at / 10)]}`;
  const ofKicks = chance(0.5);
  const rows = Array.from({ length: whole(12, 60) }, (_, at) => {
    const taken = ofKicks ? 1 : whole(1, 9);
    const scored = Array.from({ length: taken }, () => chance(0.76)).filter(Boolean).length;
    return { at, name: nameOf(ofKicks ? whole(0, 19) : at), taken, scored };
  });
  const [yes, no] = pick([
    ["goal", "saved"],
    ["Scored", "Missed"],
    ["1", "0"],
    ["TRUE", "FALSE"],
    ["mål", "bom"],
  ]);

  // Each column is its possible headers, and its cells.
  const real = [
    ["player,Taker,Name,Jugador,skytt,who", ({ name }) => name],
    ...(ofKicks
      ? [["outcome,Result,Goal,Scored,utfall,end", ({ scored }) => (scored ? yes : no)]]
      : [
          ["taken,PKatt,Penalties,Attempts,straffar,n", ({ taken }) => taken],
          ["scored,PK,Converted,Penalty goals,mål,k", ({ scored }) => scored],
        ]),
  ];
  const flag = (share) => () => Number(chance(share));
  const decoys = [
    ["Rk,#,,index,Total,ID", ({ at }) => at + 1],
    ["Age,ålder", () => whole(18, 36)],
    ["Minute,tid", () => whole(1, 90)],
    ["Score,Result,slutresultat", () => `${whole(0, 4)}-${whole(0, 4)}`],
    ["home_score,hemma", () => whole(0, 4)],
    ["Goals,Gls,alla", ({ scored }) => scored + whole(0, 12)],
    ["Shots,skott", ({ taken }) => taken + whole(5, 60)],
    ["Home,Won,is_starter,hem", flag(0.5)],
    ["right_footed,Won,höger", flag(0.78)],
    ["gender,kön", () => (chance(0.75) ? "men" : "women")],
    ["type,previous_event,won by", () => pick(["Foul", "Handball", "Tackle", "Dribble"])],
    ["Team,lag", () => pick(["Reds FC", "Blues FC", "Greens FC"])],
  ].filter(() => chance(0.3));
  const hasHeader = chance(0.8);
  // Without its header, a second column of outcomes could not be told from the first.
  if (hasHeader && chance(0.3)) {
    decoys.push([
      "Opponent kick,Rebound,Previous penalty",
      () => (chance(0.75) ? "Goal" : "Saved"),
    ]);
  }
  const columns = [...real, ...decoys]
    .map(([headers, cell]) => ({ header: pick(headers.split(",")), cell, place: random() }))
    .sort((a, b) => a.place - b.place);
  const header = hasHeader ? [columns.map((column) => column.header)] : [];
  const body = rows.map((row) => columns.map(({ cell }) => cell(row)));
  const sum = (key) => rows.reduce((total, row) => total + row[key], 0);
  return {
    text: [...header, ...body].map((cells) => cells.join()).join("\n"),
    truth: {
      taken: sum("taken"),
      scored: sum("scored"),
      players: new Set(rows.map(({ name }) => name)).size,
    },
  };
}

it("reads a disguised table rightly, or not at all", async () => {
  const tally = { read: 0, advised: 0, refused: 0, misread: [] };
  for (let seed = 0; seed < RUNS; seed++) {
    const { text, truth } = disguise(seed);
    const { asked, counts, notes } = await readAsUser(text);
    if (!counts) tally.refused++;
    else if (Object.keys(truth).every((key) => counts[key] === truth[key]))
      tally[asked ? "advised" : "read"]++;
    else tally.misread.push(`${seed} ${asked} ${text.split("\n", 3).join(" / ")}: ${notes}`);
  }
  if (process.env.DECOY_RUNS)
    console.log({ ...tally, misread: tally.misread.length }, tally.misread.slice(0, 25).join("\n"));
  expect(tally.misread.length, tally.misread[0]).toBe(0);
  // A reader that refused or asked about everything would never misread.
  expect(tally.refused).toBeLessThan(RUNS * 0.24);
  expect(tally.read).toBeGreaterThan(RUNS * 0.26);
});
