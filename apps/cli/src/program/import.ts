import { FORMATS } from "../output/result.ts";
import { CONFIG } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const importFiles = {
  name: "import",
  arguments: {
    syntax: "[files...]",
    description: "files, folders, or - for standard input; with none, the bundled Bundesliga table",
  },
  summary: "Write any supported input as one clean table",
  flags: [
    { syntax: "--out <file>", description: "write to a file", writes: "table" },
    {
      syntax: "--format <format>",
      description: `${FORMATS.join(", ")} (default: by the ending of --out, else csv)`,
      value: { type: "string", choices: FORMATS },
    },
    { syntax: "--totals", description: "add the kicks up, to one row per taker" },
    { syntax: "--keepers", description: "write one row per keeper" },
    {
      syntax: "--suggest-aliases",
      description: "list names that may be one player, or several, as a table for --aliases",
    },
    { syntax: "--explain", description: "show which role each column got, and why" },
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
