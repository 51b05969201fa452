import { execFile } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll } from "vitest";

export const DOCS = fileURLToPath(new URL("..", import.meta.url));
const CLI = join(DOCS, "../cli/dist/main.js");

const scratch = mkdtempSync(join(tmpdir(), "spotkick-docs-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The pages that people wrote, as paths from the site's folder. */
export const PAGES = [
  "index.md",
  ...["guide", "methods", "reference"].flatMap((folder) =>
    readdirSync(join(DOCS, folder)).map((file) => `${folder}/${file}`),
  ),
].filter((page) => page.endsWith(".md"));

/** A page's examples in order: each `spotkick` line of its sh blocks, and each js block. */
export function examplesIn(page) {
  const blocks = readFileSync(join(DOCS, page), "utf8").matchAll(
    /^( *)```(\w*).*\n([\s\S]*?)^\1```/gm,
  );
  return [...blocks].flatMap(([, , language, source]) => {
    if (language === "js") return [{ language, source }];
    if (language !== "sh") return [];
    return source
      .split("\n")
      .map((line) => line.trim().replace(/^npm start -s "--" /, "spotkick "))
      .filter((line) => line.startsWith("spotkick "))
      .map((line) => ({ language, source: line }));
  });
}

/** A reader's folder: the sample files, and the packages installed. */
export function newFolder() {
  const folder = mkdtempSync(join(scratch, "page-"));
  cpSync(join(DOCS, "public/examples"), folder, { recursive: true });
  symlinkSync(join(DOCS, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** Runs an example as a reader would, and gives what it printed. It rejects unless all went well. */
export async function runExample({ language, source }, folder = newFolder()) {
  const run = async (...command) => {
    const env = { ...process.env, FORCE_COLOR: undefined };
    return (await promisify(execFile)(...command, { cwd: folder, env, maxBuffer: 1e8 })).stdout;
  };
  if (language === "js") {
    writeFileSync(join(folder, "example.mjs"), source);
    return run(process.execPath, ["example.mjs"]);
  }
  // Plain words and double quotes are all that bash, PowerShell and cmd read alike.
  const [, ...words] = source.match(/"[^"]*"|\S+/g);
  return run(process.execPath, [CLI, ...words.map((word) => word.replace(/^"(.*)"$/, "$1"))]);
}
