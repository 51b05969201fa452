import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, parse, resolve } from "node:path";
import { nameKey, type Plugin } from "@spotkick/core";
import { defineModel } from "@spotkick/notation";
import { statOf } from "../files.ts";
import type { PluginSource } from "./load.ts";

export const isModelFile = (path: string) => /\.model$/i.test(path);

/** The id of the model in a file or folder of this name. */
export const idOf = (name: string) =>
  nameKey(name)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** The path of the file or folder with this name, or else of the installed package. */
function pathOf({ specifier, folder }: PluginSource): string {
  const here = resolve(folder, specifier);
  if (existsSync(here) || specifier.startsWith(".")) return here;
  const installs = createRequire(resolve(folder, "package.json")).resolve.paths(specifier) ?? [];
  return installs.map((modules) => resolve(modules, specifier)).find(existsSync) ?? here;
}

function manifestIn(folder: string): Record<string, string | undefined> {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** `npm init` names an index.js whether or not there is one, so the script has to exist. */
function hasScript(folder: string): boolean {
  const { main = "", exports = "" } = manifestIn(folder);
  const scripts = [main, `${main}.js`, "index.js", "index.mjs", "index.ts"];
  return (
    /\.[cm]?[jt]s"/.test(JSON.stringify(exports)) ||
    scripts.some((name) => /\.[cm]?[jt]s$/.test(name) && existsSync(join(folder, name)))
  );
}

/** The `.model` files of a plugin that has no code: one file, or those of a folder or package. */
export function modelFilesOf(source: PluginSource): string[] {
  const path = pathOf(source);
  if (!statOf(path)?.isDirectory()) return isModelFile(path) ? [path] : [];
  if (hasScript(path)) return [];
  return [path, join(path, "models")]
    .filter((folder) => statOf(folder)?.isDirectory())
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter(isModelFile)
    .sort();
}

/** The plugins loaded so far, by path, so that a plugin which is named twice is loaded once. */
const loaded = new Map<string, Plugin>();

export function loadEquations(source: PluginSource): Plugin {
  const path = pathOf(source);
  if (!existsSync(path)) throw new Error("there is no such file");
  if (!loaded.has(path)) {
    const models = modelFilesOf(source).map((file) =>
      defineModel({
        id: idOf(parse(file).name),
        title: basename(file),
        model: readFileSync(file, "utf8"),
      }),
    );
    const { name = basename(path), version = "1.0.0" } = manifestIn(path);
    loaded.set(path, { name, version, apiVersion: 1, models });
  }
  return loaded.get(path)!;
}

/** Keeps the plugins that are scripts, not `.model` files. Scripts get a time limit and their own copy of the data. */
export const scriptPlugins = (plugins: readonly Plugin[]) =>
  plugins.filter((plugin) => ![...loaded.values()].includes(plugin));
