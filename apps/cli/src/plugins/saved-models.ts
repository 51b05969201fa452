// A saved fit of a .model file holds the model's equations, so it can be opened without that file.
import { readFileSync } from "node:fs";
import { type FitRecord, isSavedFit, type Plugin, SpotkickError } from "@spotkick/core";
import { type Definition, defineModel, type State } from "@spotkick/notation";
import { openingOf } from "../files.ts";
import { isModelFile } from "./equations.ts";

/** What it takes to rebuild a saved fit's plugin. It is plain data, so that it can be sent to a worker. */
export interface SavedModel {
  plugin: FitRecord["plugin"];
  definition: Definition;
}

export function savedPlugin({ plugin, definition }: SavedModel): Plugin {
  return { ...plugin, apiVersion: 1, models: [defineModel(definition)] };
}

function modelIn(path: string): SavedModel | undefined {
  try {
    const { model: id, plugin, state }: FitRecord = JSON.parse(readFileSync(path, "utf8")).fit;
    const { text, title } = (state as State).equations;
    // A script that uses equations may fit them in its own way, so only the script can stand for it.
    if (!isModelFile(title)) return undefined;
    const saved = { plugin, definition: { id, title, model: text } };
    savedPlugin(saved);
    return saved;
  } catch {
    // The fit holds no equations, or is damaged. Opening it will say what is wrong.
    return undefined;
  }
}

/** The models of the saved fits among these paths, except those that a loaded plugin already provides. */
export function modelsInSavedFits(paths: string[], loaded: readonly Plugin[]): SavedModel[] {
  const known = new Set(loaded.flatMap(({ models }) => models?.map?.((model) => model?.id) ?? []));
  const found = new Map<string, SavedModel>();
  for (const path of paths) {
    const opening = openingOf(path);
    const id = isSavedFit(opening) && /"model":\s*"([^"]*)"/.exec(opening)?.[1];
    const saved = id && !known.has(id) && modelIn(path);
    if (!saved) continue;
    if (found.has(id) && found.get(id)!.definition.model !== saved.definition.model) {
      throw new SpotkickError(
        "usage",
        `${path} and an earlier saved fit hold different models that are both called ${id}. Load the one that you want with --plugin.`,
      );
    }
    found.set(id, saved);
  }
  return [...found.values()];
}
