import { Worker } from "node:worker_threads";
import { messageOf, type Plugin } from "@spotkick/core";
import { reportEarlyExit } from "../output/exit.ts";
import { modelFilesOf, scriptPlugins } from "./equations.ts";
import { loadPlugin, type PluginSource } from "./load.ts";

/** Loads a plugin in a thread that can be stopped, and says what went wrong, if anything did. */
async function tryLoading(source: PluginSource, seconds: number): Promise<string | undefined> {
  const failure = (cause: string) => `Plugin ${source.specifier} cannot be loaded: ${cause}.`;
  try {
    if (modelFilesOf(source).length > 0) return loadPlugin(source).then(() => undefined, messageOf);
  } catch (error) {
    return failure(messageOf(error));
  }
  const worker = new Worker(new URL("thread.js", import.meta.url), {
    workerData: { source },
    stdout: true,
    stderr: true,
  });
  const outcome = await new Promise<string | undefined>((settle) => {
    setTimeout(
      () =>
        settle(
          failure(
            `it was still loading after ${seconds} seconds. If it is slow and not stuck, raise --timeout`,
          ),
        ),
      seconds * 1000,
    ).unref();
    worker.on("message", settle);
    worker.on("error", (error) => settle(failure(messageOf(error))));
    worker.on("exit", () =>
      settle(failure("its script exited while loading. Check that it does not call process.exit")),
    );
  });
  void worker.terminate();
  return outcome;
}

export interface OutsidePlugins {
  plugins: Plugin[];
  /** The plugins that are scripts, not `.model` files. */
  code: Plugin[];
  /** Where each loaded plugin came from. */
  sources: PluginSource[];
  problems: string[];
  /** For each source that was asked for, its plugin, or undefined if it failed to load. */
  bySource: (Plugin | undefined)[];
}

/** Loads the user's plugins. One that fails or hangs is left out, and named in `problems`. */
export async function loadOutsidePlugins(
  sources: readonly PluginSource[],
  seconds: number,
): Promise<OutsidePlugins> {
  const loaded: OutsidePlugins = { plugins: [], code: [], sources: [], problems: [], bySource: [] };
  const faults = await Promise.all(sources.map((source) => tryLoading(source, seconds)));
  for (const [index, source] of sources.entries()) {
    const fault = faults[index];
    const plugin = fault === undefined ? await loadPlugin(source) : undefined;
    if (fault !== undefined) loaded.problems.push(fault);
    loaded.bySource.push(plugin);
    // The config and a flag may name the same plugin.
    if (!plugin || loaded.plugins.includes(plugin)) continue;
    loaded.plugins.push(plugin);
    loaded.sources.push(source);
  }
  if (loaded.sources.length > 0) reportEarlyExit(loaded.sources.map(({ specifier }) => specifier));
  return { ...loaded, code: scriptPlugins(loaded.plugins) };
}
