import { describe, expect, it } from "vitest";
import { BUNDLED_TABLES, bundledSource, bundledTable, LIMITS } from "../src/index.ts";
import { advice, questions, read, refusal, source } from "./reading.ts";

const RECORDS = ["Müller, Gerd 12/15", "Kaltz 3/4"];

describe("a table of totals", () => {
  it.each([
    ["plain", 'player,taken,scored\n"Müller, Gerd",15,12\nKaltz,4,3\n'],
    ["semicolons", "\ufeffsep=;\r\nPLAYER ; Taken ; Scored\r\nMüller, Gerd;15,0;12\r\nKaltz;4;3"],
    [
      "tabs",
      "Penalties, 2020\r\rplayer\ttaken\tscored\rMüller, Gerd\t15.0\t12\r\rKaltz\t4\t3\rTotal\t19\t15\rSource: ours",
    ],
    ["pipes", "player|taken|scored\nMüller, Gerd|15|12\nplayer|taken|scored\nKaltz|4|3\n|19|15"],
    [
      "spells",
      "player;team;taken;scored\nMüller, Gerd;A;10;8\nKaltz;B;4;3\nMüller, Gerd;B;5;4\nMüller, Gerd;2 Clubs;15;12",
    ],
    [
      "FBref",
      ";;Performance;Performance;Per 90 Minutes\nRk;Player;PK;PKatt;PK\n1;Müller, Gerd\\Gerd-Muller;12;15;0.3\n2;Kaltz;3;4;0.1\n3;Nobody;0;0;0",
    ],
    [
      "kicker",
      "Pl.;Spieler;Verein;Tore;Elfmeter\n1;Müller, Gerd;A;365;12/15\n2;Kaltz;B;76;3 / 4\n3;Nobody;B;9;-",
    ],
    [
      "German",
      "Name;Elfmeter;davon verwandelt;verschossen;Quote\nMüller, Gerd;15;12;3;80,0 %\nKaltz;4;3;1;75,0 %\nGesamt;19;15;4;",
    ],
    [
      "Transfermarkt",
      "#;Player;Club;Penalties scored;Penalties missed\n1;Müller, Gerd;A;12;3\n2;Kaltz;B;3;1\n3;Nobody;B;-;-",
    ],
    [
      "other columns",
      "player;taken;scored;Off target;Saves;conceded;goals;note;note\nMüller, Gerd;15;12;88;many;1;365;a;b\nKaltz;4;3;20;few;0;76;;",
    ],
  ])("is read as %s", async (_, text) => {
    expect((await read(text)).records).toEqual(RECORDS);
  });

  it.each([
    ["A,4,5", "line 3: scored (5) is more than taken (4)"],
    ["A,-4,1", 'line 3: "-4" in column "taken" is negative'],
    ["A,4,1.5", 'line 3: "1.5" in column "scored" is not a whole number'],
    ["A,4,", "line 3: the count of kicks scored is blank"],
    ["A,four,1", 'line 3: "four" in column "taken" is not a number'],
    [",4,1", "line 3: the row has counts and no player"],
    ["Kaltz, Manfred,4,1", "line 3: the row has 4 cells and the header 3"],
    ['"A,4,1\nB,2,1', "line 3: a quotation mark"],
    ['"A\nB",4,1\n\nC,1,2', "line 6: scored (2)"],
  ])("refuses %j and names the line", async (row, message) => {
    expect(await refusal(read(`player,taken,scored\nZ,1,1\n${row}\n`))).toContain(
      `a.csv, ${message}`,
    );
  });

  it("says what was read and what was left out", async () => {
    const { notes } = await read(
      "Title\nplayer,PKatt,PK\nA,4,3\nB,0,0\nC\nTotal,4,3\nSource: ours",
    );
    expect(notes).toBe(
      "Read 4 kicks by 1 taker (3 scored) from a.csv. Left out 1 row above the header; 1 row with a single cell, such as a heading or footnote; 1 row summing up other rows; 1 row with no counts; 1 row with no penalty.",
    );
  });

  it("shows the flags for unknown headers, and obeys them", async () => {
    const text = "Skytt,Mål,Straffar\nAda,3,4\n";
    expect(await advice(read(text))).toEqual(["player=Skytt taken=Straffar scored=Mål"]);
    const columns = { Taker: "skytt", taken: "Straffar", scored: "#2" };
    expect((await read(text, { columns })).records).toEqual(["Ada 3/4"]);
    expect(await refusal(read(text, { columns: { ...columns, team: "Club" } }))).toContain(
      'no column "Club"',
    );
    expect(await refusal(read(text, { columns: { Skytt: "player" } }))).toContain("player=Skytt");
  });

  it("shows the flag for records under an unknown header", async () => {
    expect(await advice(read("player,Straffar\nA,3/4"))).toEqual(["record=Straffar"]);
  });

  it("asks which of two columns of one name is meant", async () => {
    expect(await questions(read("player,taken,scored,scored\nA,4,3,2\n"))).toEqual([
      "scored: scored, #4",
    ]);
  });

  it("keeps numeric columns as covariates", async () => {
    const { data } = await read(
      "Rk;player;taken;scored;height;foot\n1;A;4;3;1,85;left\n2;B;2;1;n/a;right\n",
    );
    expect(data.takers.covariates).toEqual({ height: Float64Array.of(1.85, Number.NaN) });
  });

  it.each([
    "Player,Saves,PKatt,PKA,PKsv,PKm\nA,90,8,4,1,3\n",
    "keeper,taken,scored,saved\nA,8,4,1\n",
  ])("is known for the keepers' in %j", async (text) => {
    expect(await advice(read(text))).toEqual(["keepers=true"]);
    expect((await read(text, { keepers: true })).rows).toMatchObject([
      { faced: 8, conceded: 4, saved: 1, missed: 3 },
    ]);
  });
});

describe("identity", () => {
  it.each([
    [
      "names without case or accents",
      "player,taken,scored\nAndré  Silva,2,1\nANDRE SILVA,3,3",
      ["andre silva"],
    ],
    ["ids before names", "id,player,taken,scored\n1.0,A,2,1\n2,A,3,3\n1,A.,1,1", ["1", "2"]],
    [
      "birth years",
      "player,born,taken,scored\nA,1990,2,1\nA,2000,3,3\nB,1990,1,1",
      ["a (1990)", "a (2000)", "b"],
    ],
  ])("goes by %s", async (_, text, ids) => {
    expect((await read(text)).data.takers.id).toEqual(ids);
  });

  it("joins a file with ids to one without, unless the name is shared", async () => {
    const plain = "player,taken,scored\na,3,3\n";
    expect((await read(["id,player,taken,scored\n7,A,2,1\n", plain])).records).toEqual(["A 4/5"]);
    const shared = "id,player,taken,scored\n7,A,2,1\n8,A,1,1\n";
    expect(await refusal(read([shared, plain]))).toContain("several players have that name");
  });

  it("queries ids that are not players' ids", async () => {
    const table = (rows) => `id,player,taken,scored\n${rows}`;
    const files = [table("1,Kaltz,2,1\n2,Zorc,1,1"), table("1,Kruse,2,1\n2,Reus,3,1")];
    expect((await read(files)).records).toHaveLength(4);
    expect(await advice(read(table("1,Kaltz,2,1\n1,Zorc,1,1")))).toEqual(["id="]);
  });
});

describe("text", () => {
  const bytes = Uint8Array.from("player,taken,scored\n\x8auker,2,1\n", (letter) =>
    letter.charCodeAt(0),
  );

  it("is UTF-8 unless the encoding is named", async () => {
    expect(await advice(read(source(bytes)))).toEqual(["encoding=windows-1252"]);
    expect((await read(source(bytes), { encoding: "windows-1252" })).records).toEqual([
      "Šuker 1/2",
    ]);
    expect(await refusal(read(source(bytes), { encoding: "klingon" }))).toContain(
      "not a known encoding",
    );
  });

  it("may be cut into pieces anywhere: in a letter, a quotation or a line end", async () => {
    const rows = '"Ö ""x""\r\ny",1,1\r\n'.repeat(4000);
    for (let shift = 0; shift < 20; shift++) {
      const text = `player,taken,scored${" ".repeat(shift)}\r\n${rows}`;
      expect((await read(text)).records).toEqual(['Ö "x" y 4000/4000']);
      expect(await refusal(read(`${text}B,1,2`))).toContain("line 8002:");
    }
  });

  it("is refused past the limits", async () => {
    const lines = new Uint8Array(LIMITS.rows + 2).fill(10);
    expect(await refusal(read(source(lines)))).toContain("limit of 5,000,000 rows");
    for (const text of [
      "player,taken,scored\nA,999999999999,1",
      "player,record\nA,1/999999999999",
      "player,faced,conceded\nA,999999999999,1",
      "player,taken,scored\nA,900000000,1\nA,900000000,1",
    ]) {
      expect(await refusal(read(text, { keepers: true }))).toContain("limit of a billion");
    }
    const wide = `player,taken,scored${",x".repeat(LIMITS.columns)}\nA,1,1`;
    expect(await refusal(read(wide))).toContain("limit of 2,000 columns");
  });
});

it.each(BUNDLED_TABLES.filter(({ id }) => id !== "wyscout"))(
  "the bundled $id is the same as a file, and credited",
  async ({ id }) => {
    const { data, notes } = await read(bundledSource(id));
    expect(data.takers).toEqual(bundledTable(id).takers);
    const kicks = { tier1: 420, "tier1-and-cup": 471, tier2: 323 }[id];
    expect(notes).toMatch(new RegExp(`^Read ${kicks} kicks`));
    expect(bundledSource(id).credit).toContain("CC BY 4.0");
  },
);

describe("totals that would be counted wrongly", () => {
  it("count once when they come with the kicks that they add up", async () => {
    const takers = [..."ABCDE"];
    const kicks = `taker,team,outcome\n${takers.map((name) => `${name},X,goal\n${name},X,saved\n`).join("")}`;
    const totals = `player,taken,scored\n${takers.map((name) => `${name},2,1\n`).join("")}`;
    const { records, notes } = await read([kicks, totals]);
    expect(records).toEqual(takers.map((name) => `${name} 1/2`));
    expect(notes).toContain("only repeat the other files");
  });

  it("are refused where a total over clubs has only some of its rows", async () => {
    const text = "player,team,taken,scored\nA,2 Clubs,7,5\nA,X,3,2";
    expect(await refusal(read(text))).toMatch(/line 2.*has 7 kicks.*only 3/);
  });
});
