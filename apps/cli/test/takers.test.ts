import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { file, json, refusal, scratch, spotkick } from "./spotkick.ts";

const totals = file(
  "totals.csv",
  "id,player,team,taken,scored\n1,Taker A,Reds,20,19\n2,Taker B,Blues,4,3\n3,Taker C,Reds,4,3\n4,Twin,Blues,9,3\n5,Twin,Reds,12,6\n",
);

const kicks = file(
  "kicks.csv",
  `date,taker,keeper,outcome\n${Array.from({ length: 120 }, (_, kick) => {
    const keeper = kick % 3;
    const outcome = kick % (keeper === 0 ? 2 : 11) === 0 ? "saved" : "goal";
    return `${2015 + (kick % 4)}-09-${10 + (kick % 17)},Taker ${kick % 7},Keeper ${keeper},${outcome}`;
  }).join("\n")}\n`,
);

describe("rank", () => {
  test("filters what is shown, and never what is fitted", () => {
    const { players } = json("rank", totals);
    expect(
      json("rank", totals, "--team", "reds", "--min-taken", "5", "--top", "2").players,
    ).toEqual(players.filter(({ id }) => ["1", "5"].includes(id)));
    expect(players.map(({ rank }) => rank)).toEqual([1, 2, 2, 4, 5]);
    expect(refusal("rank", totals, "--team", "Redz")).toContain('Did you mean "Reds"');
  });

  test("shows the top rows in a table and says so, and every row in the other formats", () => {
    expect(spotkick("rank").stdout).toContain("The top 20 of 85");
    expect(spotkick("rank", "--format", "csv").stdout.trim().split("\n")).toHaveLength(86);
    expect(spotkick("rank", "--format", "md").stdout.match(/^\|/gm)).toHaveLength(87);
  });

  test("narrows its intervals with the level", () => {
    const [wide, narrow] = ["0.95", "0.5"].map(
      (level) => json("rank", totals, "--level", level).players[0],
    );
    expect([narrow.lower > wide.lower, narrow.upper < wide.upper]).toEqual([true, true]);
    expect(refusal("rank", "--level", "95")).toContain("--level");
  });

  test.each(["hb", "crossed"])("puts the keeper who concedes least first under %s", (model) => {
    const { players } = json("rank", kicks, "--keepers", "--model", model);
    expect(players[0]).toMatchObject({ player: "Keeper 0", taken: 40, scored: 20 });
  });

  test("as of a day uses only earlier kicks", () => {
    const { players } = json("rank", kicks, "--as-of", "2017-01-01");
    expect(players.reduce((all, { taken }) => all + taken, 0)).toBe(60);
    expect(refusal("rank", kicks, "--as-of", "2017-02-30")).toContain("YYYY-MM-DD");
    expect(refusal("rank", totals, "--as-of", "2017-01-01")).toContain("one row per kick");
  });

  test.each(["3,4", "3,-1", "3.5,1"])(
    "refuses taken and scored of %s, and names the line",
    (counts) => {
      expect(
        refusal("rank", file("bad.csv", `player,taken,scored\nTaker A,4,3\nTaker B,${counts}\n`)),
      ).toMatch(/bad\.csv.*line 3/);
    },
  );

  test("refuses an option that the model lacks", () => {
    expect(refusal("rank", "--model", "hb", "--prior", "1,1")).toContain("one of these models: eb");
    expect(refusal("rank", "--prior", "1")).toContain("2 numbers");
  });
});

describe("predict", () => {
  test("says when an estimate is the prior", () => {
    expect(json("predict", totals, "--taker", "Nobody", "--versus", "Somebody")).toMatchObject({
      prior: true,
      taken: 0,
      pBetter: 0.5,
    });
    expect(spotkick("predict", totals, "--taker", "Nobody").stdout).toContain("like any newcomer");
  });

  test("queries a near miss and a shared name", () => {
    expect(refusal("predict", "--taker", "Max Krause")).toContain('Did you mean "Max Kruse"');
    expect(json("predict", "--taker", "Max Krause", "--new", "Max Krause").prior).toBe(true);
    expect(refusal("predict", totals, "--taker", "twin")).toContain("ambiguous");
    expect(spotkick("predict", totals, "--taker", "5", "--versus", "4").stdout).toContain(
      "Twin (id 5) is probably the better",
    );
    expect(json("predict", totals, "--taker", "1", "--versus", "4").pBetter).toBeGreaterThan(0.95);
  });

  test("takes account of a keeper, or says that it cannot", () => {
    const against = (keeper, ...flags) =>
      json("predict", kicks, "--taker", "Taker 1", "--keeper", keeper, ...flags);
    expect(against("Keeper 0").mean).toBeLessThan(against("Keeper 1").mean - 0.1);
    expect(against("Keeper 0", "--model", "hb").warnings.join()).toContain(
      "Naming a keeper changes nothing",
    );
  });
});

describe("a saved fit", () => {
  test.each(["eb", "hb", "bbbr", "crossed"])(
    "of %s gives the same answers as its data",
    (model) => {
      json("fit", kicks, "--model", model, "--seed", "7", "--out", "fit.json");
      expect(json("rank", "fit.json")).toEqual(
        json("rank", kicks, "--model", model, "--seed", "7"),
      );
    },
  );

  test("is refused when it is cut short, or newer", () => {
    json("fit", "--out", "whole.json");
    const text = readFileSync(join(scratch, "whole.json"), "utf8");
    expect(refusal("rank", file("cut.json", text.slice(0, 900)))).toMatch(/cut\.json.*cut short/);
    expect(
      refusal("rank", file("new.json", text.replace('"formatVersion":1', '"formatVersion":9'))),
    ).toContain("Upgrade");
  });
});

test("draws are exported in the layouts of posterior and ArviZ", () => {
  const flags = ["--model", "bbbr", "--draws", "400"];
  const { parameters } = json(
    "fit",
    ...flags,
    "--export-draws",
    "draws.csv",
    "--export-rates",
    "rates.json",
  );
  const [header, ...rows] = readFileSync(join(scratch, "draws.csv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  expect(header.slice(0, 4)).toEqual([".chain", ".iteration", ".draw", "intercept"]);
  expect(rows.at(-1).slice(0, 3)).toEqual(["4", "100", "400"]);
  expect(rows.reduce((all, row) => all + Number(row[3]), 0) / 400).toBeCloseTo(
    parameters[0].estimate,
    10,
  );
  expect(
    JSON.parse(readFileSync(join(scratch, "rates.json"), "utf8")).posterior["max kruse"].flat(),
  ).toHaveLength(400);
});

test("a matrix from Stan gets the scores that loo gives it", () => {
  const three = file(
    "three.csv",
    "player,taken,scored\nManfred Kaltz,60,53\nHans-Joachim Abel,16,16\nTim Borowski,3,0\n",
  );
  const matrix = join(import.meta.dirname, "fixtures/stan-log-lik.csv");
  const { models } = json("compare", three, "--models", "pooled", "--log-lik", matrix);
  // Printed by fixtures/stan-log-lik.R.
  expect(models[1]).toMatchObject({
    model: "stan-log-lik",
    elpdLoo: expect.closeTo(-11.098983606, 6),
    elpdLooSe: expect.closeTo(3.095423265, 6),
    pLoo: expect.closeTo(1.797090596, 6),
  });
  expect(refusal("compare", "--log-lik", matrix)).toContain("is not in the data");
});

test("one seed gives the same bytes with one worker and with several", () => {
  const many = Array.from(
    { length: 10_000 },
    (_, row) => `${row},${1 + (row % 9)},${Math.floor((1 + (row % 9)) * ((row * 0.37) % 1))}`,
  );
  const league = file("league.csv", `player,taken,scored\n${many.join("\n")}\n`);
  for (const args of [
    ["compare", league, "--models", "eb,hb,bbbr"],
    ["rank", "--model", "bbbr-n", "--draws", "400000"],
  ]) {
    const [one, three] = ["1", "3"].map(
      (workers) => spotkick(...args, "--workers", workers, "--format", "json").stdout,
    );
    expect(one).toContain("bbbr");
    expect(three).toBe(one);
  }
});
