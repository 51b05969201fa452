import { reproduceHanckArnold } from "./hanck-arnold.ts";
import { models, pluginCheck, pluginNew } from "./plugins.ts";
import type { CommandSpec } from "./spec.ts";
import { compare, fit, predict, rank } from "./takers.ts";

/** Every command, in the order of the help. */
export const COMMANDS: readonly CommandSpec[] = [
  // One to a line.
  rank,
  fit,
  predict,
  compare,
  models,
  reproduceHanckArnold,
  pluginNew,
  pluginCheck,
];

export const GROUPS: Record<string, string> = {
  plugin: "Scaffold and check plugins",
  reproduce: "Compute a paper's tables and figures, beside the printed ones",
};
