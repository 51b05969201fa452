import { FORMATS } from "../output/result.ts";
import type { Flag } from "./spec.ts";

export const FILES = {
  syntax: "[files...]",
  description:
    "data files, folders, a saved fit, or - for standard input (default: built-in Bundesliga data)",
};

export const FORMAT = {
  syntax: "--format <format>",
  description: `print as ${FORMATS.join(", ")}`,
  value: { type: "string", choices: FORMATS, default: "table" },
} as const satisfies Flag;

export const LEVEL = {
  syntax: "--level <p>",
  description: "the probability that each interval covers, such as 0.9 for 90% intervals",
  value: { type: "number", above: 0, max: 0.9999, default: 0.95 },
} as const satisfies Flag;

export const FROM = {
  syntax: "--from <season>",
  description:
    "test on this season and later ones, forecasting each from the seasons before it (default: the seasons that hold the last third of the kicks)",
} as const satisfies Flag;

export const NEW = {
  syntax: "--new <name>",
  description: "treat this player as having no record, even if the data has a similar name",
  repeats: true,
} as const satisfies Flag;

export const PLOT = {
  syntax: "--plot <file.svg>",
  description: "also write a plot",
  writes: "plot",
} as const satisfies Flag;

export const CONFIG = {
  syntax: "--config <file>",
  description:
    "a settings file that lists plugins, model options and how to read your files (default: spotkick.config.json, .js, .mjs or .ts)",
  reads: true,
} as const satisfies Flag;

export const TIMEOUT = {
  syntax: "--timeout <seconds>",
  description: "stop a plugin if one call to it takes longer than this (default: 30)",
  value: { type: "number", above: 0, max: 1e6 },
} as const satisfies Flag;

const VERBOSE = {
  syntax: "--verbose",
  description: "also show every note and how it was worked out",
} as const satisfies Flag;

export const RUN = [
  {
    syntax: "--plugin <path|package>",
    description: "load a plugin: a .model file, a script, a folder or an installed package",
    repeats: true,
    reads: true,
  },
  CONFIG,
  TIMEOUT,
  {
    syntax: "--seed <n>",
    description: "the seed for random numbers (default: 1)",
    value: { type: "integer" },
  },
  {
    syntax: "--workers <n>",
    description:
      "how many threads to use. The results are the same for any number (default: one per core, up to 8)",
    value: { type: "integer", min: 1, max: 64 },
  },
] as const satisfies Flag[];

/** The flags of every command that runs models or shootout rules. `openSession` reads them. */
export const SESSION = [VERBOSE, ...RUN] as const satisfies Flag[];

/** The flags that set a model's options. `optionsGiven` reads them. */
export const MODEL_OPTIONS = [
  {
    syntax: "--formula <formula>",
    description:
      'fit this mixed model, written as in R: "goal ~ foot + (1|taker)". In compare, each formula is one more model to compare',
    repeats: true,
  },
  {
    syntax: "--set-prior <prior>",
    description:
      'replace one prior of a formula or a .model file: "sd_taker ~ half_normal(0.2)". compare scores the model with both the old and the new prior',
    repeats: true,
  },
  {
    syntax: "--covariates <names>",
    description:
      "numeric columns to use as predictors, such as age,height. It is for models of players' totals, such as eb and bbbr",
  },
  { syntax: "--prior <a,b>", description: "use a fixed Beta(a, b) prior for every taker's rate" },
  { syntax: "--draws <n>", description: "how many posterior draws to take, over all chains" },
  {
    syntax: "--method <name>",
    description:
      "how to fit a model of kicks: ep is a fast approximation, and gibbs and nuts are samplers",
  },
  {
    syntax: "--half-life <years>",
    description:
      "give old kicks less weight: a kick this many years old counts half as much as a new kick",
  },
  {
    syntax: "--set <[model.]option=value>",
    description:
      "set any option of a model. For example, `spotkick models hb` lists the options of hb",
    repeats: true,
  },
  { syntax: "--as-of <YYYY-MM-DD>", description: "use only kicks from before this day" },
] as const satisfies Flag[];

/** The flags of every command that fits a single model. `obtainFit` reads them. */
export const MODEL = [
  {
    syntax: "--model <id>",
    description:
      "the model to fit. `spotkick models` lists them (default: crossed for data with a row per kick, hb-informed for data with a row per player)",
  },
  ...MODEL_OPTIONS,
] as const satisfies Flag[];

export const TRAINING_WEIGHT = {
  syntax: "--training-weight <w>",
  description: "how much a training kick counts, where a match kick is 1 (default: 0.25)",
  value: { type: "number", min: 0, max: 1 },
} as const satisfies Flag;

export const TRAINING = [
  {
    syntax: "--training <file>",
    description: "add kicks from training, which count for less than match kicks",
    repeats: true,
    reads: true,
  },
  TRAINING_WEIGHT,
] as const satisfies Flag[];
