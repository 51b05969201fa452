import { FORMATS } from "../output/result.ts";
import { CONFIG } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const importFiles = {
  name: "import",
  arguments: {
    syntax: "[files...]",
    description: "files, folders, or - for standard input (default: built-in Bundesliga data)",
  },
  summary: "Turn your files into one clean table",
  flags: [
    { syntax: "--out <file>", description: "write the table to this file", writes: "table" },
    {
      syntax: "--format <format>",
      description: `write as ${FORMATS.join(", ")} (default: csv, unless the --out file ends in .json or .md)`,
      value: { type: "string", choices: FORMATS },
    },
    { syntax: "--totals", description: "write one row per taker, with their totals" },
    { syntax: "--keepers", description: "write one row per keeper, with their totals" },
    {
      syntax: "--suggest-aliases",
      description:
        "list spellings that may be the same player, and names that two players may share. Check the list, then pass it to --aliases",
    },
    { syntax: "--explain", description: "show how each column was understood, and why" },
    ...INPUT,
    CONFIG,
  ],
  examples: [
    "import bundled:tier2",
    "import export.xlsx --sheet Penalties --out kicks.csv",
    "import log.csv --column taker=Who --where season=2024 --totals",
    "import open-data/data --out statsbomb.csv",
  ],
  load: (): CommandCode => import("../commands/import.ts"),
} as const satisfies CommandSpec;
