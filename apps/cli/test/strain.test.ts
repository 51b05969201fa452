import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { file, MAIN, refusal, scratch, spotkick } from "./spotkick.ts";

const league = file(
  "league.csv",
  `player,taken,scored\n${Array.from({ length: 10_000 }, (_, row) => `${row},5,${row % 6}`).join("\n")}\n`,
);

const bash = (script) =>
  spawnSync("bash", ["-o", "pipefail", "-c", script, "bash", process.execPath, MAIN], {
    cwd: scratch,
    encoding: "utf8",
  });

const pluginThat = (name, fit) =>
  file(
    `${name}.mjs`,
    `import { writeSync } from "node:fs";
    const models = ["a", "b"].map((id) => ({ id, fit() { ${fit} }, posterior() {}, predict() {} }));
    export default { name: "${name}", version: "1.0.0", apiVersion: 1, models };`,
  );

describe.skipIf(process.platform !== "linux")("output", () => {
  test("a closed pipe ends the run quietly", () => {
    const { status, stdout, stderr } = bash(`"$@" rank ${league} --format csv | head -1`);
    expect([status, stdout.slice(0, 7)]).toEqual([0, "rank,id"]);
    expect(stderr).not.toContain("EPIPE");
  });

  test("a full disk is named", () => {
    expect(bash('"$@" rank > /dev/full')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("the disk is full"),
    });
  });

  test("a write that fails half-way leaves the old file, and no other", () => {
    const old = '{"format":"spotkick-fit"}';
    file("kept.json", old);
    const { status, stderr } = bash(`ulimit -f 8; "$@" fit ${league} --out kept.json`);
    expect([status, stderr]).toEqual([1, expect.stringContaining("Cannot write kept.json")]);
    expect(readFileSync(join(scratch, "kept.json"), "utf8")).toBe(old);
    expect(readdirSync(scratch).filter((name) => name.startsWith("kept"))).toEqual(["kept.json"]);
  });
});

test("an unwritable destination, or one that is an input, is refused", () => {
  expect(refusal("fit", "--out", "absent/fit.json")).toContain("its folder does not exist");
  expect(refusal("fit", "--out", ".")).toContain("it is a folder");
  expect(refusal("fit", league, "--out", `./${league}`)).toContain("one of the input files");
});

test.skipIf(process.platform === "win32").each([
  ["a fit", ["fit", "--model", "a", "--out", "never.json"]],
  ["workers", ["compare", league, "--models", "a,b", "--workers", "2"]],
])("Ctrl-C stops %s with a message, and writes nothing", async (_, args) => {
  const busy = pluginThat("busy", 'writeSync(2, "started\\n"); for (;;);');
  const child = spawn(process.execPath, [MAIN, ...args, "--plugin", busy], { cwd: scratch });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
    if (stderr.includes("started") && !child.killed) child.kill("SIGINT");
  });
  expect(await once(child, "close")).toEqual([130, null]);
  expect(stderr).toContain("Interrupted");
  expect(existsSync(join(scratch, "never.json"))).toBe(false);
});

test("a worker that dies costs its own row, and the other models still run", () => {
  const dying = pluginThat("dying", "process.exit(9);");
  const { status, stdout } = spotkick(
    "compare",
    league,
    "--plugin",
    dying,
    "--models",
    "a,pooled",
    "--workers",
    "2",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/a: Not ranked. A background worker stopped unexpectedly/);
  expect(stdout).toContain("Recommended: pooled");
});

test("absurd amounts of work are refused", () => {
  expect(refusal("fit", "--model", "bbbr", "--draws", "1e12")).toContain("at most");
  expect(refusal("fit", "--model", "bbbr", "--draws", "-5")).toContain("at least");
});

test("a plugin is not charged for time in which it had no processor", () => {
  // Atomics.wait blocks the thread without using the processor, as a busy machine would.
  const plugin = file(
    "starved.mjs",
    `let fits = 0;
    const chances = (_, matchups) => matchups.map(() => 0.75);
    const fit = () => { if (fits++ === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500); return { state: {} }; };
    const posterior = (state, matchups) => ({ draw: () => chances(state, matchups) });
    export default { name: "starved", version: "1", apiVersion: 1, models: [{ id: "starved", fit, predict: chances, posterior }] };`,
  );
  const { stdout } = spotkick(
    "compare",
    "--plugin",
    plugin,
    "--models",
    "starved",
    "--only",
    "log-loss",
    "--timeout",
    "1",
  );
  expect(stdout).toContain("Recommended: starved");
});
