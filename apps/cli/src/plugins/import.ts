import { existsSync, readFileSync, statSync } from "node:fs";
import Module from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const HOOKS = new URL("hooks.js", import.meta.url).href;

let hooked: Promise<void> | undefined;

/** Node 20 has only `register`, which later versions deprecate for `registerHooks`. */
async function installHooks(): Promise<void> {
  const { registerHooks } = Module as { registerHooks?(hooks: object): void };
  if (registerHooks) registerHooks(await import(HOOKS));
  else Module.register(HOOKS);
}

function packageUrl(name: string, folder: string, condition?: string): string {
  const from = pathToFileURL(join(resolve(folder), "package.json")).href;
  return `spotkick-plugin:?${new URLSearchParams({ name, from, ...(condition && { condition }) })}`;
}

function entryOfFolder(folder: string): string {
  const manifest = join(folder, "package.json");
  const { name, exports, main } = existsSync(manifest)
    ? JSON.parse(readFileSync(manifest, "utf8"))
    : ({} as Record<string, undefined>);
  if (name && exports) return packageUrl(name, folder, "spotkick-source");
  const entry = [main, "index.js", "index.mjs", "index.ts"].find(
    (file) => file && existsSync(join(folder, file)),
  );
  if (!entry)
    throw new Error(
      'the folder needs a .model file, an index.js, or a package.json whose "main" or "exports" names a script',
    );
  return pathToFileURL(join(folder, entry)).href;
}

/** Imports a file, a folder or an installed package, as seen from the user's folder. */
export async function importFrom(
  specifier: string,
  folder: string,
): Promise<Record<string, unknown>> {
  hooked ??= installHooks();
  await hooked;
  const path = resolve(folder, specifier);
  if (existsSync(path))
    return import(statSync(path).isDirectory() ? entryOfFolder(path) : pathToFileURL(path).href);
  if (specifier.startsWith(".") || isAbsolute(specifier) || /\.m?[jt]s$/.test(specifier))
    throw new Error("there is no such file or folder");
  return import(packageUrl(specifier, folder));
}
