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
  summary: "Rank takers or keepers, allowing for luck",
  flags: [
    { syntax: "--keepers", description: "rank keepers, fewest conceded first" },
    {
      syntax: "--skill <skill>",
      description:
        "what to rank by: goal (scoring), or wrong-way (sending the keeper the wrong way)",
      value: { type: "string", choices: ["goal", "wrong-way"], default: "goal" },
    },
    {
      syntax: "--squad <file>",
      description:
        "rank only the players in this squad file, including any who have only training kicks",
      reads: true,
    },
    NEW,
    { syntax: "--team <name>", description: "show only players who played for this team" },
    { syntax: "--shootout", description: "rank for a shootout kick instead of one in play" },
    {
      syntax: "--competition <name>",
      description: "give the chances in this competition, and show only players with a kick in it",
    },
    {
      syntax: "--active-since <season>",
      description: "show only players with a kick in this season or later",
    },
    {
      syntax: "--min-taken <n>",
      description: "show only players with at least this many kicks",
      value: { type: "integer", min: 0 },
    },
    {
      syntax: "--top <n>",
      description: "show only the best n players",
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
  summary: "Fit a model, and show its parameters and diagnostics",
  flags: [
    {
      syntax: "--out <file>",
      description:
        "save the fit and its data. Other commands accept the saved file in place of data files",
      writes: "saved fit",
    },
    {
      syntax: "--export-draws <file>",
      description:
        "write the posterior draws of the parameters: as .csv for R's posterior package, or .json for ArviZ",
      writes: "export of draws",
    },
    {
      syntax: "--export-rates <file>",
      description:
        "write the posterior draws of each taker's chance. The rows match those of --export-draws",
      writes: "export of draws",
    },
    {
      syntax: "--effects <name>",
      description:
        "show the estimated effect of each taker, season or other group, as in --effects taker",
    },
    {
      syntax: "--check-by <column>",
      description:
        "group the kicks by this column, and compare each group's goals with what the model expects",
    },
    { syntax: "--keepers", description: "fit the keepers' records" },
    FORMAT,
    ...plotFlags(FIT_PLOT_KINDS, "chosen to suit the model"),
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
  summary: "Forecast a player's next penalty, or compare two players",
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
    { syntax: "--shootout", description: "forecast a shootout kick instead of one in play" },
    { syntax: "--competition <name>", description: "forecast a kick in this competition" },
    {
      syntax: "--with <column=value>",
      description: "set another column that the model uses, such as age=24",
      repeats: true,
    },
    {
      syntax: "--over <column>",
      description:
        "show how the chance changes with this column, such as age. If you name no player, it is for a typical taker",
    },
    NEW,
    LEVEL,
    FORMAT,
    ...plotFlags(["densities"], "densities; --over draws a curve instead"),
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
  summary: "Find the model that forecasts best",
  flags: [
    {
      syntax: "--models <ids>",
      description: "the models to compare, as in pooled,hb (default: all)",
      value: { type: "strings" },
    },
    FROM,
    {
      syntax: "--test <file>",
      description: "test the models by forecasting the kicks in this file",
      reads: true,
    },
    {
      syntax: "--log-lik <file.csv>",
      description:
        "add a model fitted elsewhere, such as in Stan. The file holds its log likelihood, with a row per draw and a column per taker or kick",
      repeats: true,
      reads: true,
    },
    {
      syntax: "--leave-out <unit>",
      description:
        "whether the leave-one-out score (LOOIC) leaves out one taker or one kick at a time (default: taker)",
      value: { type: "string", choices: ["taker", "kick"] },
    },
    {
      syntax: "--export-pointwise <file>",
      description: "write each model's leave-one-out score for each taker or kick, as CSV",
      writes: "export of scores",
    },
    {
      syntax: "--known-before <column>",
      description:
        "confirm that this column was known before each kick, if compare suspects that it gives away the outcome",
      repeats: true,
    },
    {
      syntax: "--only <criterion>",
      description: "compute only one of the two scores: looic or log-loss",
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
