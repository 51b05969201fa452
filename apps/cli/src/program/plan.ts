import { FILES, FORMAT, MODEL, NEW, PLOT, SESSION, TRAINING } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import { PLAYED_UNDER, pressureFlag } from "./shootouts.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const plan = {
  name: "plan",
  arguments: FILES,
  summary: "Plan a shootout: our order, their likely five, and a match sheet",
  flags: [
    { syntax: "--squad <file>", description: "our players (default: an example)", reads: true },
    {
      syntax: "--opponent <file>",
      description: "their players (default: an unknown side)",
      reads: true,
    },
    {
      syntax: "--out <file.html>",
      description: "write the match sheet, for paper and phone",
      writes: "match sheet",
    },
    { syntax: "--name <team>", description: "what to call our team (default: Us)" },
    { syntax: "--opponent-name <team>", description: "what to call their team (default: Them)" },
    pressureFlag("none", ""),
    {
      syntax: "--first <side>",
      description: "who kicks first: us, them, or toss if it is not known yet",
      value: { type: "string", choices: ["us", "them", "toss"], default: "toss" },
    },
    {
      syntax: "--opponent-order <order>",
      description: "likely (most match kicks first), best, or listed",
      value: { type: "string", choices: ["likely", "best", "listed"], default: "likely" },
    },
    {
      syntax: "--divisions <us,them>",
      description: "as in 2,1, where 1 is the top flight",
      value: { type: "numbers", length: 2 },
    },
    {
      syntax: "--players <us,them>",
      description: "how many are on the pitch, as in 11,10",
      value: { type: "numbers", length: 2 },
    },
    NEW,
    {
      syntax: "--newcomer-rate <rate>",
      description: "your figure for a player with no record",
      value: { type: "number" },
    },
    {
      syntax: "--typical <rate>",
      description: "what a typical taker scores, beside the rates in your lists (default: 0.75)",
      value: { type: "number" },
    },
    PLAYED_UNDER,
    FORMAT,
    PLOT,
    ...MODEL,
    ...TRAINING,
    ...INPUT,
    ...SESSION,
  ],
  examples: ["plan kicks.csv --squad us.txt --opponent them.txt --out sheet.html"],
  load: (): CommandCode => import("../commands/plan.ts"),
} as const satisfies CommandSpec;
