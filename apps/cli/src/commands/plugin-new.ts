import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, nameKey, SpotkickError } from "@spotkick/core";
import { print } from "../output/write.ts";
import {
  isWorkspace,
  type Scaffold,
  standaloneScaffold,
  workspaceScaffold,
} from "../plugins/scaffold.ts";
import type { Run } from "../program/spec.ts";

function idFor(folder: string, taken: readonly string[]): string {
  const id = nameKey(basename(folder))
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .replace(/^(spotkick-)?(models-)?/, "");
  if (id === "" || taken.includes(id)) {
    throw new SpotkickError(
      "usage",
      `The folder's name becomes the model's id, and "${id}" is ${id ? "taken" : "not one"}. Choose another name.`,
    );
  }
  return id;
}

/** The folder is new or empty, so that a failure can be undone by clearing it. */
function writeAll(folder: string, files: Scaffold): void {
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  } catch (error) {
    for (const name of existsSync(folder) ? readdirSync(folder) : [])
      rmSync(join(folder, name), { recursive: true });
    throw new SpotkickError("output", `Cannot write the plugin: ${messageOf(error)}.`);
  }
}

export const run: Run<object> = async ([typed = ""], _, { runner }) => {
  const folder = resolve(typed);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new SpotkickError("usage", `${typed} already exists. Name a new or empty folder.`);
  }
  const id = idFor(
    folder,
    runner.models.map(({ model }) => model.id),
  );
  const workspace = isWorkspace(folder);
  const files = workspace ? workspaceScaffold(id, folder) : standaloneScaffold(id);
  writeAll(folder, files);

  const path = /^[\w./-]+$/.test(typed) ? typed : JSON.stringify(typed);
  const steps = [
    `spotkick plugin check ${path}`,
    `spotkick compare --plugin ${path}`,
    `spotkick rank --plugin ${path} --model ${id}`,
  ];
  await print(
    `Made the model ${id} in ${path}: ${Object.keys(files).join(", ")}. Next:\n\n  ${steps.join("\n  ")}\n`,
  );
  return undefined;
};
