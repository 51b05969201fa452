import { expect, test } from "vitest";
import { file, json, refusal, spotkick } from "./spotkick.ts";

const HEADER = "date,team,taker,keeper,outcome\n";

test("a saved fit and this week's kicks are fitted as all the kicks would be", () => {
  const [first, second, third] = [
    "2024-03-21,Reds,Kruse,Neuer,goal\n",
    "2024-03-29,Reds,Reus,Trapp,saved\n",
    "2024-04-21,Reds,Kruse,Leno,goal\n",
  ];
  json("fit", file("old.csv", HEADER + first + second), "--model", "hb", "--out", "fit.json");
  const week = file("week.csv", HEADER + second.replace("Reds", "Reds FC") + third);
  const all = json("rank", file("all.csv", HEADER + first + second + third), "--model", "hb");
  expect(json("rank", "fit.json", week)).toMatchObject({
    model: "hb",
    dataHash: all.dataHash,
    players: all.players,
  });
  expect(json("import", week, "fit.json").rows).toHaveLength(3);
});

test("predict --with sets a column, or says why it cannot", () => {
  const rows = Array.from({ length: 12 }, (_, row) => `Taker ${row},20,${6 + row},${20 + row}\n`);
  const asked = [
    "predict",
    file("ages.csv", `player,taken,scored,age\n${rows.join("")}`),
    "--taker",
    "Newcomer",
  ];
  const at = (age) => json(...asked, "--covariates", "age", "--with", `Age=${age}`).mean;
  expect(at(30) - at(21)).toBeGreaterThan(0.3);
  expect(spotkick(...asked, "--with", "age=30").stderr).toContain("age changes nothing");
  expect(refusal(...asked, "--with", "height=180")).toContain("Its columns are taken and age");
});
