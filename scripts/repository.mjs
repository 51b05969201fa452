// Provenance needs each package to name the repository that it is built in, which only CI knows.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const url = `git+${process.env.GITHUB_SERVER_URL}/${process.env.GITHUB_REPOSITORY}.git`;
const published = ["apps/cli", ...readdirSync("packages").map((name) => `packages/${name}`)];

for (const directory of process.env.GITHUB_REPOSITORY ? published : []) {
  const path = `${directory}/package.json`;
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  const repository = { type: "git", url, directory };
  writeFileSync(path, `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`);
}
