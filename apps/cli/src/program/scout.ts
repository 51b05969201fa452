import { FORMAT, LEVEL, MODEL, SESSION, TRAINING } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const scout = {
  name: "scout",
  arguments: {
    syntax: "[files...]",
    description:
      "kicks that say where they went, or a saved fit of them; with none, bundled:wyscout",
  },
  summary: "Where takers shoot and keepers dive, and what to do about it",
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
      description: "scout everyone in this squad list, with its feet and shirt numbers",
      reads: true,
    },
    {
      syntax: "--new <name>",
      description: "this name is a newcomer, however like another it is",
      repeats: true,
    },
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
