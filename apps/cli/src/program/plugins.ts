import { FORMAT, SESSION, TIMEOUT } from "./flags.ts";
import type { CommandSpec } from "./spec.ts";

export const models: CommandSpec = {
  name: "models",
  arguments: { syntax: "[id]", description: "a model whose options to show" },
  summary: "List the models, or one model's options",
  flags: [FORMAT, ...SESSION],
  examples: ["models", "models bbbr"],
  load: () => import("../commands/models.ts"),
};

export const pluginNew: CommandSpec = {
  name: "plugin new",
  arguments: {
    syntax: "<dir>",
    description:
      "a new folder, whose name becomes the model's id; under packages/, a TypeScript workspace",
  },
  summary: "Scaffold a small working model with a test",
  flags: [],
  examples: ["plugin new my-model"],
  load: () => import("../commands/plugin-new.ts"),
};

export const pluginCheck: CommandSpec = {
  name: "plugin check",
  arguments: { syntax: "<path>", description: "a plugin's file, folder or package name" },
  summary: "Run the conformance suite on a plugin; exits with 1 if it fails",
  flags: [FORMAT, TIMEOUT],
  examples: ["plugin check my-model"],
  load: () => import("../commands/plugin-check.ts"),
};
