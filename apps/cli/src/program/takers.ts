import {
  FILES,
  FORMAT,
  FROM,
  LEVEL,
  MODEL,
  MODEL_OPTIONS,
  NEW,
  SESSION,
  TRAINING,
} from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import { FIT_PLOT_KINDS, LEADERBOARD_PLOT_KINDS, plotFlags } from "./plot-flags.ts";
import type { CommandCode, CommandSpec } from "./spec.ts";

export const rank = {
  name: "rank",
  arguments: FILES,
  summary: "Rank takers or keepers, with intervals",
  flags: [
    { syntax: "--keepers", description: "rank keepers, fewest conceded first" },
    {
      syntax: "--skill <skill>",
      description: "goal, or wrong-way for sending the keeper the wrong way",
      value: { type: "string", choices: ["goal", "wrong-way"], default: "goal" },
    },
    {
      syntax: "--squad <file>",
      description: "rank the players in this list alone, with those who have only trained",
      reads: true,
    },
    NEW,
    { syntax: "--team <name>", description: "show only those who played for this team" },
    { syntax: "--shootout", description: "give the chances in a shootout, and not in play" },
    {
      syntax: "--competition <name>",
      description: "give the chances in this competition, and show only those with a kick in it",
    },
    {
      syntax: "--active-since <season>",
      description: "show only those with a kick in this season or a later one",
    },
    {
      syntax: "--min-taken <n>",
      description: "show only those with this many kicks",
      value: { type: "integer", min: 0 },
    },
    {
      syntax: "--top <n>",
      description: "show only the first n",
      value: { type: "integer", min: 1 },
    },
    LEVEL,
    FORMAT,
    ...plotFlags(FIT_PLOT_KINDS),
    ...MODEL,
    ...TRAINING,
    ...INPUT,
    ...SESSION,
  ],
  examples: [
    "rank takers.csv --min-taken 5 --top 10",
    "rank kicks.csv --keepers --shootout --active-since 2019",
  ],
  load: (): CommandCode => import("../commands/rank.ts"),
} as const satisfies CommandSpec;

export const fit = {
  name: "fit",
  arguments: FILES,
  summary: "Show a model's parameters and diagnostics, and save the fit",
  flags: [
    {
      syntax: "--out <file>",
      description: "save the fit with its data; other commands take it in place of files",
      writes: "saved fit",
    },
    {
      syntax: "--export-draws <file>",
      description: "write the parameters' draws: .csv for posterior, .json for ArviZ",
      writes: "export of draws",
    },
    {
      syntax: "--export-rates <file>",
      description:
        "write the draws of the takers' rates. Each row goes with the same row of --export-draws",
      writes: "export of draws",
    },
    {
      syntax: "--effects <name>",
      description: "show an effect, such as taker or season, for each of its labels",
    },
    {
      syntax: "--check-by <column>",
      description: "check whether each group in this column scores as the model expects",
    },
    { syntax: "--keepers", description: "fit the keepers' records" },
    FORMAT,
    ...plotFlags(FIT_PLOT_KINDS, "the one that suits the result"),
    ...MODEL,
    ...TRAINING,
    ...INPUT,
    ...SESSION,
  ],
  examples: [
    "fit --model bbbr --out fit.json",
    "fit takers.csv --model eb --covariates age",
    "fit --model bbbr --export-draws draws.csv",
  ],
  load: (): CommandCode => import("../commands/fit.ts"),
} as const satisfies CommandSpec;

export const predict = {
  name: "predict",
  arguments: FILES,
  summary: "Forecast a player's next kick, or say who of two is better",
  flags: [
    {
      syntax: "--taker <name>",
      description: "the taker's name or id",
    },
    { syntax: "--versus <name>", description: "a second taker, or keeper, to compare with" },
    {
      syntax: "--keeper <name>",
      description: "the keeper in goal. With no --taker, forecast this keeper",
    },
    { syntax: "--shootout", description: "the kick is in a shootout" },
    { syntax: "--competition <name>", description: "the competition, as the data names it" },
    {
      syntax: "--with <column=value>",
      description: "another column of the kick, for a model that uses it",
      repeats: true,
    },
    {
      syntax: "--over <column>",
      description:
        "give the chance at each value of this column; with no name, for a typical taker",
    },
    NEW,
    LEVEL,
    FORMAT,
    ...plotFlags(["densities"], "densities, or with --over the curve"),
    ...MODEL,
    ...TRAINING,
    ...INPUT,
    ...SESSION,
  ],
  examples: [
    'predict --taker "Max Kruse" --versus "Thomas Muller"',
    'predict kicks.csv --taker "Taker 1" --keeper "Keeper 2" --shootout',
    'predict kicks.csv --keeper "Keeper 1" --versus "Keeper 2"',
  ],
  load: (): CommandCode => import("../commands/predict.ts"),
} as const satisfies CommandSpec;

export const compare = {
  name: "compare",
  arguments: FILES,
  summary: "Find the model that forecasts best, by LOOIC and log loss",
  flags: [
    {
      syntax: "--models <ids>",
      description: "the models, separated by commas (default: all)",
      value: { type: "strings" },
    },
    FROM,
    { syntax: "--test <file>", description: "score forecasts of this file's kicks", reads: true },
    {
      syntax: "--log-lik <file.csv>",
      description:
        "add a model fitted elsewhere: its log likelihood, a row per draw and a column per taker or kick",
      repeats: true,
      reads: true,
    },
    {
      syntax: "--leave-out <unit>",
      description: "what the LOOIC leaves out at a time: taker or kick (default: taker)",
      value: { type: "string", choices: ["taker", "kick"] },
    },
    {
      syntax: "--export-pointwise <file>",
      description: "write each model's leave-one-out score for each taker or kick, as CSV",
      writes: "export of scores",
    },
    {
      syntax: "--known-before <column>",
      description: "vouch that a marked column was known before each kick",
      repeats: true,
    },
    {
      syntax: "--only <criterion>",
      description: "looic or log-loss",
      value: { type: "string", choices: ["looic", "log-loss"] },
    },
    FORMAT,
    ...plotFlags(LEADERBOARD_PLOT_KINDS),
    ...MODEL_OPTIONS,
    ...INPUT,
    ...SESSION,
  ],
  examples: [
    "compare",
    "compare kicks.csv --from 2019",
    "compare takers.csv --models pooled,eb,hb --only looic",
  ],
  load: (): CommandCode => import("../commands/compare.ts"),
} as const satisfies CommandSpec;
