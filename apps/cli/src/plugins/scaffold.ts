import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import core from "@spotkick/core/package.json" with { type: "json" };
import example from "@spotkick/models-eb/package.json" with { type: "json" };
import { stripTypes } from "./strip-types.ts";

/** A new plugin's files, by their paths in its folder. */
export type Scaffold = Record<string, string>;

const template = (name: string) =>
  readFileSync(new URL(`templates/${name}`, import.meta.url), "utf8");

const asJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

const modelSource = (id: string, name: string) =>
  template("model.ts").replace("my-model", id).replace("my-package", name);

export const equationsTemplate = () => template("model.model");

const definitionSource = (id: string, name: string) =>
  template("defined.ts")
    .replace("my-model", id)
    .replace("my-package", name)
    .replace("my-equations", equationsTemplate().trim());

/** Whether a folder is one of the `packages/*` of a pnpm workspace. */
export function isWorkspace(folder: string): boolean {
  return (
    basename(dirname(folder)) === "packages" &&
    existsSync(join(folder, "../../pnpm-workspace.yaml"))
  );
}

/** The files of a plugin in plain JavaScript. It imports nothing, so it runs with nothing installed. */
export function standaloneScaffold(id: string): Scaffold {
  const name = `spotkick-${id}`;
  return {
    "package.json": asJson({
      name,
      version: "1.0.0",
      type: "module",
      exports: "./index.js",
      files: ["index.js"],
      keywords: ["spotkick-plugin"],
      scripts: { test: "node --test", check: "spotkick plugin check ." },
      peerDependencies: { [core.name]: `^${core.version}` },
      peerDependenciesMeta: { [core.name]: { optional: true } },
    }),
    "index.js": stripTypes(modelSource(id, name))
      .replace(/\n{3,}/g, "\n\n")
      .trimStart(),
    "index.test.js": template("folder-test.js"),
  };
}

/** A TypeScript workspace, set up as the bundled models are. */
export function workspaceScaffold(id: string, folder: string, inCode: boolean): Scaffold {
  const name = `@spotkick/${basename(folder).toLowerCase()}`;
  return {
    "package.json": asJson({
      ...example,
      name,
      version: "1.0.0",
      description: `The ${id} model for spotkick`,
      ...(!inCode && { dependencies: { "@spotkick/notation": "workspace:^" } }),
    }),
    "tsconfig.json": '{ "extends": "../../tsconfig.base.json" }\n',
    "src/index.ts": (inCode ? modelSource : definitionSource)(id, name),
    "test/conformance.test.ts": template("workspace-test.ts"),
  };
}
