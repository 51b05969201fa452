import { FORMAT, SESSION, TIMEOUT } from "./flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const models = {
  name: "models",
  arguments: { syntax: "[id]", description: "a model whose options to show" },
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
      "a new folder or .model file, whose name becomes the model's id; under packages/, a TypeScript workspace",
  },
  summary: "Start a model of your own, from working equations",
  flags: [
    {
      syntax: "--code",
      description: "start from fit, posterior and predict in JavaScript, with a test",
    },
  ],
  examples: ["plugin new my-model"],
  load: (): CommandCode => import("../commands/plugin-new.ts"),
} as const satisfies CommandSpec;

export const pluginCheck = {
  name: "plugin check",
  arguments: { syntax: "<path>", description: "a plugin's file, folder or package name" },
  summary: "Check that a plugin works, and exit with 1 if it does not",
  flags: [
    {
      syntax: "--calibrate",
      description: "also refit 200 leagues simulated from the model's own priors",
    },
    FORMAT,
    {
      ...TIMEOUT,
      description:
        "how long one call may take. All of a model's checks may take 4 times as long, or 40 times with --calibrate (default: 30)",
    },
  ],
  examples: ["plugin check my-model", "plugin check my-model --calibrate"],
  load: (): CommandCode => import("../commands/plugin-check.ts"),
} as const satisfies CommandSpec;
