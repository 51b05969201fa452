import { FORMATS } from "../output/result.ts";
import type { Flag } from "./spec.ts";

export const FILES = {
  syntax: "[files...]",
  description:
    "data files, folders, - for standard input, or a saved fit; with none, the bundled Bundesliga table",
};

export const FORMAT = {
  syntax: "--format <format>",
  description: FORMATS.join(", "),
  value: { type: "string", choices: FORMATS, default: "table" },
} as const satisfies Flag;

export const LEVEL = {
  syntax: "--level <p>",
  description: "the intervals' probability",
  value: { type: "number", above: 0, max: 0.9999, default: 0.95 },
} as const satisfies Flag;

export const FROM = {
  syntax: "--from <season>",
  description: "the first season of the forward test (default: the last third of the kicks)",
} as const satisfies Flag;

export const NEW = {
  syntax: "--new <name>",
  description: "this player is not in the data, however like another's the name is",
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
    "plugins, model options and readings (default: spotkick.config.json, .js, .mjs or .ts)",
  reads: true,
} as const satisfies Flag;

export const TIMEOUT = {
  syntax: "--timeout <seconds>",
  description: "how long a plugin may take over one call (default: 30)",
  value: { type: "number", above: 0, max: 1e6 },
} as const satisfies Flag;

export const VERBOSE = {
  syntax: "--verbose",
  description: "also show every note, and how the result was worked out",
} as const satisfies Flag;

/** For every command that runs models or rules. The session reads them. */
export const SESSION = [
  VERBOSE,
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
    description: "the seed of every random stream (default: 1)",
    value: { type: "integer" },
  },
  {
    syntax: "--workers <n>",
    description: "threads for long work; never changes a result (default: one per core)",
    value: { type: "integer", min: 1, max: 64 },
  },
] as const satisfies Flag[];

/** For every command that fits models. `modelOptions` reads them. */
export const MODEL_OPTIONS = [
  {
    syntax: "--formula <formula>",
    description: 'a mixed model, as in "goal ~ foot + (1|taker)"; in compare, each adds a row',
    repeats: true,
  },
  {
    syntax: "--set-prior <prior>",
    description:
      'replace a prior of a formula or of equations, as in "sd_taker ~ half_normal(0.2)"; in compare, it adds a row',
    repeats: true,
  },
  {
    syntax: "--covariates <names>",
    description: "numeric columns for a regression such as eb or bbbr, separated by commas",
  },
  { syntax: "--prior <a,b>", description: "a fixed Beta(a, b) prior for eb" },
  { syntax: "--draws <n>", description: "posterior draws, in all over the chains" },
  {
    syntax: "--method <name>",
    description:
      "how crossed or a formula is fitted: ep is the fast fit, and gibbs and nuts sample",
  },
  { syntax: "--half-life <years>", description: "for crossed: a kick this old counts half" },
  {
    syntax: "--set <[model.]option=value>",
    description: "any model option; `spotkick models ID` lists them",
    repeats: true,
  },
  { syntax: "--as-of <YYYY-MM-DD>", description: "use only kicks from before this day" },
] as const satisfies Flag[];

/** For every command that works from one fit. `obtainFit` reads them. */
export const MODEL = [
  {
    syntax: "--model <id>",
    description:
      "the model; `spotkick models` lists them (default: crossed for kicks, hb-informed for totals)",
  },
  ...MODEL_OPTIONS,
] as const satisfies Flag[];

/** `obtainTraining` reads them. */
export const TRAINING = [
  {
    syntax: "--training <file>",
    description: "kicks from training: they compare the players in it, and are shown apart",
    repeats: true,
    reads: true,
  },
  {
    syntax: "--training-weight <w>",
    description: "what a training kick is worth beside one in a match (default: 0.25)",
    value: { type: "number", min: 0, max: 1 },
  },
] as const satisfies Flag[];
