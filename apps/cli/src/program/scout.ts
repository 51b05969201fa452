import { FORMAT, LEVEL, MODEL, NEW, SESSION, TRAINING } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const scout = {
  name: "scout",
  arguments: {
    syntax: "[files...]",
    description: "files with one row per kick, or a saved fit of them; with none, bundled:wyscout",
  },
  summary: "Show players' seasons and form, and where they shoot or dive",
  flags: [
    {
      syntax: "--taker <name>",
      description: "scout this taker (default: everyone)",
      repeats: true,
    },
    { syntax: "--keeper <name>", description: "scout this keeper", repeats: true },
    { syntax: "--team <name>", description: "scout everyone who played for this team" },
    {
      syntax: "--squad <file>",
      description: "scout everyone in this list",
      reads: true,
    },
    NEW,
    { syntax: "--out <file.html>", description: "write a page for each player", writes: "report" },
    LEVEL,
    FORMAT,
    ...TRAINING,
    ...MODEL,
    ...INPUT,
    ...SESSION,
  ],
  examples: ["scout --team England --out england.html", 'scout kicks.csv --taker "H. Kane"'],
  load: (): CommandCode => import("../commands/scout.ts"),
} as const satisfies CommandSpec;
