import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { listed, messageOf, SpotkickError } from "@spotkick/core";
import type { Reading } from "@spotkick/data";

/** A `spotkick.config` file. */
export interface Config {
  /** Paths or package names. */
  plugins?: string[];
  /** Options by model id. */
  options?: Record<string, Record<string, unknown>>;
  /** How to read files, by a pattern for their names such as "log-*.csv". */
  readings?: Record<string, Reading>;
  /** The path of a file of aliases. */
  aliases?: string;
}

const NAMES = ["json", "js", "mjs", "ts"].map((extension) => `spotkick.config.${extension}`);

function findConfig(): string | undefined {
  const found = NAMES.filter((name) => existsSync(name));
  if (found.length > 1)
    throw new SpotkickError(
      "usage",
      `This folder has more than one config file: ${listed(found)}. Keep only one, or choose one with --config.`,
    );
  return found[0];
}

async function readConfig(path: string): Promise<unknown> {
  if (path.endsWith(".json")) return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  const { importFrom } = await import("./import.ts");
  return (await importFrom(resolve(path), ".")).default;
}

/** Loads the named config file, or else the one in the working folder. Its plugin paths are relative to the returned `folder`. */
export async function loadConfig(named?: string): Promise<{ config: Config; folder: string }> {
  const path = named ?? findConfig();
  if (path === undefined) return { config: {}, folder: "." };
  try {
    if (!existsSync(path)) throw new Error("there is no such file");
    const { checkConfig } = await import("./config-schema.ts");
    const [config, folder] = [checkConfig(await readConfig(path)), dirname(path)];
    config.aliases &&= resolve(folder, config.aliases);
    return { config, folder };
  } catch (error) {
    throw new SpotkickError("usage", `Cannot use ${path}: ${messageOf(error)}.`);
  }
}
