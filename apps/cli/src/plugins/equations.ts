import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { nameKey, type Plugin } from "@spotkick/core";
import { defineModel } from "@spotkick/notation";
import type { PluginSource } from "./load.ts";

export const isModelFile = (path: string) => /\.model$/i.test(path);

/** The id of the model in a file or folder of this name. */
export const idOf = (name: string) =>
  nameKey(name)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** The `.model` files of a plugin that has no code: one file, or those of a folder. */
export function modelFilesOf({ specifier, folder }: PluginSource): string[] {
  const path = resolve(folder, specifier);
  if (!existsSync(path) || !statSync(path).isDirectory()) return isModelFile(path) ? [path] : [];
  const names = readdirSync(path).sort();
  if (names.some((name) => /^(package\.json|index\.(m?js|ts))$/.test(name))) return [];
  return names.filter(isModelFile).map((name) => join(path, name));
}

/** Like a module, a plugin that is named twice is loaded once. */
const loaded = new Map<string, Plugin>();

export function loadEquations(source: PluginSource): Plugin {
  const path = resolve(source.folder, source.specifier);
  if (!existsSync(path)) throw new Error("there is no such file");
  if (!loaded.has(path)) {
    const models = modelFilesOf(source).map((file) =>
      defineModel({
        id: idOf(parse(file).name),
        title: basename(file),
        model: readFileSync(file, "utf8"),
      }),
    );
    loaded.set(path, { name: basename(path), version: "1.0.0", apiVersion: 1, models });
  }
  return loaded.get(path)!;
}

/** Those that are the user's code, and so get a time limit and a copy of the data. */
export const withCode = (plugins: readonly Plugin[]) =>
  plugins.filter((plugin) => ![...loaded.values()].includes(plugin));
