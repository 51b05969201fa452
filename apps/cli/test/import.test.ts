import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { dataHash } from "@spotkick/core";
import { datasetTable, LIMITS, simulateLeague } from "@spotkick/data";
import { toCsv } from "@spotkick/report/table";
import { describe, expect, it } from "vitest";
import { file, json, MAIN, refusal, scratch, spotkick } from "./spotkick.ts";

const NAMES = ["=1+1", "'=2", "-3", "@x", "<script>", "a|b", "\x1b[31mred", 'say "hi", ok'];
const awkward = file(
  "awkward.json",
  JSON.stringify(NAMES.map((player) => ({ player, team: player, taken: 2, scored: 1 }))),
);

describe("import", () => {
  it.each([{ layout: "kicks", kicks: 3000, competitions: 2 }, { covariates: { x: 0.2 } }])(
    "reads a simulated league back: %j",
    (settings) => {
      const { data } = simulateLeague(settings);
      const league = file("league.csv", toCsv(datasetTable(data)));
      expect(spotkick("import", league).stdout).toBe(toCsv(datasetTable(data)));
      expect(json("import", league).dataHash).toBe(dataHash(data));
    },
  );

  it.each(["clean.csv", "clean.json"])("keeps awkward names through %s", (out) => {
    expect(spotkick("import", awkward, "--out", out).stdout).toBe("");
    expect(json("import", out).rows).toEqual(
      NAMES.map((player) => ({ player, team: player, taken: 2, scored: 1 })),
    );
  });

  it.each(["table", "json", "csv", "md"])("keeps them text as %s", (format) => {
    const { stdout } = spotkick("import", awkward, "--format", format);
    expect(stdout).toContain("u001b[31mred");
    expect(stdout).not.toContain("\x1b");
    if (format === "csv") expect(stdout).not.toMatch(/(?:^|,)"?[=+\-@]/m);
    if (format === "md") expect(stdout).not.toMatch(/<script|a\|b/);
  });

  it("passes the flags on, and adds kicks up", () => {
    const log = file("log.csv", "Quién,Portero,Qué,date\nA,K,gol,01/02/2024\nA,K,parado,\n");
    const flags =
      "--column taker=Quién --column keeper=Portero --column outcome=Qué --outcome gol=goal --outcome parado=saved --date-order mdy";
    const csv = (...more) => spotkick("import", log, ...flags.split(" "), ...more).stdout;
    expect(csv()).toBe("date,taker,keeper,outcome\n2024-01-02,A,K,goal\n,A,K,saved\n");
    expect(csv("--totals")).toBe("player,taken,scored,saved,missed\nA,2,1,1,0\n");
    expect(csv("--keepers")).toBe("player,faced,conceded,saved,missed\nK,2,1,1,0\n");
  });

  it("writes nothing when the input is bad", () => {
    refusal("import", file("bad.csv", "player,taken,scored\nA,1,2\n"), "--out", "never.csv");
    expect(existsSync(join(scratch, "never.csv"))).toBe(false);
  });
});

it("lets the flags serve the file of --training, and refuses those that no file obeys", () => {
  const totals = file("matches.csv", "player,taken,scored\nAda,5,4\nBo,4,3\n");
  const log = file("drill.csv", "Wer,outcome\nAda,goal\nBo,stolpe\nBo,goal\n");
  const args = [
    "rank",
    totals,
    "--model",
    "eb",
    "--training",
    log,
    "--column",
    "taker=Wer",
    "--outcome",
    "stolpe=missed",
  ];
  expect(spotkick(...args).stderr).toContain("from the match kicks: 3 kicks by 2 takers (2 scored");
  expect(refusal(...args, "--mirror")).toContain("cannot be swapped");
});

describe("paths", () => {
  it("may be standard input", () => {
    const input = readFileSync(join(scratch, awkward));
    const { stderr } = spawnSync(process.execPath, [MAIN, "import", "-"], {
      input,
      encoding: "utf8",
    });
    expect(stderr).toBe("Read 16 kicks by 8 takers (8 scored) from standard input.\n");
  });

  it("may be a folder, or a bundled table", () => {
    mkdirSync(join(scratch, "club/cup"), { recursive: true });
    file("club/cup/a.csv", "player,taken,scored\nTaker 1,7,1\n");
    file("club/notes.txt", "Ask the coach.");
    const { stderr } = spotkick("import", "club", "bundled:tier2");
    expect(stderr).toMatch(/^Read 330 kicks by 78 takers .*1 file without the columns.*notes.txt/);
    expect(refusal("import", "club", "--out", "club/cup/a.csv")).toContain(
      "one of the input files",
    );
  });

  it.each([
    [["absent.csv"], "Cannot read absent.csv: there is no such file"],
    [["bundled:tier3"], "bundled:tier2"],
    [["--column", "Name"], "such as taker=Name"],
    [["--out", "clean.xlsx"], "cannot write .xlsx"],
  ])("%j is refused", (args, message) => {
    expect(refusal("import", ...args)).toContain(message);
  });

  it("past the limit are refused by their size", () => {
    truncateSync(join(scratch, file("huge.csv", "")), LIMITS.fileBytes + 1);
    expect(refusal("rank", "huge.csv")).toContain("limit of 400 MB");
  });
});

it("writes over no table that holds what the new one lacks, and takes - for standard output", () => {
  const log = file(
    "six.csv",
    `taker,outcome\nAda,goal\n${"Ada,saved\n".repeat(2)}Bo Diaz,goal\nB. Diaz,goal\n`,
  );
  const typed = file("typed.csv", "player,taken,scored,saved,missed\nAda,2,2,0,0\n");
  expect(refusal("import", log, "--totals", "--out", typed)).toContain("the new table lacks");
  const pruned = file("pruned.csv", "name,as,team,reason\n");
  expect(refusal("import", log, "--suggest-aliases", "--out", pruned)).toContain(
    "lose any corrections",
  );
  expect(spotkick("import", log, "--out", "-").stdout).toContain("Ada,goal");
  expect(existsSync(join(scratch, "-"))).toBe(false);
  expect(spotkick("import", log, "--explain").stdout).toMatch(/taker +taker +players +its header/);
});
