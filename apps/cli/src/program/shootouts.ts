import { CONFIG, FORMAT, PLOT, SESSION } from "./flags.ts";
import { INPUT, TABLE_INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec, Flag } from "./spec.ts";

const KICK_FILES = {
  syntax: "[files...]",
  description: "kicks from real shootouts, used to estimate how pressure affects a kick (optional)",
};

const pressureFlag = (byDefault: string) =>
  ({
    syntax: "--pressure <id>",
    description: `how pressure changes a kick: none; slot:0.75,0.667 (the chances of the first and second kick in a round); must-score:0.15 (the drop when a miss would lose); sartor (from Sartor's study); or fitted (estimated from your files) (default: ${byDefault})`,
  }) as const satisfies Flag;

export const PLAYED_UNDER = {
  syntax: "--played-under <rule>",
  description:
    "the kicking order that the shootouts in your files used, such as abba (default: abab)",
} as const satisfies Flag;

export const TERMS = [
  ...(["a", "b"] as const).map(
    (team) =>
      ({
        syntax: `--${team} <rates>`,
        description: `team ${team.toUpperCase()}'s chance of scoring, or a list with each taker's chance. ${team.toUpperCase()} kicks ${team === "a" ? "first" : "second"} (default: 0.75)`,
        value: { type: "numbers" },
      }) as const,
  ),
  ...(["a", "b"] as const).map(
    (team) =>
      ({
        syntax: `--boost-${team} <x>`,
        description: `add this to team ${team.toUpperCase()}'s chance on every kick`,
        value: { type: "number" },
      }) as const,
  ),
  {
    syntax: "--rounds <n>",
    description: "rounds before sudden death",
    value: { type: "integer", default: 5 },
  },
] as const satisfies Flag[];

export const shootout = {
  name: "shootout",
  arguments: KICK_FILES,
  summary: "Give each team's chance in a shootout, from any score",
  flags: [
    ...TERMS,
    {
      syntax: "--rule <id>",
      description:
        "the kicking order: abab, abba, abba-then-abab, thue-morse, [adjusted-]catch-up, [adjusted-]behind-first, m-n:5,4, a pattern such as ABBABAAB, or a plugin's rule (default: abab)",
    },
    pressureFlag("none, or fitted with files"),
    { syntax: "--kicks <1101>", description: "the kicks so far, in order: 1 is a goal, 0 a miss" },
    {
      syntax: "--simulate <n>",
      description: "also simulate this many shootouts",
      value: { type: "integer", min: 1 },
    },
    {
      syntax: "--radius <r>",
      description:
        "say how many simulated shootouts give a margin of error this small, such as 0.001",
      value: { type: "number" },
    },
    PLAYED_UNDER,
    FORMAT,
    PLOT,
    ...INPUT,
    ...SESSION,
  ],
  examples: [
    "shootout --a 0.8 --b 0.7",
    "shootout --a 0.85,0.8,0.75,0.7,0.65 --kicks 1101",
    "shootout --rule abba --pressure sartor --simulate 1000000",
  ],
  load: (): CommandCode => import("../commands/shootout.ts"),
} as const satisfies CommandSpec;

export const fairness = {
  name: "fairness",
  arguments: KICK_FILES,
  summary: "Show how much each shootout rule favours one team",
  flags: [
    pressureFlag("sartor, or fitted with files"),
    {
      syntax: "--rule <id>",
      description:
        "a rule to compare, such as abba or ABBABAAB. Repeat the flag for more (default: every rule)",
      repeats: true,
    },
    ...TERMS,
    PLAYED_UNDER,
    FORMAT,
    PLOT,
    ...INPUT,
    ...SESSION,
  ],
  examples: ["fairness", "fairness --pressure slot:0.75,0.667", "fairness kicks.csv"],
  load: (): CommandCode => import("../commands/fairness.ts"),
} as const satisfies CommandSpec;

const COUNT = { type: "integer", min: 0, max: 100_000 } as const;

export const record = {
  name: "record",
  arguments: {
    syntax: "[files...]",
    description: "a table of shootout results (default: Uruguay's shootouts of 2000 to 2017)",
  },
  summary: "Test whether luck explains a team's shootout record",
  flags: [
    { syntax: "--team <name>", description: "count only this team's shootouts" },
    {
      syntax: "--category <name>",
      description: "count only rows with this value in the category column, such as Major",
    },
    {
      syntax: "--won <n>",
      description: "the number of shootouts won, if you have no file",
      value: COUNT,
    },
    {
      syntax: "--lost <n>",
      description: "the number of shootouts lost, if you have no file",
      value: COUNT,
    },
    {
      syntax: "--rival <rate>",
      description: "the share of kicks that opponents score (default: 0.731)",
      value: { type: "number" },
    },
    FORMAT,
    PLOT,
    ...TABLE_INPUT,
    CONFIG,
  ],
  examples: [
    "record --category Major",
    "record results.csv --team England",
    "record --won 4 --lost 8",
  ],
  load: (): CommandCode => import("../commands/record.ts"),
} as const satisfies CommandSpec;

export const reproduceSartor = {
  name: "reproduce sartor",
  summary: "Recompute Sartor's study of shootout rules",
  flags: [
    {
      syntax: "--out <file.html>",
      description: "where to write the page",
      value: { type: "string", default: "sartor.html" },
      writes: "report",
    },
    FORMAT,
    ...SESSION,
  ],
  examples: ["reproduce sartor --out sartor.html"],
  load: (): CommandCode => import("../commands/reproduce-sartor.ts"),
} as const satisfies CommandSpec;
