import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readSquad } from "../src/index.ts";
import { advice, fixture, read, refusal, source } from "./reading.ts";

const KICKS = [
  { date: "2020-02-01", taker: "Taker 1", taker_id: "7", shootout: 0, outcome: "goal" },
  { date: "2020-02-08", taker: "Taker 1", taker_id: "7", shootout: 1, outcome: "saved" },
  { date: null, taker: "Täker 2", taker_id: "9", shootout: 0, outcome: "missed" },
];

it.each(["kicks.xlsx", "kicks-snappy.parquet", "kicks-zstd.parquet"])(
  "reads %s, and not half of it",
  async (name) => {
    const file = fixture(name);
    expect((await read(file)).rows).toMatchObject(KICKS);
    expect(await refusal(read(source(file.bytes.subarray(0, 900))))).toContain(
      "damaged or incomplete",
    );
  },
);

it("asks which sheet is meant, and names a bad row as the sheet numbers it", async () => {
  const book = fixture("two-tables.xlsx");
  expect(await advice(read(book))).toEqual(["sheet=Kicks"]);
  expect((await read(book, { sheet: "2" })).rows).toEqual(KICKS);
  expect(await refusal(read(book, { sheet: "totals" }))).toContain(
    "sheet Totals, row 4: scored (4)",
  );
  expect(await refusal(read(book, { sheet: "Cup" }))).toContain('has no sheet "Cup"');
});

it.each([
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), "Save it as .xlsx"],
  [zipSync({ "a.csv": Uint8Array.of(65) }), "unpack it first"],
  ["", "holds no table"],
])("says what to do with a file that it cannot read (%#)", async (content, remedy) => {
  expect(await refusal(read(source(content)))).toContain(remedy);
});

describe("JSON", () => {
  const keys = Object.keys(KICKS[0]);
  const byColumn = (shape) =>
    Object.fromEntries(keys.map((key) => [key, shape(KICKS.map((kick) => kick[key]))]));

  it.each([
    ["records", KICKS],
    [
      "nested records",
      KICKS.map(({ taker, taker_id, ...rest }) => ({
        ...rest,
        player: { id: +taker_id, name: taker },
      })),
    ],
    [
      "a list among other things",
      { meta: { sources: [{ url: "x" }] }, response: { kicks: KICKS } },
    ],
    ["rows", [keys, ...KICKS.map(Object.values)]],
    ["lists of cells", byColumn((cells) => cells)],
    ["pandas's columns", byColumn((cells) => ({ ...cells }))],
    ["pandas's index", { ...KICKS }],
    ["pandas's split", { columns: keys, data: KICKS.map(Object.values) }],
    ["Understat's sides", { h: KICKS.slice(0, 1), a: KICKS.slice(1) }],
  ])("is read as %s", async (_, document) => {
    expect((await read(JSON.stringify(document, null, 1))).rows).toEqual(KICKS);
  });

  it("is read as lines, and a broken one is named", async () => {
    const lines = KICKS.map((kick) => `${JSON.stringify(kick)}\r\n`).join("");
    expect((await read(lines)).rows).toEqual(KICKS);
    expect(await refusal(read(`${lines}\n{"taker": `))).toContain("line 5: this is not valid JSON");
    expect(await refusal(read(`${lines}{"taker": "A", "outcome": "x"}`))).toContain('line 4: "x"');
  });

  it("may hold Python's NaN", async () => {
    const text = '[{"player": "\\"NaN", "taken": 4, "scored": 3, "age": NaN}]';
    expect((await read(text)).records).toEqual(['"NaN 3/4']);
  });

  it("is read as records under their names", async () => {
    expect((await read('{"A": {"taken": 4, "scored": 3}}')).records).toEqual(["A 3/4"]);
  });
});

describe("HTML", () => {
  const fbref = `<table><caption>Standard Stats</caption>
    <tr><th colspan=2></th><th colspan=2>Performance</th><th colspan=2>Per 90 Minutes</th>
    <tr><th>Rk<th>Player<th>PK<th>PKatt<th>Gls<th>PK
    <tr><th>1<td><a href="/x">N&#39;Golo &amp; Co</a><td>3<td>4<td>0.5<td>0.1</table>`;

  it("is read from a download, or from a comment in a page", async () => {
    expect((await read(fbref)).records).toEqual(["N'Golo & Co 3/4"]);
    const page = `<!DOCTYPE html><table><tr><th>Squad<th>PK<th>PKatt<tr><td>X<td>9<td>9</table><!-- ${fbref} -->`;
    expect((await read(page)).records).toEqual(["N'Golo & Co 3/4"]);
    expect(await refusal(read(fbref.slice(0, -20)))).toContain("middle of a table");
  });

  it("is read through icons, crests and tables in cells", async () => {
    const { rows } =
      await read(`<table><tr><th>Player<th>Club<th><span title="Penalties"></span><th>Scored
      <tr><td><table><tr><td rowspan=2><img alt="Photo"><td>Taker 1<tr><td>Centre-Forward</table>
      <td><img alt="Mainz"><td>4<td>3</table>`);
    expect(rows).toEqual([{ player: "Taker 1", team: "Mainz", taken: 4, scored: 3 }]);
  });
});

describe("StatsBomb", () => {
  const event = (index, type, team, player, more = {}) => ({
    id: `e${index}`,
    index,
    period: 5,
    type: { name: type },
    possession_team: { name: team },
    team: { name: team },
    player: { id: player, name: `Player ${player}` },
    ...more,
  });
  const shot = (kind, outcome) => ({ shot: { type: { name: kind }, outcome: { name: outcome } } });
  const json = (name, document) => ({ ...source(JSON.stringify(document), name), optional: true });
  const events = json("events/7.json", [
    event(1, "Shot", "X", 1, { ...shot("Open Play", "Blocked"), period: 1 }),
    event(2, "Shot", "X", 1, { ...shot("Penalty", "Off T"), period: 2 }),
    event(5, "Shot", "X", 1, shot("Penalty", "Goal")),
    event(3, "Shot", "Y", 2, { ...shot("Penalty", "Saved to Post"), related_events: ["e1", "e4"] }),
    event(4, "Goal Keeper", "X", 3),
  ]);
  const matches = json("matches/9/1.json", [
    { match_id: 7, match_date: "2022-12-18", competition: { competition_name: "Cup" } },
  ]);

  it("gives penalties with their keepers, matches and kicking order", async () => {
    const quiet = json("events/8.json", [event(1, "Pass", "X", 1)]);
    const lineup = [
      { player_id: 3, player_nickname: "Three" },
      { player_id: 1, player_nickname: null },
    ];
    const lineUp = json("lineups/7.json", [{ team_id: 1, lineup }]);
    const progress = [];
    const { rows } = await read([events, quiet, lineUp, matches], {
      onProgress: (done) => progress.push(done),
    });
    const match = { match: "7", date: "2022-12-18", competition: "Cup" };
    expect(rows).toMatchObject([
      { ...match, taker: "Player 1", keeper: null, shootout: 0, kick: null, outcome: "missed" },
      {
        ...match,
        taker_id: "2",
        keeper: "Three",
        opponent: "X",
        shootout: 1,
        kick: 1,
        outcome: "saved",
      },
      { ...match, taker_id: "1", team: "X", opponent: "Y", shootout: 1, kick: 2, outcome: "goal" },
    ]);
    expect(progress).toEqual([1, 2, 3, 4]);
  });

  it("counts a match once, and refuses one that is cut short", async () => {
    const { records, notes } = await read([events, events]);
    expect(records).toEqual(["Player 1 1/2", "Player 2 0/1"]);
    expect(notes).toContain("3 rows already in another");
    const cut = { ...events, bytes: events.bytes.subarray(0, 150) };
    expect(await refusal(read([events, cut]))).toContain("not valid JSON");
  });
});

describe("a workbook", () => {
  it("repeats a merged cell, and takes a merged row for a heading", async () => {
    const { squad } = await readSquad(fixture("hidden.xlsx"));
    expect(squad.map(({ player, status }) => `${player} ${status}`)).toEqual([
      "Taker 1 out",
      "Taker 2 out",
    ]);
  });

  it("gives a hidden sheet only on request", async () => {
    expect(await refusal(read(fixture("hidden.xlsx")))).toContain("hidden sheet");
    expect(await advice(read(fixture("hidden.xlsx")))).toEqual(["sheet=Old"]);
  });
});

it("keeps Parquet's local days, and not the index of pandas", async () => {
  const { rows } = await read(fixture("local-midnight.parquet"));
  expect(rows).toEqual(
    ["2020-02-01", "2020-07-01", "2020-07-02"].map((date) => ({
      date,
      taker: "Taker 1",
      outcome: "goal",
    })),
  );
});

describe("a page of several tables", () => {
  const table = (id, caption, ...rows) =>
    `<table id="${id}"><caption>${caption}</caption><tr><th>Player<th>PK<th>PKatt${rows.map((row) => `<tr><td>${row.replaceAll(",", "<td>")}`).join("")}</table>`;

  it("advises the one that covers the others, though they share a caption", async () => {
    const page = [
      table("league", "Stats", "A,3,4"),
      table("cup", "Stats", "A,1,1", "B,1,2"),
      table("combined", "Stats", "A,4,5", "B,1,2"),
    ].join("");
    expect((await advice(read(page)))[0]).toBe("sheet=combined");
  });

  it("reads one of two that agree, and advises all of those that are parts", async () => {
    const shooting = table("b", "Shooting", "A,3,4,9").replace("PKatt", "PKatt<th>Sh");
    expect((await read(table("a", "Standard", "A,3,4") + shooting)).records).toEqual(["A 3/4"]);
    expect(
      (await advice(read(table("a", "Week 1", "A,3,5") + table("b", "Week 2", "A,4,5"))))[0],
    ).toBe("sheet=all");
    const teams = table("a", "Reds", "A,3,4") + table("b", "Blues", "B,1,2");
    expect((await advice(read(teams)))[0]).toBe("sheet=all");
    expect((await read(teams, { sheet: "all" })).records).toEqual(["A 3/4", "B 1/2"]);
  });

  it("takes the keepers' table only for a job about keepers", async () => {
    const page = `${table("a", "Standard", "A,3,4")}<table><tr><th>Player<th>PKatt<th>PKA<tr><td>K<td>5<td>4</table>`;
    expect((await read(page)).records).toEqual(["A 3/4"]);
    expect((await read(page, { keepers: true })).data.keepers.name).toEqual(["K"]);
  });

  const box = (heading, ...days) =>
    `<h2>${heading}</h2><table><tr><th>Season<th>Date<th>Result<th colspan=2>Goalkeeper${days.map((day) => `<tr><td>19/20<td>Jan ${day}, 2020<td>2:1<td><td><table><tr><td rowspan=2><img alt="Kim"><td>Kim Berg<tr><td>Goalkeeper</table>`).join("")}</table>`;
  const player = (scored) =>
    `<html><h1><span>#9</span> Ada <b>Costa</b></h1>${box(`Total penalties scored - ${scored}`, 1, 2)}${box("Total penalties missed - 1", 3)}`;

  it("takes outcomes from their headings, unless rows are on another page", async () => {
    const { records, rows } = await read(player(2));
    expect(records).toEqual(["Ada Costa 2/3"]);
    expect(rows[2]).toMatchObject({ date: "2020-01-03", keeper: "Kim Berg", outcome: "failed" });
    expect(await refusal(read(player(40)))).toContain("shows only 2 kicks");
  });
});
