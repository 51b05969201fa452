import { resolve, sep } from "node:path";
import type { Source } from "@spotkick/data";
import type { Config } from "../plugins/config.ts";

/** Whether a path ends as a pattern does, in which `*` stands for any part of a name. */
function matches(pattern: string, path: string): boolean {
  const parts = pattern
    .replace(/^\.\//, "")
    .split("*")
    .map((part) => part.replace(/[^\w/]/g, "\\$&"));
  return new RegExp(`(?:^|/)${parts.join("[^/]*")}$`, "i").test(resolve(path).replaceAll(sep, "/"));
}

/** A file with the first reading that the config holds for its name. The bundled tables need none. */
export function withReading(source: Source, { readings = {} }: Config): Source {
  const found = Object.entries(readings).find(([pattern]) => matches(pattern, source.name));
  return found && !("text" in source) ? { ...source, reading: found[1] } : source;
}
