import { resolve, sep } from "node:path";
import type { Source } from "@spotkick/data";
import type { Config } from "../plugins/config.ts";

/** Whether the end of a path matches a pattern, in which `*` stands for any part of a name. */
function matches(pattern: string, path: string): boolean {
  const parts = pattern
    .replace(/^\.\//, "")
    .split("*")
    .map((part) => part.replace(/[^\w/]/g, "\\$&"));
  return new RegExp(`(?:^|/)${parts.join("[^/]*")}$`, "i").test(resolve(path).replaceAll(sep, "/"));
}

/** Adds to a file the first of the config's `readings` whose pattern matches its name. */
export function withReading(source: Source, { readings = {} }: Config): Source {
  const found = Object.entries(readings).find(([pattern]) => matches(pattern, source.name));
  return found && !("text" in source) ? { ...source, reading: found[1] } : source;
}
