import { FORMATS } from "../output/result.ts";
import type { Flag } from "./spec.ts";

export const FILES = {
  syntax: "[files...]",
  description:
    "data files, folders, a saved fit, or - for standard input (default: a Bundesliga table)",
};

export const FORMAT = {
  syntax: "--format <format>",
  description: FORMATS.join(", "),
  value: { type: "string", choices: FORMATS, default: "table" },
} as const satisfies Flag;

export const LEVEL = {
  syntax: "--level <p>",
  description: "how sure the intervals are",
  value: { type: "number", above: 0, max: 0.9999, default: 0.95 },
} as const satisfies Flag;

export const FROM = {
  syntax: "--from <season>",
  description:
    "the first season to forecast from the earlier ones (default: the last third of the kicks)",
} as const satisfies Flag;

export const NEW = {
  syntax: "--new <name>",
  description: "this player is not in the data, though the name is like another's",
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
    "a file of plugins, model options and ways to read files (default: spotkick.config.json, .js, .mjs or .ts)",
  reads: true,
} as const satisfies Flag;

export const TIMEOUT = {
  syntax: "--timeout <seconds>",
  description: "how long a plugin may take over one call (default: 30)",
  value: { type: "number", above: 0, max: 1e6 },
} as const satisfies Flag;

export const VERBOSE = {
  syntax: "--verbose",
  description: "also show every note, and the method",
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
    description: "how many threads to use, which never changes a result (default: one per core)",
    value: { type: "integer", min: 1, max: 64 },
  },
] as const satisfies Flag[];

/** For every command that runs models or rules. The session reads them. */
export const SESSION = [VERBOSE, ...RUN] as const satisfies Flag[];

/** For every command that fits models. `modelOptions` reads them. */
export const MODEL_OPTIONS = [
  {
    syntax: "--formula <formula>",
    description:
      'fit this mixed model, written as in R: "goal ~ foot + (1|taker)". In compare, each formula adds a row',
    repeats: true,
  },
  {
    syntax: "--set-prior <prior>",
    description:
      'replace one prior of a formula or a .model file: "sd_taker ~ half_normal(0.2)". In compare, it adds a row',
    repeats: true,
  },
  {
    syntax: "--covariates <names>",
    description:
      "numeric columns that a regression on totals, such as eb or bbbr, should use, separated by commas",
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
    description: "let old kicks count for less: one of this age counts half",
  },
  {
    syntax: "--set <[model.]option=value>",
    description: "set any option of a model. `spotkick models ID` lists them",
    repeats: true,
  },
  { syntax: "--as-of <YYYY-MM-DD>", description: "use only kicks from before this day" },
] as const satisfies Flag[];

/** For every command that works from one fit. `obtainFit` reads them. */
export const MODEL = [
  {
    syntax: "--model <id>",
    description:
      "the model to fit. `spotkick models` lists them (default: crossed for kicks, hb-informed for totals)",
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
    description: "add kicks from training, which count for less",
    repeats: true,
    reads: true,
  },
  TRAINING_WEIGHT,
] as const satisfies Flag[];
