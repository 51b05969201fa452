import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startRegistry } from "./registry.ts";
import { newFolder, ROOT, readJson, repositoryOf, shell } from "./workspace.ts";

function project(packages, env = {}) {
  const folder = newFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const names = packages.map((name) => `"${name}"`).join(" ");
  shell(`npm install --no-audit --no-fund ${names}`, folder, env);
  return folder;
}

const spotkick = (args, folder) =>
  JSON.parse(shell(`npx --no spotkick ${args} --format json`, folder));

describe.runIf(process.env.CI)("released to a local registry", () => {
  let registry: Awaited<ReturnType<typeof startRegistry>>;
  let release = "";
  let folder = "";
  afterAll(() => registry?.stop());

  // The steps of the release workflow, on a copy of the repository.
  beforeAll(async () => {
    registry = await startRegistry();
    release = repositoryOf();
    const pnpm = (args) =>
      shell(`npx --yes ${readJson(ROOT, "package.json").packageManager} ${args}`, release);
    pnpm("install --frozen-lockfile --prefer-offline");
    pnpm("run release:version");
    pnpm("install --frozen-lockfile --prefer-offline");
    pnpm("run lint");
    shell("git add -A && git commit -qm version --allow-empty", release);
    shell(
      `npx --yes ${readJson(ROOT, "package.json").packageManager} run release:publish`,
      release,
      registry.env,
    );
    const published = readdirSync(join(ROOT, "packages")).map((name) => `@spotkick/${name}`);
    folder = project(["spotkick", ...published], registry.env);
  }, 600_000);

  test("the CLI has its new version, and writes the app", () => {
    const { version } = readJson(release, "apps/cli/package.json");
    expect(shell("npx --no -- spotkick --version", folder).trim()).toBe(version);
    shell("npx --no spotkick app --out app.html", folder);
    expect(readFileSync(join(folder, "app.html"), "utf8")).toMatch(/^<!doctype html>/i);
  });

  test("every library loads", () => {
    const imports = readdirSync(join(ROOT, "packages")).map(
      (name) => `await import("@spotkick/${name}")`,
    );
    writeFileSync(
      join(folder, "load.js"),
      `console.log([${imports}].every((all) => Object.keys(all).length > 0));`,
    );
    expect(shell("node load.js", folder).trim()).toBe("true");
  });

  test("a published package of .model files is a plugin", () => {
    const plugin = newFolder();
    writeFileSync(join(plugin, "package.json"), '{ "name": "spotkick-trial", "version": "1.0.0" }');
    writeFileSync(
      join(plugin, "trial.model"),
      "goal ~ bernoulli(logistic(level))\nlevel ~ normal(0, 1.5)\n",
    );
    shell("npm publish", plugin, registry.env);
    shell("npm install --no-audit --no-fund spotkick-trial", folder, registry.env);
    expect(spotkick("rank bundled:wyscout --plugin spotkick-trial --top 1", folder).model).toBe(
      "trial",
    );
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
    expect(stderr).toContain(
      "model hb is left out: the plugin @spotkick/models-hb already uses that id",
    );
  });
});

test.runIf(process.env.CI)(
  "from a git URL, the CLI ranks and writes the app",
  { timeout: 600_000 },
  () => {
    const folder = project([`git+${pathToFileURL(repositoryOf())}`]);
    expect(spotkick("rank", folder).players).toHaveLength(85);
    shell("npx --no spotkick app --out app.html", folder);
    expect(readFileSync(join(folder, "app.html"), "utf8")).toMatch(/^<!doctype html>/i);
  },
);
