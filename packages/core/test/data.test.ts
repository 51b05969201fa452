import { expect, test } from "vitest";
import {
  alignPlayers,
  asOf,
  createNameIndex,
  createPlayerFinder,
  dataHash,
  datasetFromKicks,
  datasetFromTotals,
  dayNumber,
  Outcome,
} from "../src/index.ts";
import { shuffled, trialLeague } from "../src/testing/league.ts";

const roster = (...id) => ({ id, name: id });

const data = datasetFromKicks(
  {
    taker: Int32Array.of(2, 0, 2, 2),
    keeper: Int32Array.of(0, -1, 0, 1),
    outcome: Uint8Array.of(Outcome.goal, Outcome.saved, Outcome.missed, Outcome.goal),
    date: Float64Array.of(
      dayNumber(2020, 5, 1),
      dayNumber(2019, 8, 1),
      dayNumber(2019, 9, 1),
      Number.NaN,
    ),
    team: { index: Int32Array.of(0, 0, 1, -1), values: ["New", "Old"] },
  },
  roster("a", "idle", "c"),
  roster("k", "l"),
);

test("kicks add up to totals for takers and keepers", () => {
  expect(data.takers).toMatchObject({
    id: ["a", "c"],
    taken: Float64Array.of(1, 3),
    scored: Float64Array.of(0, 2),
    teams: [["New"], ["Old", "New"]],
  });
  expect(data.keepers).toMatchObject({
    taken: Float64Array.of(2, 1),
    missed: Float64Array.of(1, 0),
  });
});

test("as of a day, its own kicks and undated ones are not yet known", () => {
  const { data: known, undated } = asOf(data, dayNumber(2020, 5, 1));
  expect([known.takers.taken, known.keepers.id, undated]).toEqual([
    Float64Array.of(1, 1),
    ["k"],
    1,
  ]);
});

test("the hash ignores the order of rows, and sees one changed kick", () => {
  const league = trialLeague();
  expect(dataHash(shuffled(league))).toBe(dataHash(league));
  const season = league.kicks.season.with(7, 1999);
  expect(dataHash({ ...league, kicks: { ...league.kicks, season } })).not.toBe(dataHash(league));
});

test.each([
  [5, 4],
  [-1, 4],
  [1.5, 4],
])("%d of %d is refused", (scored, taken) => {
  expect(() => datasetFromTotals([{ player: "Taker 1", scored, taken }])).toThrow("Taker 1");
});

test("names are found without case, accents or order, and near misses are queried", () => {
  const find = createPlayerFinder({
    id: ["1", "2", "3", "4"],
    name: ["Müller, Gerd", "Max Kruse", "Rafinha", "Rafinha"],
  });
  expect(["gerd MULLER", "4", "Manfred Kaltz"].map(find)).toEqual([0, 3, undefined]);
  for (const typed of ["Max Krsue", "Kruse", "M. Kruse"])
    expect(() => find(typed)).toThrow('Did you mean "Max Kruse"');
  expect(() => find("Gerd Mueller")).toThrow("Müller, Gerd");
  expect(() => find("Rafinha")).toThrow(
    'ambiguous: 2 players have that name. Use an id in place of the name: "3", "4"',
  );
});

test.each([
  ["Saka", "Kaká", false],
  ["Bukayo Saka", "Kaká", false],
  ["Mario Gomez", "Marco Gomes", false],
  ["Phil Foden", "Phil Roden", false],
  ["Taker 12", "Taker 13", false],
  ["Gabriel Jesus", "Gabriel", false],
  ["Bukayo Saka", "Saka", true],
  ["Thomas Müller", "Müller8, Thomas", true],
  ["Alisson Becker", "Alisson", true],
  ["Dani Alves", "Daniel Alves", true],
  ["Lewandoski", "Robert Lewandowski", true],
  ["Ngolo Kante", "N'Golo Kanté", true],
  ["Heungmin Son", "Son, Heung-min", true],
])("is %s a believable slip for %s? %s", (typed, name, believable) => {
  const gabriels = ["Gabriel Barbosa", "Gabriel Batistuta", "Gabriel Heinze"];
  expect(createNameIndex([name, ...gabriels])(typed).near.includes(0)).toBe(believable);
});

test("data that was read apart gets the ids of the same players, unless both files gave ids", () => {
  const table = (...players) =>
    datasetFromTotals(players.map(([id, player]) => ({ id, player, taken: 1, scored: 1 })));
  const known = table(["kaltz, manfred", "Kaltz, Manfred"], ["7", "Max Kruse"], ["8", "Rafinha"]);
  const later = table(
    ["manfred kaltz", "Manfred Kaltz"],
    ["max kruse", "Max Kruse"],
    ["9", "Rafinha"],
  );
  expect(alignPlayers(later, known).takers.id).toEqual(["kaltz, manfred", "7", "9"]);
});

test("an id that another player has in the known data is not taken for theirs", () => {
  const table = (...players) =>
    datasetFromTotals(players.map(([id, player]) => ({ id, player, taken: 1, scored: 1 })));
  const known = table(["7", "Max Kruse"], ["8", "Al Lee"], ["9", "Jack Smith"]);
  const later = table(["7", "M. Kruse"], ["8", "Jack Smith"], ["9", "Joe Smith"]);
  expect(alignPlayers(later, known).takers.id).toEqual(["7", "9", "9 (Joe Smith)"]);
});

test("offers a full name for a short given name, and no other short surname for a slip", () => {
  const lookUp = createNameIndex(["Mohamed Salah", "Harry Kane"]);
  expect([lookUp("Mo Salah").near, lookUp("Kante").near, lookUp("Hary Kane").near]).toEqual([
    [0],
    [],
    [1],
  ]);
});
