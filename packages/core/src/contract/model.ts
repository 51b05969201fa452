import type { Dataset } from "../data/dataset.ts";
import type { Random, StreamKey } from "../math/random.ts";
import type { Draws } from "./draws.ts";
import type { OptionSchema, OptionValues } from "./options.ts";
import type { MapTasks, PluginTask } from "./tasks.ts";

/** A kick that is about to be taken. It never holds an outcome. */
export interface Matchup {
  /** The taker's id. One that the fit never saw is a newcomer. Left out: a typical taker. */
  taker?: string;
  /** The keeper's id. One that the fit never saw is a newcomer. Left out: a typical keeper. */
  keeper?: string;
  shootout?: boolean;
  /** Left out: the data's competitions in general. */
  competition?: string;
  /** Left out: the latest season in the data. */
  season?: number;
  /** The forecast is of a kick in a feed, which may leave out failures. Tests of a model set it. */
  logged?: boolean;
  /** A newcomer's covariates. A known taker's are those that the fit saw. */
  covariates?: Readonly<Record<string, number>>;
  /** The kick's further columns, such as `team` or `foot`, with blanks left out. See `matchupValue`. */
  columns?: Readonly<Record<string, number | string>>;
}

/** The posterior of one chance of scoring, with an equal-tailed interval. */
export interface Summary {
  mean: number;
  sd: number;
  lower: number;
  upper: number;
  /** The weight of the prior in the mean, from 0 to 1. The rest is the player's own record. */
  shrinkage?: number;
}

/** The joint posterior of the chances of scoring in a list of matchups. */
export interface Posterior {
  /** One joint draw: a chance per matchup. Matchups that share a player share that player's drawn ability. */
  draw(random: Random): ArrayLike<number>;
  /** Shortcut: exact summaries, one per matchup. Without it they come from draws. */
  summarize?(level: number): Summary[];
}

/** A fitted parameter. `null` stands for "not computable", and Infinity for no spread in `nu`. */
export interface Parameter {
  name: string;
  estimate: number;
  sd: number | null;
  lower?: number | null;
  upper?: number | null;
  essBulk?: number | null;
  essTail?: number | null;
  rhat?: number | null;
  mcse?: number | null;
  /** Its prior as a user would write it, such as `half_normal(0.5)`. */
  prior?: string;
}

/** The posterior of one label's effect, with an equal-tailed interval. */
export interface LabelEffect {
  /** The label's value in each of the effect's columns. Players are given by id. */
  label: readonly (string | number)[];
  estimate: number;
  sd: number;
  lower: number;
  upper: number;
}

/** A term with one value for each label, such as each taker's ability. */
export interface Effect {
  name: string;
  /** The columns that make up a label, such as `["taker"]` or `["taker", "season"]`. */
  columns: readonly string[];
  summarize(level: number): LabelEffect[];
}

/** The columns of the kicks that a fit reads. */
export interface ColumnsUsed {
  names: readonly string[];
  /**
   * Those without which the model cannot tell who a taker is, such as `competition` where takers
   * have effects only within competitions. A question holds them at the taker's commonest value.
   */
  nested?: readonly string[];
}

/** What `fit` returns. */
export interface FitResult<State = unknown> {
  /** Objects, arrays, typed arrays, numbers, strings and booleans: it is saved and sent to workers. */
  state: State;
  parameters?: Parameter[];
  /** Figures about the fit itself, such as `divergences` or `logLikelihood`. */
  diagnostics?: Record<string, number | string | boolean | null>;
  /** Sentences for the user: what was wrong, and what was done about it. */
  warnings?: string[];
}

/** What the runner lends to a fit. */
export interface FitContext<State = unknown, Options = OptionValues> {
  /** Checked against the model's schema, with its defaults filled in. */
  options: Options;
  /** This fit's own stream. */
  random: Random;
  /** The key of that stream. Extend it for others: `createRandom(...stream, "chain", 2)`. */
  stream: StreamKey;
  /** In a refit, the state of a fit to nearly the same data, to start from. */
  start?: State;
  /** Only means will be asked of this fit, as in a forward test, so a sampler can keep fewer draws. */
  meansOnly: boolean;
  /** The data is simulated for a check, so a term that happens to be constant is no mistake. */
  standIn?: boolean;
  /** Reports the share of the work that is done. It throws once the run is cancelled. */
  progress(fraction: number): void;
  /** Runs one of the plugin's tasks on many inputs, on workers where that pays. */
  map: MapTasks;
}

/**
 * log p(a taker's whole record | a draw of the parameters), with their own ability integrated out and
 * log C(taken, scored) included. Takers with equal records may share a column.
 */
export interface LogLikelihood {
  /** The column of each row of `takers`. */
  columnOf: Int32Array;
  /** One value per draw, chain after chain. A point estimate is a single draw. */
  column(index: number): Float64Array;
  /**
   * For a model that learns more from a taker than their goals: log p of all of it, under each draw.
   * PSIS then leaves all of it out, and scores `column` alone. Takers who share a column share this.
   */
  fitted?(index: number): Float64Array;
  /** How many Markov chains made the draws. Left out, they are independent. */
  chains?: number;
}

/** Parameters drawn from the prior, and outcomes drawn from those. */
export interface Simulation {
  parameters: Record<string, number>;
  data: Dataset;
}

/** Draws of the parameters, each with its prior density and with the chances that go with it. */
export interface JointDraws {
  parameters: Draws;
  /** Of the priors that the author chose. That of players' own abilities is left out. NaN if improper. */
  logPrior: Float64Array;
  /** With the takers' abilities integrated out. Without it, the likelihood comes from the chances. */
  logLikelihood?: Float64Array;
  chances(draw: number, random: Random): ArrayLike<number>;
}

/**
 * A column or kind of data that a model cannot do without: `kicks`, `keeper` or a numeric column of
 * the takers. Beside `kicks` it may be any column of the kicks that is known before each is taken.
 */
export type Need = "kicks" | "keeper" | "saved" | "missed" | (string & {});

/** A list of columns, which may depend on the options. */
export type Columns<Options> = readonly string[] | ((options: Options) => readonly string[]);

/** A model of the chance of scoring. `fit`, `posterior` and `predict` are all that it needs. */
export interface Model<State = unknown, Options = OptionValues> {
  /** Lower-case letters, digits and hyphens. */
  id: string;
  description?: string;
  /** Columns without which it cannot be fitted. See {@link Need}. */
  needs?: Columns<Options>;
  /** The parts of a matchup, besides the taker, that change its answer. */
  sees?: readonly ("keeper" | "shootout" | "competition")[];
  /** Covariates that depend on the outcomes. The leaderboard marks a model that has any. */
  outcomeCovariates?: Columns<Options>;
  options?: OptionSchema;
  /** The version of `State`, 1 if left out. A saved fit of an older one goes through `migrate`. */
  stateVersion?: number;
  migrate?(state: unknown, fromVersion: number): State;
  /** Why the model has no LOOIC, if it has none. */
  noLoo?: string;
  /** It is on the leaderboard only when asked for, as a model that is a blank form should be. */
  onRequest?: boolean;
  /** The leaderboard measures the others against it, unless it is handed another. */
  baseline?: boolean;
  /** Work of its own that may run on workers, beside that which its plugin lists. */
  tasks?: readonly PluginTask[];
  /** The columns that it reads, each with any labels that it names, for `plugin check` to simulate. */
  reads?(options: Options): Record<string, "numbers" | readonly string[]>;

  fit(
    data: Dataset,
    context: FitContext<State, Options>,
  ): FitResult<State> | Promise<FitResult<State>>;
  posterior(state: State, matchups: readonly Matchup[]): Posterior;
  /** The chance of a goal in each matchup. */
  predict(state: State, matchups: readonly Matchup[]): ArrayLike<number>;

  /**
   * Shortcut: each taker's log score when their whole record is left out of `data`, the data of the
   * fit. `method` names how. Undefined means that it would be too slow on this data.
   */
  leaveOneOut?(state: State, data: Dataset): { elpd: Float64Array; method: string } | undefined;
  /** Shortcut: the same for each kick, when that kick alone is left out. */
  leaveKickOut?(state: State, data: Dataset): { elpd: Float64Array; method: string } | undefined;
  /** Shortcut: without it, the runner changes each column and watches the predictions. */
  columnsUsed?(state: State): ColumnsUsed;
  /** Its effects by name. Without it, a label's effect is found by comparing predictions. */
  effects?(state: State): Effect[];
  /** Whether the model's definition has changed since this fit, which must then be made again. */
  wasEdited?(state: State): boolean;
  /** Shortcut: scores the takers of `data` as newcomers. On the fit's own data it feeds PSIS-LOO. */
  logLikelihood?(state: State, data: Dataset): LogLikelihood | undefined;
  /** Draws of the parameters, for traces and export. */
  parameterDraws?(state: State, random: Random): Draws;
  /** For `sensitivity`, for leaving out kicks, and for exports that pair rates with parameters.
   * Leaving out a kick reweights only what is drawn, so a model with point estimates needs `leaveKickOut`. */
  jointDraws?(
    state: State,
    matchups: readonly Matchup[],
    fitted: { data: Dataset; options: Options },
  ): JointDraws | undefined;
  /** For prior checks and calibration: returns a function that draws new outcomes for `data`. */
  simulator?(data: Dataset, options: Options): (random: Random) => Simulation;
}
