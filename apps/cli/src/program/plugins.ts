import { FORMAT, SESSION } from "./flags.ts";
import type { CommandSpec } from "./spec.ts";

export const models: CommandSpec = {
  name: "models",
  arguments: { syntax: "[id]", description: "a model whose options to show" },
  summary: "List the models, or one model's options",
  flags: [FORMAT, ...SESSION],
  examples: ["models", "models bbbr"],
  load: () => import("../commands/models.ts"),
};
