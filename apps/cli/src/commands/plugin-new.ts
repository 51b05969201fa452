import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, SpotkickError } from "@spotkick/core";
import { shellWord } from "../output/shell-word.ts";
import { print } from "../output/write.ts";
import { idOf, isModelFile } from "../plugins/equations.ts";
import {
  equationsTemplate,
  isWorkspace,
  type Scaffold,
  standaloneScaffold,
  workspaceScaffold,
} from "../plugins/scaffold.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { pluginNew as command } from "../program/plugins.ts";
import type { Run } from "../program/spec.ts";

function idFor(folder: string, taken: readonly string[]): string {
  const name = idOf(basename(folder).replace(/\.model$/i, ""));
  const id = isModelFile(folder) ? name : name.replace(/^(spotkick-)?(models-)?/, "");
  if (id === "" || taken.includes(id)) {
    throw new SpotkickError(
      "usage",
      id
        ? `The name becomes the model's id, but the id "${id}" is already taken. Choose another name.`
        : "The name becomes the model's id, so it needs a letter from a to z or a digit. Choose a name such as my-model.",
    );
  }
  return id;
}

/** Writes all of the files or none. They are all new, so removing them undoes a failed write. */
function writeAll(folder: string, files: Scaffold): void {
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  } catch (error) {
    const written = Object.keys(files).map((path) => join(folder, path.split("/")[0]!));
    for (const path of written.filter(existsSync)) rmSync(path, { recursive: true, force: true });
    throw new SpotkickError("output", `Cannot write the plugin: ${messageOf(error)}.`);
  }
}

function scaffoldFor(id: string, path: string, inCode: boolean): Scaffold {
  if (isModelFile(path) && inCode)
    throw new SpotkickError(
      "usage",
      "--code creates a folder, not a .model file. Remove .model from the name, or leave out --code.",
    );
  if (isModelFile(path)) return { [basename(path)]: equationsTemplate() };
  if (isWorkspace(path)) return workspaceScaffold(id, path, inCode);
  return inCode ? standaloneScaffold(id) : { [`${id}.model`]: equationsTemplate() };
}

export const run: Run<FlagsOf<typeof command>> = async (
  [typed = ""],
  { code = false },
  { runner },
) => {
  const folder = resolve(typed);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new SpotkickError("usage", `${typed} already exists. Name a new or empty folder.`);
  }
  const id = idFor(
    folder,
    runner.models.map(({ model }) => model.id),
  );
  const files = scaffoldFor(id, folder, code);
  writeAll(isModelFile(folder) ? dirname(folder) : folder, files);

  const path = shellWord(typed);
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
