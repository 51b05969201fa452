import { expect, test } from "vitest";
import { lineUpRows, readSquad } from "../src/index.ts";

const isSaid = (cell) => cell && cell !== "outfield" && cell !== "on";

test.for([
  ["1 Manuel Neuer (GK) (C)\r\n\n27. Alaba, David", "Manuel Neuer|keeper|1 / Alaba, David|27"],
  ["1. Kane\n2. Son\nSubs:\n3. Dier", "Kane / Son / Dier|bench"],
  [
    "Starting XI: Bürki (gk); Reus, Hummels\nBench\nGötze",
    "Bürki|keeper / Reus / Hummels / Götze|bench",
  ],
  [
    "Goalkeepers\nRaya\nDefenders\nSaliba\nSubs\nGoalkeeper\nNeto\nForwards\nJesus",
    "Raya|keeper / Saliba / Neto|keeper|bench / Jesus|bench",
  ],
  [
    "Defenders\nSaliba\nInjured: White\nTimber\nNot available\nTierney\nForwards\nSaka",
    "Saliba / White|out / Timber / Tierney|out / Saka",
  ],
  [
    "R. v. Persie\nJones (D)\nJones (M)\nNeuer (Torwart)",
    "R. v. Persie / Jones (D) / Jones (M) / Neuer|keeper",
  ],
  ["Kane\t9\nSon\t7", undefined],
])("a pasted line-up: %j", ([text, expected]) => {
  const rows = lineUpRows(text)?.map((row) => Object.values(row).filter(isSaid).join("|"));
  expect(rows?.join(" / ")).toBe(expected);
});

test.each(["", "player\n"])(
  "a squad file may be names alone, under the header %j",
  async (header) => {
    const bytes = new TextEncoder().encode(
      `${header}Manuel Neuer (GK)\nThomas Müller\nHarry Kane\n`,
    );
    expect((await readSquad({ name: "us.txt", bytes })).squad).toEqual([
      { player: "Manuel Neuer", role: "keeper", status: "on" },
      { player: "Thomas Müller", role: "outfield", status: "on" },
      { player: "Harry Kane", role: "outfield", status: "on" },
    ]);
  },
);

test("a second column with no header is not taken for a part of the name", async () => {
  const text = "Manuel Neuer,GK\nThomas Müller,FW\nHarry Kane,FW\n";
  await expect(readSquad({ name: "us.csv", text })).rejects.toThrow("no header");
});

test("a first surname is kept if it has a shirt number, and is never advised as a header", async () => {
  const { squad } = await readSquad({ name: "us.txt", text: "9 Kane\n7 Son\n" });
  expect(squad).toMatchObject([
    { player: "Kane", number: 9 },
    { player: "Son", number: 7 },
  ]);
  const bare = readSquad({ name: "us.txt", text: "Kane\nSon\nDier\n" });
  await expect(bare).rejects.toMatchObject({
    tries: [],
    message: expect.stringContaining("If that is a player"),
  });
});

test("a bare list is read from a pipe, which gives its bytes only once", async () => {
  const pipe = [new TextEncoder().encode("Manuel Neuer (GK)\nHarry Kane\n"), new Uint8Array()];
  const { squad } = await readSquad({ name: "-", bytes: async () => pipe.shift() });
  expect(squad.map(({ player }) => player)).toEqual(["Manuel Neuer", "Harry Kane"]);
});

test("headings in a squad file are not players", async () => {
  const { squad } = await readSquad({
    name: "us.txt",
    text: "Goalkeepers\nRaya\nForwards\nSaka\n",
  });
  expect(squad.map(({ player, role }) => `${player} ${role}`)).toEqual([
    "Raya keeper",
    "Saka outfield",
  ]);
});

test.for([
  "Saturday v City\nKim Keep (GK)\nTash Green (sent off)\nAnn Able (C) (bench)",
  "Cup final, 3pm\n12/03/2026\nKim Keep (keeper, c)\nTash Green - injured\nSubs\nAnn Able",
  "Cup final: Reds v City\nKim Keep (GK)\nTash Green (red card)\nAnn Able (bench)",
  "Saturday - Reds v City\nKim Keep (GK)\nOut: Tash Green\nAnn Able (bench)",
  "Kim Keep (GK)\nInjured:\nTash Green\nBench\nAnn Able",
  "Cup tie\nSpieler\nKim Keep (GK)\nTash Green (out)\nAnn Able (sub)",
  "player,status\nKim Keep (GK),on\nTash Green (sent off),\nAnn Able,bench",
])("titles and marks are not names: %j", async (text) => {
  expect((await readSquad({ name: "us.txt", text })).squad).toEqual([
    { player: "Kim Keep", role: "keeper", status: "on" },
    { player: "Tash Green", role: "outfield", status: "out" },
    { player: "Ann Able", role: "outfield", status: "bench" },
  ]);
});

test("a skipped title is reported, and other brackets stay in the name", async () => {
  const text = "Saturday v City\nHarry Kane (C)\nPepe (POR)\nBukayo Saka";
  const { squad, notes } = await readSquad({ name: "us.txt", text });
  expect(squad[1]).toEqual({ player: "Pepe (POR)", role: "outfield", status: "on" });
  expect(notes.at(-1)).toContain('"Saturday v City" for a title');
});

test("a mark that contradicts the status column is refused", async () => {
  const text = "player,status\nTash Green (sent off),on\n";
  await expect(readSquad({ name: "us.csv", text })).rejects.toThrow("contradicts");
});

test("names under an unknown heading are not put on the pitch", async () => {
  const text = "Reds:\nKim Keep (GK)\nOn holiday:\nTash Green";
  await expect(readSquad({ name: "us.txt", text })).rejects.toThrow(/"On holiday".* not a status/);
});
