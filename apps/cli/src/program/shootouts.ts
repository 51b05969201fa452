import { CONFIG, FORMAT, PLOT, SESSION } from "./flags.ts";
import { INPUT, TABLE_INPUT } from "./input-flags.ts";
import type { CommandCode, CommandSpec, Flag } from "./spec.ts";

const KICK_FILES = {
  syntax: "[files...]",
  description: "kicks from real shootouts, to fit the pressure model to",
};

export const pressureFlag = (byDefault: string, slot = "slot:0.75,0.667, ") =>
  ({
    syntax: "--pressure <id>",
    description: `how pressure changes a kick: none, ${slot}must-score:0.15, sartor, or fitted to your shootouts (default: ${byDefault})`,
  }) as const satisfies Flag;

export const PLAYED_UNDER = {
  syntax: "--played-under <rule>",
  description: "the rule of the files' shootouts (default: abab)",
} as const satisfies Flag;

export const TERMS = [
  ...(["a", "b"] as const).map(
    (team) =>
      ({
        syntax: `--${team} <rates>`,
        description: `${team.toUpperCase()}'s scoring rate, or its takers' rates in order (default: 0.75)`,
        value: { type: "numbers" },
      }) as const,
  ),
  ...(["a", "b"] as const).map(
    (team) =>
      ({
        syntax: `--boost-${team} <x>`,
        description: `add this to each of ${team.toUpperCase()}'s chances, up to 1`,
        value: { type: "number" },
      }) as const,
  ),
  {
    syntax: "--rounds <n>",
    description: "regular rounds before sudden death",
    value: { type: "integer", default: 5 },
  },
] as const satisfies Flag[];

export const shootout = {
  name: "shootout",
  arguments: KICK_FILES,
  summary: "Give each side's chance in a shootout, from any score",
  flags: [
    ...TERMS,
    {
      syntax: "--rule <id>",
      description:
        "abab, abba, abba-then-abab, thue-morse, [adjusted-]catch-up, [adjusted-]behind-first, m-n:5,4, a pattern such as ABBABAAB, or a plugin's (default: abab)",
    },
    pressureFlag("none, or fitted with files"),
    { syntax: "--kicks <1101>", description: "the kicks so far in the order taken, 1 for a goal" },
    {
      syntax: "--simulate <n>",
      description: "also simulate this many shootouts",
      value: { type: "integer", min: 1 },
    },
    {
      syntax: "--radius <r>",
      description: "say how many to simulate for an answer within this much",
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
  summary: "Compare shootout rules by how much they favour one side",
  flags: [
    pressureFlag("sartor, or fitted with files"),
    {
      syntax: "--rule <id>",
      description: "compare only this rule or pattern; give it once for each (default: all)",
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
    description: "shootout results; with none, Uruguay's from Sartor's Table I",
  },
  summary: "Test whether a team's shootout record is just bad luck",
  flags: [
    { syntax: "--team <name>", description: "count only this team's shootouts" },
    { syntax: "--category <name>", description: "count only this category, such as Major" },
    { syntax: "--won <n>", description: "shootouts won, in place of a file", value: COUNT },
    { syntax: "--lost <n>", description: "shootouts lost, in place of a file", value: COUNT },
    {
      syntax: "--rival <rate>",
      description: "how often the opponents score (default: 0.731)",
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
  summary: "Compute the tables and figures of Sartor's study",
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
