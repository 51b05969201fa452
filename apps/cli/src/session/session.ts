import { availableParallelism } from "node:os";
import { createRunner, type Plugin } from "@spotkick/core";
import type { Context } from "@spotkick/workflow";
import { detail, note, warn } from "../output/notes.ts";
import { type Config, loadConfig } from "../plugins/config.ts";
import type { PluginSource } from "../plugins/load.ts";
import type { OutsidePlugins } from "../plugins/outside.ts";
import { modelsInSavedFits, savedPlugin } from "../plugins/saved-models.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { SESSION } from "../program/flags.ts";
import { BUNDLED } from "./bundled.ts";
import { createGuard, runStoppably } from "./guard.ts";
import { createWorkers } from "./workers.ts";

export type SessionFlags = FlagsOf<typeof SESSION>;

/** What every command gets besides its arguments: the runner, the config, and ways to report to the user. */
export interface Session extends Context {
  config: Config;
  /** The seconds that an outside plugin has to answer a call. */
  timeout: number;
  /** Why any plugin or model failed to load. These have already been shown as warnings. */
  problems: string[];
  /** The plugins that the command line names, with undefined for one that failed to load. */
  named: (Plugin | undefined)[];
  /** Moves the progress bar. A fraction of 1 ends it. */
  progress(label: string, fraction: number): void;
}

async function loadOutside(sources: PluginSource[], timeout: number): Promise<OutsidePlugins> {
  if (sources.length === 0) return { plugins: [], code: [], sources, problems: [], bySource: [] };
  const { loadOutsidePlugins } = await import("../plugins/outside.ts");
  return loadOutsidePlugins(sources, timeout);
}

/** Loads the config, the plugins, and the models that any saved fits among `files` need. */
export async function openSession(flags: SessionFlags, files: string[]): Promise<Session> {
  const { seed = 1, workers = Math.min(availableParallelism(), 8), timeout = 30 } = flags;
  const { config, folder } = await loadConfig(flags.config);
  const { plugins, code, sources, problems, bySource } = await loadOutside(
    [
      ...(config.plugins ?? []).map((specifier) => ({ specifier, folder })),
      ...(flags.plugin ?? []).map((specifier) => ({ specifier, folder: "." })),
    ],
    timeout,
  );
  const progress = process.stderr.isTTY
    ? (await import("../output/progress.ts")).createProgressBar()
    : () => {};
  const savedModels = modelsInSavedFits(files, [...BUNDLED, ...plugins]);
  const runner = createRunner([...BUNDLED, ...plugins, ...savedModels.map(savedPlugin)], {
    seed,
    workers: createWorkers(workers, { seed, sources, savedModels, timeout }),
    onProgress: progress,
    outside: code,
    guard: createGuard(code, timeout),
  });

  const ids = runner.models.map(({ model }) => model.id);
  const unknown = Object.keys(config.options ?? {}).filter((id) => !ids.includes(id));
  problems.push(...runner.problems);
  for (const problem of problems) warn(problem);
  for (const id of unknown)
    warn(
      `The config file sets options for "${id}", but no model has that id, so they were ignored. Run "spotkick models" to list the ids.`,
    );
  const named = bySource.slice(config.plugins?.length);
  return {
    runner,
    named,
    config,
    timeout,
    problems,
    progress,
    note,
    detail,
    warn,
    guard: runStoppably,
  };
}
