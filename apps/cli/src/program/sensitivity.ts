import { FILES, FORMAT, MODEL, SESSION } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const sensitivity = {
  name: "sensitivity",
  arguments: FILES,
  summary: "Show how much the answers depend on the priors",
  flags: [
    {
      syntax: "--top <n>",
      description: "how many of the most affected takers to show",
      value: { type: "integer", min: 1, default: 10 },
    },
    FORMAT,
    ...MODEL,
    ...INPUT,
    ...SESSION,
  ],
  examples: ["sensitivity", 'sensitivity kicks.csv --formula "goal ~ (1|taker) + (1|keeper)"'],
  load: (): CommandCode => import("../commands/sensitivity.ts"),
} as const satisfies CommandSpec;
