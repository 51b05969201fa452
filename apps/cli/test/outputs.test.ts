import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { file, MAIN, refusal, scratch, spotkick } from "./spotkick.ts";

const LOG = "taker,outcome\nKruse,goal\nReus,saved\nKruse,goal\n";
const read = (name) => readFileSync(join(scratch, name), "utf8");
const succeeds = (...args) => expect(spotkick(...args).status, args.join(" ")).toBe(0);

describe.skipIf(process.platform === "win32")("in a shell", () => {
  const shell = (line) =>
    spawnSync("bash", ["-c", `spotkick() { "$NODE" "$MAIN" "$@"; }; ${line}`], {
      env: { ...process.env, NODE: process.execPath, MAIN },
      cwd: scratch,
      encoding: "utf8",
    });

  test("a result that is cut short is an error", () => {
    const { status, stderr } = shell("ulimit -f 1; spotkick import > cut.csv");
    expect(stderr).toMatch(/Cannot write the whole result: the file would be larger/);
    expect(status).toBe(1);
  });

  test("standard input is not written over", () => {
    const { status, stderr } = shell(
      `spotkick import - --out piped.csv < ${file("piped.csv", LOG)}`,
    );
    expect(stderr).toMatch(/one of the input files/);
    expect([status, read("piped.csv")]).toEqual([2, LOG]);
  });
});

test.each([
  ["fit --out", "mine.csv"],
  ["fit --export-draws", "mine.csv"],
  ["fit --export-rates", "mine.json"],
  ["rank --plot", "mine.svg"],
  ["plan --out", "mine.html"],
  ["reproduce sartor --out", "mine.html"],
  ["import --out", "mine.csv"],
])("%s replaces its own output, and no other file", (command, name) => {
  expect(refusal(...command.split(" "), file(name, LOG))).toMatch(/already exists, and/);
  expect(read(name)).toBe(LOG);
  file(name, "");
  succeeds(...command.split(" "), name);
  succeeds(...command.split(" "), name);
});

test("one kind of output does not replace another", () => {
  succeeds("fit", "--out", "fit.json");
  expect(refusal("fit", "--export-draws", "fit.json")).toMatch(/not an earlier export of draws/);
  succeeds("plan", "--out", "sheet.html");
  expect(refusal("reproduce", "sartor", "--out", "sheet.html")).toMatch(/not an earlier report/);
});

test.each([[[]], [["--totals"]]])(
  "import %j replaces last week's table, and loses no row",
  (flags) => {
    const out = ["--out", file("weekly.csv", ""), ...flags];
    succeeds("import", file("week.csv", LOG), ...out);
    succeeds("import", file("week.csv", `${LOG}Kruse,missed\nUth,goal\n`), ...out);
    expect(refusal("import", file("week.csv", LOG), ...out)).toMatch(/that the new table lacks/);
    expect(read("weekly.csv")).toMatch(/Uth/);
  },
);

test("a week's totals do not replace the careers of the same players", () => {
  const [careers, week] = ["Kruse,40,35\n", "Kruse,1,1\n"].map(
    (row) => `player,taken,scored\n${row}`,
  );
  expect(refusal("import", file("week.csv", week), "--out", file("careers.csv", careers))).toMatch(
    /lacks/,
  );
  expect(read("careers.csv")).toBe(careers);
});

test("a plugin that ends the process is named", () => {
  const plugin = file(
    "quitter.mjs",
    `const quit = () => process.exit(0);
     export default { name: "quitter", version: "1", apiVersion: 1, models: [{ id: "quitter", fit: quit, predict: quit, posterior: quit }] };`,
  );
  for (const args of [
    ["rank", "--model", "quitter", "--plugin"],
    ["plugin", "check"],
  ]) {
    expect(refusal(...args, plugin)).toMatch(/Plugin quitter.mjs stopped spotkick/);
  }
});

test("a flag that npm start swallowed is not ignored", () => {
  const npm = {
    npm_lifecycle_event: "start",
    npm_package_name: "spotkick-monorepo",
    npm_config_keepers: "true",
  };
  const { status, stderr } = spawnSync(process.execPath, [MAIN, "rank"], {
    env: { ...process.env, ...npm },
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("npm did not pass --keepers")]);
});
