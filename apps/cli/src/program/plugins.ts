import { FORMAT, SESSION, TIMEOUT } from "./flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const models = {
  name: "models",
  arguments: { syntax: "[id]", description: "show the options of this model" },
  summary: "List the models, or one model's options",
  flags: [FORMAT, ...SESSION],
  examples: ["models", "models bbbr"],
  load: (): CommandCode => import("../commands/models.ts"),
} as const satisfies CommandSpec;

export const pluginNew = {
  name: "plugin new",
  arguments: {
    syntax: "<dir>",
    description:
      "the folder or .model file to create. Its name becomes the model's id. A folder under packages/ in spotkick's repository becomes a TypeScript workspace",
  },
  summary: "Start a model of your own from a working example",
  flags: [
    {
      syntax: "--code",
      description: "write the example as JavaScript with a test, instead of as equations",
    },
  ],
  examples: ["plugin new my-model"],
  load: (): CommandCode => import("../commands/plugin-new.ts"),
} as const satisfies CommandSpec;

export const pluginCheck = {
  name: "plugin check",
  arguments: { syntax: "<path>", description: "a plugin's file, folder or package name" },
  summary: "Check that a plugin works (exit code 1 if it fails)",
  flags: [
    {
      syntax: "--calibrate",
      description:
        "also run simulation-based calibration: fit 200 data sets simulated from the model's priors",
    },
    FORMAT,
    {
      ...TIMEOUT,
      description:
        "the time limit for one call to the plugin. The limit for all of a model's checks is 4 times this, or 40 times with --calibrate (default: 30)",
    },
  ],
  examples: ["plugin check my-model", "plugin check my-model --calibrate"],
  load: (): CommandCode => import("../commands/plugin-check.ts"),
} as const satisfies CommandSpec;
