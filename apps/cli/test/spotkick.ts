import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

/** The folder of real data, where there is one. */
export const REAL_DATA = process.env.SPOTKICK_REAL_DATA;

/** A folder for one test file. Commands run in it. */
export const scratch = mkdtempSync(join(tmpdir(), "spotkick-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return name;
}

/** Runs the built CLI. */
export function spotkick(...args) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
}

export function json(...args) {
  const { status, stdout, stderr } = spotkick(...args, "--format", "json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The message of a run that must be refused as bad input. */
export function refusal(...args) {
  const { status, stdout, stderr } = spotkick(...args);
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/\n\s+at /);
  return stderr;
}
