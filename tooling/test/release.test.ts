import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readJson, repositoryOf, shell } from "./workspace.ts";

const FOLDERS = [
  "apps/cli",
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`),
];

/** Applies one changeset in a copy, and says which part of each version moved. */
function release(name, type) {
  const copy = repositoryOf(
    /^(\.changeset\/config|scripts\/|pnpm-workspace|\.gitignore)|(^|\/)package\.json$/,
  );
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  writeFileSync(join(copy, ".changeset/trial.md"), `---\n"${name}": ${type}\n---\n\nA trial.\n`);
  shell("node scripts/version.mjs", copy);
  const bumps = FOLDERS.map((folder) => {
    const [before, after] = [ROOT, copy].map((root) =>
      readJson(root, folder, "package.json").version.split("."),
    );
    return [folder, ["major", "minor", "patch"].find((_, part) => before[part] !== after[part])];
  });
  return { copy, bumps: Object.fromEntries(bumps.filter(([, bump]) => bump)) };
}

test("a model's release bumps no other model, and reaches the CLI that bundles it", () => {
  const { copy, bumps } = release("@spotkick/models-eb", "minor");
  expect(bumps).toEqual({ "packages/models-eb": "minor", "apps/cli": "patch" });
  expect(readFileSync(join(copy, "packages/models-eb/CHANGELOG.md"), "utf8")).toContain("A trial.");
});

test("a minor release of core forces no other package's", () => {
  expect(release("@spotkick/core", "minor").bumps).toEqual({
    "packages/core": "minor",
    "apps/cli": "patch",
  });
});

test("a release from GitHub names its repository in every published package", () => {
  const copy = repositoryOf(/^scripts\/|(^|\/)package\.json$/);
  const env = { GITHUB_SERVER_URL: "https://github.com", GITHUB_REPOSITORY: "example/spotkick" };
  execFileSync(process.execPath, ["scripts/repository.mjs"], {
    cwd: copy,
    env: { ...process.env, ...env },
  });
  for (const directory of FOLDERS) {
    expect(readJson(copy, directory, "package.json").repository).toEqual({
      type: "git",
      url: "git+https://github.com/example/spotkick.git",
      directory,
    });
  }
});
