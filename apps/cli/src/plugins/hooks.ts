// Node's module hooks, so that a plugin runs with no install and no build.
import { readFileSync } from "node:fs";
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { stripTypes } from "./strip-types.ts";

/** The CLI's own copies, for a plugin that has none installed. */
const LENT: Record<string, string> = {
  "@spotkick/core": "lent/core.js",
  "@spotkick/core/math": "lent/math.js",
  "@spotkick/core/testing": "lent/testing.js",
  "@spotkick/notation": "lent/notation.js",
};

export const resolve: ResolveHook = (specifier, context, next) => {
  if (specifier.startsWith("spotkick-plugin:")) {
    const query = new URL(specifier).searchParams;
    // A plugin's folder is run from its sources, where its package names them.
    const conditions = [...context.conditions, ...query.getAll("condition")];
    return next(query.get("name")!, { ...context, conditions, parentURL: query.get("from")! });
  }
  if (!Object.hasOwn(LENT, specifier)) return next(specifier, context);
  const lent = { url: new URL(LENT[specifier]!, import.meta.url).href, shortCircuit: true };
  // Hooks are asynchronous under `register`, and synchronous under `registerHooks`.
  try {
    const installed = next(specifier, context);
    return installed instanceof Promise ? installed.catch(() => lent) : installed;
  } catch {
    return lent;
  }
};

export const load: LoadHook = (url, context, next) => {
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const source = stripTypes(readFileSync(fileURLToPath(url), "utf8"));
  return { format: "module", source, shortCircuit: true };
};
