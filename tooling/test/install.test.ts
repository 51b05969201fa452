import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { newFolder, ROOT, readJson, repositoryOf, shell } from "./workspace.ts";

function project(...packages) {
  const folder = newFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  shell(
    `npm install --no-audit --no-fund --prefer-offline ${packages.map((name) => `"${name}"`).join(" ")}`,
    folder,
  );
  return folder;
}

const spotkick = (args, folder) =>
  JSON.parse(shell(`npx --no spotkick ${args} --format json`, folder));

describe.runIf(process.env.CI)("from packed tarballs", () => {
  let folder = "";
  beforeAll(() => {
    const packs = newFolder();
    const pnpm = `npx --yes ${readJson(ROOT, "package.json").packageManager}`;
    shell(
      `${pnpm} --filter "./packages/*" --filter spotkick pack --pack-destination "${packs}"`,
      ROOT,
    );
    folder = project(...readdirSync(packs).map((name) => join(packs, name)));
  });

  test("the libraries give the CLI's ranking", () => {
    writeFileSync(
      join(folder, "rank.js"),
      `import { createRunner, rankPlayers } from "@spotkick/core";
      import { bundledTable } from "@spotkick/data";
      import { hbPlugin } from "@spotkick/models-hb";
      import "@spotkick/report";
      console.log(JSON.stringify(rankPlayers(await createRunner([hbPlugin]).fit("hb-informed", bundledTable()))));`,
    );
    expect(JSON.parse(shell("node rank.js", folder))).toEqual(spotkick("rank", folder).players);
  });

  test("the CLI carries the licences of what it bundles", () => {
    const notices = readFileSync(
      join(folder, "node_modules/spotkick/dist/THIRD-PARTY-NOTICES"),
      "utf8",
    );
    for (const name of [
      "commander",
      "jstat",
      "seedrandom",
      "papaparse",
      "@observablehq/plot",
      "sucrase",
    ]) {
      expect(notices).toMatch(new RegExp(`^${name} [^]{0,2000}?(Permission|permission)`, "m"));
    }
  });

  test("a new plugin is tested, checked and ranked, and drives a plan", () => {
    shell("npx --no spotkick plugin new mine --code", folder);
    expect(shell("node --test --test-reporter tap", join(folder, "mine"))).toContain("# pass 1");
    expect(spotkick("plugin check mine", folder).passed).toBe(true);
    const { models } = spotkick("compare --plugin mine --models pooled,mine", folder);
    expect(models.find(({ model }) => model === "mine")).toMatchObject({
      looic: expect.any(Number),
      logLoss: expect.any(Number),
    });
    expect(spotkick("plan --plugin mine --model mine", folder).order).toHaveLength(11);
  });

  test("a plugin is found by its package name, from the user's folder", () => {
    const { stderr } = spawnSync("npx --no spotkick models --plugin @spotkick/models-hb", {
      cwd: folder,
      shell: true,
      encoding: "utf8",
    });
    expect(stderr).toContain("model hb is left out: @spotkick/models-hb already has that id");
  });
});

test.runIf(process.env.CI)("from a git URL, the CLI ranks", { timeout: 600_000 }, () => {
  const folder = project(`git+${pathToFileURL(repositoryOf())}`);
  expect(spotkick("rank", folder).players).toHaveLength(85);
});
