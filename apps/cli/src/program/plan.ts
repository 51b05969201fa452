import { FILES, FORMAT, MODEL, NEW, PLOT, SESSION, TRAINING } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import { PLAYED_UNDER, pressureFlag } from "./shootouts.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const plan = {
  name: "plan",
  arguments: FILES,
  summary: "Plan a tie: the order, the substitutions, the toss and a sheet with live odds",
  flags: [
    { syntax: "--squad <file>", description: "our squad (default: an example)", reads: true },
    {
      syntax: "--opponent <file>",
      description: "their squad (default: an unknown side)",
      reads: true,
    },
    {
      syntax: "--out <file.html>",
      description: "write the match sheet: one A4 page, and live odds on a phone",
      writes: "match sheet",
    },
    { syntax: "--name <team>", description: "what to call our team (default: Us)" },
    { syntax: "--opponent-name <team>", description: "what to call theirs (default: Them)" },
    pressureFlag("none; slot cannot be used"),
    {
      syntax: "--first <side>",
      description: "who kicks first: us, them, or toss for either with equal chance",
      value: { type: "string", choices: ["us", "them", "toss"], default: "toss" },
    },
    {
      syntax: "--opponent-order <order>",
      description: "likely (most match kicks first), best, or listed (as their file's rows stand)",
      value: { type: "string", choices: ["likely", "best", "listed"], default: "likely" },
    },
    {
      syntax: "--divisions <us,them>",
      description: "each side's division, as in 1,2, where 1 is the top flight",
      value: { type: "numbers", length: 2 },
    },
    {
      syntax: "--players <us,them>",
      description: "how many each side has, as in 11,10 (default: as many as the longer list)",
      value: { type: "numbers", length: 2 },
    },
    NEW,
    {
      syntax: "--newcomer-rate <rate>",
      description: "the mean rate of a player with no record (default: the model's)",
      value: { type: "number" },
    },
    {
      syntax: "--typical <rate>",
      description: "a typical taker on the scale of the squads' own rates (default: 0.75)",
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
  examples: [
    "plan --out sheet.html",
    "plan kicks.csv --squad squad.csv --opponent opponent.csv --divisions 2,1",
  ],
  load: (): CommandCode => import("../commands/plan.ts"),
} as const satisfies CommandSpec;
