import { describe, expect, it } from "vitest";
import { bundledSource, readDataset } from "../src/index.ts";
import { read, refusal, source } from "./reading.ts";

const totals = (...rows) => `player,season,taken,scored\n${rows.join("\n")}\n`;
const kicks = (...rows) => `date,team,taker,keeper,outcome\n${rows.join("\n")}\n`;
const suggested = async (text, options) =>
  (await readDataset([source(text)], options)).suggestedAliases;

describe("one name", () => {
  it("is one player with a captain's or a footnote's mark after it", async () => {
    const rows = ["Harry Kane (c),2019,2,1", "Harry Kane*,2020,3,3", "Harry Kane,2021,1,0"];
    expect((await read(totals(...rows))).records).toEqual(["Harry Kane 4/6"]);
  });

  it("is one player with a hyphen, a space or the family name first, in any order of rows", async () => {
    const rows = [
      '"Huntelaar, Klaas Jan",2019,2,1',
      "Klaas-Jan Huntelaar,2020,3,3",
      "klaas jan huntelaar,2021,1,0",
    ];
    const [forward, backward] = [
      await read(totals(...rows)),
      await read(totals(...rows.reverse())),
    ];
    expect(forward.records).toHaveLength(1);
    expect([...forward.data.takers.taken]).toEqual([6]);
    expect(backward.data.takers.id).toEqual(forward.data.takers.id);
  });
});

describe("aliases", () => {
  const rafinha = ["Bayern", "Barcelona", "Gent", "Porto"].map(
    (team, row) => `2020-09-0${row + 1},${team},Rafinha,Neuer,goal`,
  );
  const doubled = kicks(
    ...[
      "Thomas Müller",
      "Thomas Müller",
      "Thomas Mueller",
      "M. Kruse",
      "Max Kruse",
      "Marco Reus",
    ].map((taker, row) => `2020-08-0${row + 1},Reds,${taker},Neuer,goal`),
    ...rafinha,
  );

  it("are suggested for likely doubles and namesakes, and settle them when given back", async () => {
    const aliases = await suggested(doubled);
    expect(aliases.map(({ name, as }) => `${name} > ${as}`).sort()).toEqual([
      "M. Kruse > Max Kruse",
      ...["Barcelona", "Bayern", "Gent", "Porto"].map((team) => `Rafinha > Rafinha (${team})`),
      "Thomas Mueller > Thomas Müller",
    ]);
    const { records } = await read(doubled, { aliases });
    expect(records).toEqual(
      expect.arrayContaining(["Thomas Müller 3/3", "Max Kruse 2/2", "Rafinha (Gent) 1/1"]),
    );
    expect(await suggested(doubled, { aliases })).toEqual([]);
  });

  it("are not suggested for a transfer, or for an initial that fits two players", async () => {
    const others = ["M. Kruse", "Max Kruse", "Mats Kruse"].map(
      (taker) => `2020-08-01,Reds,${taker},Neuer,goal`,
    );
    expect(await suggested(kicks(...rafinha.slice(0, 2), ...others))).toEqual([]);
  });

  it("go by season, carry an id over, and say when they fit no row", async () => {
    const aliases = [
      { name: "Rafinha", as: "Rafinha Alcântara", season: 2021 },
      { name: "Lewy", as: "Robert Lewandowski" },
      { name: "Nobody", as: "Somebody" },
    ];
    const files = [
      totals("Rafinha,2020,2,1", "Rafinha,2021/22,3,3", "Lewy,2020,4,4"),
      "id,player,taken,scored\n9,Robert Lewandowski,5,4\n",
    ];
    const { records, notes } = await read(files, { aliases, combine: "add" });
    expect(records).toEqual(["Rafinha 1/2", "Rafinha Alcântara 3/3", "Robert Lewandowski 8/9"]);
    expect(notes).toContain('The aliases for "Nobody" were not used');
  });
});

describe("two files", () => {
  it("count a dated kick once, however club, keeper and season are spelt", async () => {
    const header = "date,season,team,taker,keeper,outcome\n";
    const { records } = await read([
      `${header}2024-03-21,2023/24,Reds,Kruse,Manuel Neuer,goal\n2024-03-29,2023/24,Reds,Kruse,Kevin Trapp,saved\n`,
      `${header}2024-03-29,2024,Reds FC,Kruse,Trapp,missed\n2024-04-21,2024,Reds FC,Kruse,Leno,goal\n2024-04-21,2024,Reds FC,Kruse,Leno,goal\n`,
    ]);
    expect(records).toEqual(["Kruse 3/4"]);
  });

  it("are a question where one may correct the other", async () => {
    const files = ["goal", "saved"].map((outcome) =>
      kicks(`2024-03-21,Reds,Kruse,Neuer,${outcome}`),
    );
    expect(await refusal(read(files))).toContain("not all of their kicks on those days agree");
  });

  it("of totals for one season are a question, unless they agree too well for chance", async () => {
    const files = [totals("Kruse,2023,3,3", "Reus,2023,1,1"), totals("Reus,2023/24,1,1")];
    expect(await refusal(read(files))).toMatch(/"Reus" has 1\/1 in a.csv and 1\/1 in b.csv/);
    expect((await read(files, { combine: "add" })).records).toEqual(["Kruse 3/3", "Reus 2/2"]);
    const updated = [files[0], totals("Kruse,2023,5,4")];
    expect((await read(updated, { combine: "replace" })).records).toEqual([
      "Kruse 4/5",
      "Reus 1/1",
    ]);
    const same = ["2023/24", "2023-2024"].map((season) =>
      totals(`Kruse,${season},7,5`, `Reus,${season},5,5`),
    );
    expect((await read(same)).records).toEqual(["Kruse 5/7", "Reus 5/5"]);
  });

  it("of totals for other seasons or competitions are added", async () => {
    const of = (competition) =>
      `player,season,competition,taken,scored\nReus,2023,${competition},1,1\n`;
    expect((await read([of("League"), of("Cup")])).records).toEqual(["Reus 2/2"]);
    expect((await read([totals("Reus,2022,1,1"), totals("Reus,2023,1,1")])).records).toEqual([
      "Reus 2/2",
    ]);
  });

  it("give the same data when the first was read earlier", async () => {
    const [old, week] = [
      kicks('2024-03-21,Reds,"Kruse, Max",Neuer,goal'),
      kicks("2024-03-21,Reds,Max Kruse,Neuer,goal", "2024-04-01,Reds,Reus,Leno,saved"),
    ];
    const earlier = [{ name: "fit.json", data: (await read(old)).data }];
    expect((await read(week, { earlier })).rows).toEqual((await read([old, week])).rows);
  });
});

it("bundles the Wyscout kicks, with their credit", async () => {
  const { notes, details } = await readDataset([bundledSource("wyscout")]);
  expect(notes[0]).toMatch(/658 kicks .*477 scored.*76 in shootouts/);
  expect(details[0]).toMatch(/Pappalardo.*CC BY 4\.0/);
});
