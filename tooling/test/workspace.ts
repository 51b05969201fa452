import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

const scratch = mkdtempSync(join(tmpdir(), "spotkick-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/** Runs a command as a user's shell would, with none of the settings that pnpm passes to scripts. */
export function shell(command, cwd, settings = {}) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^(npm_|pnpm_|node_path$)/i.test(key)),
  );
  env.PATH = `${join(ROOT, "node_modules/.bin")}${delimiter}${env.PATH}`;
  return execSync(command, { cwd, env: { ...env, ...settings }, encoding: "utf8", stdio: "pipe" });
}

/** A new repository of the working tree's files that match. */
export function repositoryOf(pattern = /./) {
  const folder = newFolder();
  const files = shell("git ls-files --cached --others --exclude-standard", ROOT).split("\n");
  for (const file of files.filter((name) => pattern.test(name) && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  shell(
    "git init -q -b main && git config user.name test && git config user.email test@example.com && git add -A && git commit -qm test",
    folder,
  );
  return folder;
}
