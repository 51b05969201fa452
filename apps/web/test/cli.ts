// The built command line, which writes the app and gives the answers that it must match.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll } from "vitest";

const MAIN = fileURLToPath(new URL("../../cli/dist/main.js", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "spotkick-"));
cpSync(new URL("../../docs/public/examples", import.meta.url), folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export const cli = (...args) =>
  execFileSync(process.execPath, [MAIN, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" });

export const json = (...args) => JSON.parse(cli(...args, "--format", "json"));

/** The path of a file in the folder, which is written first if it is given content. */
export function file(name, content) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function writeApp() {
  cli("app", "--out", "spotkick.html");
  return pathToFileURL(file("spotkick.html")).href;
}
