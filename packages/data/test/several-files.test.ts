// Seeded properties of reading several files, on simulated logs.
import { createRandom } from "@spotkick/core";
import { expect, test } from "vitest";
import { readDataset, readPlayerTable } from "../src/index.ts";
import { advice, lines, read, refusal, source } from "./reading.ts";

const NAMES = ["Ada Berg", "Bo Costa", "Cy Diaz", "Dag Engel", "Eva Frey", "Finn Gray"];
const csv = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join()).join("\n");
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

/** Several kicks on each day, under a random choice of the columns that tell kicks apart. */
function simulatedLog(random) {
  const whole = (count) => Math.floor(random() * count);
  const [hasIds, hasDates, hasMinutes] = [0.3, 0.8, 0.5].map((share) => random() < share);
  return Array.from({ length: 40 + whole(40) }, (_, kick) => ({
    ...(hasIds && { kick_id: `k${kick}` }),
    ...(hasDates && { date: `2024-03-${10 + whole(12)}` }),
    taker: NAMES[whole(6)],
    outcome: random() < 0.75 ? "goal" : "saved",
    ...(hasMinutes && { minute: kick }),
  }));
}

test("a log split at random gives the same kicks, or a question whose advice does", async () => {
  let unasked = 0;
  for (let seed = 0; seed < 100; seed++) {
    const random = createRandom("split", seed);
    const log = simulatedLog(random);
    const isFirst = log.map(() => random() < 0.5);
    const files = [true, false].map((side) => csv(log.filter((_, row) => isFirst[row] === side)));
    const kicks = sorted((await read(csv(log))).rows);
    const split = await read(files).catch((error) => {
      expect(error.questions.map(({ option }) => option)).toEqual(["combine"]);
      expect(error.tries.flat().map(({ value }) => value)).not.toContain("merge");
    });
    if (split) unasked++;
    expect(sorted((split ?? (await read(files, { combine: "add" }))).rows)).toEqual(kicks);
  }
  expect(unasked).toBeGreaterThan(40);
});

test("two dated exports of a log that overlap by whole days give the log", async () => {
  for (let seed = 0; seed < 30; seed++) {
    const log = simulatedLog(createRandom("overlap", seed));
    if (!log[0].date) continue;
    const parts = [
      log.filter(({ date }) => date < "2024-03-18"),
      log.filter(({ date }) => date > "2024-03-13"),
    ];
    expect(sorted((await read(parts.map(csv))).rows)).toEqual(sorted((await read(csv(log))).rows));
  }
});

test("a join never changes a player whom it does not name", async () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = createRandom("join", seed);
    const foot = () => (random() < 0.5 ? "left" : "right");
    const log = NAMES.map((taker, id) => ({
      taker,
      taker_id: id + 1,
      outcome: "goal",
      foot: foot(),
      age: 20 + id,
    }));
    const named = NAMES.filter((_, at) => at === seed % 6 || random() < 0.3);
    const table = named.map((player, at) => ({
      ...(seed % 2 && { id: at + 1 }),
      player,
      foot: foot(),
      age: 40,
    }));
    const { rows } = await read(csv(log), { join: [await readPlayerTable(source(csv(table)))] });
    const expected = log.map((kick) => table.find(({ player }) => player === kick.taker) ?? kick);
    expect(rows.map(({ foot, age }) => [foot, age])).toEqual(
      expected.map(({ foot, age }) => [foot, age]),
    );
  }
});

const week = (...rows) => source(lines(["date,taker,outcome", ...rows].join(" / ")), "log.csv");
const earlier = async (file) => [{ name: "fit.json", data: (await read(file)).data }];

test("a file that is given again replaces its own kicks in a saved fit, unless it holds others", async () => {
  const old = week("2024-01-01,Ada Berg,goal", "2024-01-08,Coach's note,saved");
  const mended = week(
    "2024-01-01,Ada Berg,goal",
    "2024-01-08,Bo Costa,saved",
    "2024-01-15,Bo Costa,goal",
  );
  expect((await read(mended, { earlier: await earlier(old) })).records).toEqual([
    "Ada Berg 1/1",
    "Bo Costa 1/2",
  ]);
  const next = week("2024-01-22,Ada Berg,goal");
  expect((await read(next, { earlier: await earlier(mended) })).records).toEqual([
    "Ada Berg 2/2",
    "Bo Costa 1/2",
  ]);
});

test("a slip of the finger in a team-mate's name is flagged, and one in a stranger's is not", async () => {
  const text =
    "team,taker,outcome / X,Ada Bergman,goal / X,Ada Bergman,goal / X,Ada Bregman,saved / Y,Ada Bergmann,goal";
  expect((await readDataset([source(lines(text))])).suggestedAliases).toMatchObject([
    { name: "Ada Bregman", as: "Ada Bergman" },
  ]);
});

test("totals that add up the other files are left out, and stale ones are a question", async () => {
  const totals = (...rows) => lines(["player,taken,scored", ...rows].join(" / "));
  const [a, b] = [totals("A,3,1", "B,2,2"), totals("A,2,2", "C,4,1")];
  expect((await read([totals("A,5,3", "B,2,2", "C,4,1"), a, b])).records).toEqual([
    "A 3/5",
    "B 2/2",
    "C 1/4",
  ]);
  const stale = [a, totals("A,2,1", "B,2,2")];
  expect(await refusal(read(stale))).toContain("totals for the same 2 players");
  expect(await advice(read(stale))).toEqual([]);
});

test("a player whom two sources number differently is one player", async () => {
  const files = [
    "taker,taker_id,outcome,date\nAda Berg,9,goal,2024-01-01",
    "player,player_id,result,date\nAda Berg,8717,saved,2023-01-01",
  ];
  expect((await read(files)).records).toEqual(["Ada Berg 1/2"]);
});

test("labels differ by more than case, and added time is a minute", async () => {
  const files = [
    ["Home,12", "home,90+2"],
    ["HOME,45'", "Away,3"],
  ].map(
    (rows, at) =>
      `taker,outcome,venue,minute\n${rows.map((row) => `${NAMES[at]},goal,${row}`).join("\n")}`,
  );
  expect((await read(files)).rows.map(({ venue, minute }) => `${venue} ${minute}`)).toEqual([
    "Home 12",
    "Home 92",
    "Home 45",
    "Away 3",
  ]);
});
