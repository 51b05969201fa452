import { FORMAT, LEVEL, MODEL, NEW, SESSION, TRAINING } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const scout = {
  name: "scout",
  arguments: {
    syntax: "[files...]",
    description:
      "files with one row per kick, or a fit saved from such files (default: built-in Wyscout data)",
  },
  summary: "Show players' form, and where they shoot or dive",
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
      description: "scout every player in this squad file",
      reads: true,
    },
    NEW,
    {
      syntax: "--out <file.html>",
      description: "write a report with a page for each player",
      writes: "report",
    },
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
