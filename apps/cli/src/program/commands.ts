import { app } from "./app.ts";
import { backtest } from "./backtest.ts";
import { reproduceHanckArnold } from "./hanck-arnold.ts";
import { importFiles } from "./import.ts";
import { plan } from "./plan.ts";
import { models, pluginCheck, pluginNew } from "./plugins.ts";
import { scout } from "./scout.ts";
import { sensitivity } from "./sensitivity.ts";
import { fairness, record, reproduceSartor, shootout } from "./shootouts.ts";
import type { CommandSpec } from "./spec.ts";
import { compare, fit, predict, rank } from "./takers.ts";

/** Every command, in the order of the help. */
export const COMMANDS: readonly CommandSpec[] = [
  // Commands for coaches and analysts come first, then those for statisticians.
  app,
  plan,
  scout,
  rank,
  predict,
  importFiles,
  shootout,
  fairness,
  record,
  backtest,
  compare,
  fit,
  sensitivity,
  models,
  pluginNew,
  pluginCheck,
  reproduceHanckArnold,
  reproduceSartor,
];

export const GROUPS: Record<string, string> = {
  plugin: "Start a model of your own, and check it",
  reproduce: "Recompute a paper's results, and compare them with the published values",
};
