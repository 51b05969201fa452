// Node's module hooks, so that a plugin runs with no install and no build.
import { readFileSync } from "node:fs";
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { stripTypes } from "./strip-types.ts";

/** The CLI's own copies of these packages, which a plugin gets if it has not installed them. */
const PROVIDED: Record<string, string> = {
  "@spotkick/core": "provided/core.js",
  "@spotkick/core/math": "provided/math.js",
  "@spotkick/core/testing": "provided/testing.js",
  "@spotkick/notation": "provided/notation.js",
};

export const resolve: ResolveHook = (specifier, context, next) => {
  if (specifier.startsWith("spotkick-plugin:")) {
    const query = new URL(specifier).searchParams;
    // The extra condition runs a workspace plugin from its TypeScript source, so that it needs no build.
    const conditions = [...context.conditions, ...query.getAll("condition")];
    return next(query.get("name")!, { ...context, conditions, parentURL: query.get("from")! });
  }
  if (!Object.hasOwn(PROVIDED, specifier)) return next(specifier, context);
  const provided = { url: new URL(PROVIDED[specifier]!, import.meta.url).href, shortCircuit: true };
  // Hooks are asynchronous under `register`, and synchronous under `registerHooks`.
  try {
    const installed = next(specifier, context);
    return installed instanceof Promise ? installed.catch(() => provided) : installed;
  } catch {
    return provided;
  }
};

export const load: LoadHook = (url, context, next) => {
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const source = stripTypes(readFileSync(fileURLToPath(url), "utf8"));
  return { format: "module", source, shortCircuit: true };
};
