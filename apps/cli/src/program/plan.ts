import { FILES, FORMAT, MODEL, NEW, PLOT, SESSION, TRAINING } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import { PLAYED_UNDER } from "./shootouts.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const plan = {
  name: "plan",
  arguments: FILES,
  summary: "Plan a shootout: who should kick, and our chance to win",
  flags: [
    {
      syntax: "--squad <file>",
      description: "our players, one per line (default: an example)",
      reads: true,
    },
    {
      syntax: "--opponent <file>",
      description: "their players (default: typical players)",
      reads: true,
    },
    {
      syntax: "--out <file.html>",
      description: "write a match sheet to print or open on a phone",
      writes: "match sheet",
    },
    { syntax: "--name <team>", description: "what to call our team (default: Us)" },
    { syntax: "--opponent-name <team>", description: "what to call their team (default: Them)" },
    {
      syntax: "--pressure <id>",
      description:
        "how pressure changes a kick: none; must-score:0.15 (the drop when a miss would lose); sartor (from Sartor's study); or fitted (estimated from your files) (default: none)",
    },
    {
      syntax: "--first <side>",
      description: "who kicks first: us, them, or toss if it is not known yet",
      value: { type: "string", choices: ["us", "them", "toss"], default: "toss" },
    },
    {
      syntax: "--opponent-order <order>",
      description: "their order of takers: likely (most penalties taken first), best, or listed",
      value: { type: "string", choices: ["likely", "best", "listed"], default: "likely" },
    },
    {
      syntax: "--divisions <us,them>",
      description: "each team's division, as in 2,1 (1 is the top)",
      value: { type: "numbers", length: 2 },
    },
    {
      syntax: "--players <us,them>",
      description: "players left on the pitch, as in 11,10",
      value: { type: "numbers", length: 2 },
    },
    NEW,
    {
      syntax: "--newcomer-rate <rate>",
      description: "scoring chance of a player with no record, as in 0.7",
      value: { type: "number" },
    },
    {
      syntax: "--typical <rate>",
      description:
        "if your squad files give scoring rates, the rate that you would give an average taker (default: 0.75)",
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
