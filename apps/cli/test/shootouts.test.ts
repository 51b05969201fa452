import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { file, json, REAL_DATA, refusal, scratch, spotkick } from "./spotkick.ts";

const written = (name) => readFileSync(join(scratch, name), "utf8");

describe("shootout", () => {
  it("solves, simulates and plots", () => {
    const args = "--pressure sartor --rule abba --boost-b 0.02 --simulate 1e6 --radius 0.01".split(
      " ",
    );
    const result = json("shootout", ...args, "--plot", "endings.svg");
    expect(result.winA).toBeCloseTo(0.4764766, 6);
    expect(Math.abs(result.simulation.winA - result.winA)).toBeLessThan(0.002);
    expect(result.sampleSize).toBe(9604);
    expect(written("endings.svg")).toContain("47.6%");
  });

  it.each([
    ["--kicks 1010101", "after the end"],
    ["--a 0.8,1.2", "from 0 to 1"],
    ["--a 1 --b 1", "never ends"],
    ["--pressure fitted", "Give a file of shootout kicks"],
  ])("refuses %s", (args, message) => {
    expect(refusal("shootout", ...args.split(" "))).toContain(message);
  });

  it("takes a plugin's rule, and stops one that hangs", () => {
    const plugin = file(
      "rules.mjs",
      `export default { name: "mine", version: "1.0.0", apiVersion: 1, rules: [
        { id: "baba", opener: () => "B" }, { id: "stuck", opener() { for (;;); } }] };`,
    );
    const { winA } = json("shootout", "--plugin", plugin, "--rule", "baba", "--pressure", "sartor");
    expect(winA).toBeCloseTo(1 - 0.6196308, 6);
    expect(refusal("shootout", "--plugin", plugin, "--rule", "stuck", "--timeout", "1")).toContain(
      "(stuck) gave no answer",
    );
  });
});

it("compares every rule, with intervals", () => {
  const { rules } = json("fairness", "--plot", "fairness.svg");
  expect(rules).toHaveLength(9);
  expect(rules[0]).toMatchObject({ rule: "abab", winA: expect.closeTo(0.6196308, 6) });
  expect(rules[0].upper - rules[0].lower).toBeGreaterThan(0.1);
  expect(written("fairness.svg")).toContain("adjusted-behind-first");
});

describe("record", () => {
  it("tests Uruguay's", () => {
    const result = json("record", "--category", "major", "--plot", "record.svg");
    expect(result).toMatchObject({ won: 8, played: 27, p: expect.closeTo(0.026119, 6) });
    expect(written("record.svg")).toContain("won 8 of 27");
  });

  it("needs a team where both sides are listed, and queries a near miss", () => {
    const results = file(
      "results.csv",
      "home_team,away_team,winner\nEngland,Italy,Italy\nSpain,England,England\n",
    );
    expect(json("record", results, "--team", "england")).toMatchObject({ won: 1, played: 2 });
    expect(refusal("record", results)).toContain("--team");
    expect(refusal("record", results, "--team", "Englnd")).toContain('Did you mean "England"');
  });
});

it("reproduces Sartor on one page", () => {
  expect(spotkick("reproduce", "sartor").status).toBe(0);
  const page = written("sartor.html");
  for (const text of ["Table I.", "Table V.", "Figure 3.", "0.6196", "0.6117", "Peñarol"]) {
    expect(page).toContain(text);
  }
});

describe("plan", () => {
  const squad = (name, first, concedes) =>
    file(
      name,
      `player,role,rate,concedes\nKeeper,keeper,0.75,${concedes}\n${Array.from({ length: 10 }, (_, i) => `Taker ${i},outfield,${i ? 0.75 : first},\n`).join("")}`,
    );

  it.each([
    [0.8, "", 0.514372],
    [0.75, 0.72, 0.551937],
  ])("uses the coach's own rates (%s, %s)", (first, concedes, mean) => {
    const { win } = json(
      "plan",
      "--squad",
      squad("us.csv", first, concedes),
      "--opponent",
      squad("them.csv", 0.75, ""),
    );
    expect(win.mean).toBeCloseTo(mean, 6);
  });

  it("runs on the examples", () => {
    const { order, win, newcomers, substitutions } = json("plan", "--plot", "plan.svg");
    expect([order.length, order[0], newcomers]).toEqual([11, "Robert Lewandowski", ["Newcomer 1"]]);
    expect(win.upper - win.lower).toBeGreaterThan(0.05);
    expect(substitutions).toHaveLength(31);
    expect(written("plan.svg")).toContain("1. Robert Lewandowski");
  });

  it("queries a near miss until told that he is new", () => {
    const args = [
      "plan",
      "--squad",
      file("near.csv", "player\nMax Krusse\n"),
      "--opponent",
      file("one.csv", "player\nMarco Reus\n"),
    ];
    expect(refusal(...args)).toContain('Did you mean "Max Kruse"');
    expect(json(...args, "--new", "Max Krusse").newcomers).toEqual(["Max Krusse"]);
  });
});

describe.skipIf(!REAL_DATA)("on real data", () => {
  const real = (name) => join(REAL_DATA, "data", name);

  it("finds 607 first-team wins in 1,201", () => {
    const { observed } = json("fairness", real("real/europe-kicks.csv"));
    expect(observed).toMatchObject({ firstWins: 607, shootouts: 1201, broken: [] });
    expect(observed.earlyRepeats).toHaveLength(23);
  });

  it("infers no kicking order from rows", () => {
    expect(refusal("fairness", real("exports/world-cup-shootout-kicks.csv"))).toContain(
      "counting both teams",
    );
  });

  it("finds England's 4 of 12", () => {
    const result = json("record", real("real/international-shootouts.csv"), "--team", "England");
    expect(result).toMatchObject({ won: 4, played: 12 });
  });
});
