import { Console } from "node:console";
import { messageOf, type Plugin, SpotkickError } from "@spotkick/core";
import { loadEquations, modelFilesOf } from "./equations.ts";
import { importFrom } from "./import.ts";

/** A plugin as the user named it, and the folder from which that name is resolved. */
export interface PluginSource {
  specifier: string;
  folder: string;
}

export async function loadPlugin({ specifier, folder }: PluginSource): Promise<Plugin> {
  // Standard output is for results, which a plugin's console.log would corrupt.
  globalThis.console = new Console(process.stderr);
  try {
    if (modelFilesOf({ specifier, folder }).length > 0) return loadEquations({ specifier, folder });
    const plugin = (await importFrom(specifier, folder)).default;
    if (typeof plugin !== "object" || plugin === null)
      throw new Error(
        "the script must export the plugin, as in export default { name, version, apiVersion: 1, models }",
      );
    return plugin as Plugin;
  } catch (error) {
    throw new SpotkickError(
      "plugin",
      `Plugin ${specifier} cannot be loaded: ${messageOf(error).replace(/\.$/, "")}.`,
    );
  }
}
