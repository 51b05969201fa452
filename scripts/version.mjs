// Applies the pending changesets. The CLI bundles the other packages as dev dependencies, which
// changesets does not follow, so a release of any of them needs a changeset for the CLI too.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function plannedReleases() {
  const folder = mkdtempSync(join(tmpdir(), "spotkick-"));
  const plan = relative(".", join(folder, "plan.json"));
  execSync(`changeset status --output "${plan}"`, { stdio: "inherit" });
  const { releases } = readJson(plan);
  rmSync(folder, { recursive: true });
  return releases.filter(({ type }) => type !== "none");
}

const { name: cli, devDependencies } = readJson("apps/cli/package.json");
const bundled = plannedReleases().filter(({ name }) => name in devDependencies);
if (bundled.length > 0) {
  const list = bundled.map(({ name, newVersion }) => `${name} ${newVersion}`).join(", ");
  writeFileSync(".changeset/bundled.md", `---\n"${cli}": patch\n---\n\nBundle ${list}.\n`);
}
execSync("changeset version", { stdio: "inherit" });
