import type { Dataset } from "../data/dataset.ts";
import type { Random, StreamKey } from "../math/random.ts";
import type { Draws } from "./draws.ts";
import type { OptionSchema, OptionValues } from "./options.ts";
import type { MapTasks, PluginTask } from "./tasks.ts";

/** A kick that is about to be taken. It never holds an outcome. */
export interface Matchup {
  /** The taker's id. An id that the fit never saw is a newcomer. Defaults to a typical taker. */
  taker?: string;
  /** The keeper's id. An id that the fit never saw is a newcomer. Defaults to a typical keeper. */
  keeper?: string;
  shootout?: boolean;
  /** Defaults to an average over the data's competitions. */
  competition?: string;
  /** Defaults to the latest season in the data. */
  season?: number;
  /**
   * Set when a real kick is scored against its outcome. The model should then predict the kick as
   * its data feed would record it, since some feeds leave out failed kicks.
   */
  logged?: boolean;
  /** A newcomer's covariates. For a known taker, the values from the fit are used. */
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
  /** Optional: exact summaries, one per matchup. Without it, the runner summarises draws. */
  summarize?(level: number): Summary[];
}

/** A fitted parameter. `null` means "not computable". `nu` is Infinity if takers do not differ. */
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
  /** The parameter's prior as a user would write it, such as `half_normal(0.5)`. */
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
   * The columns that are needed to identify a taker, such as `competition` if takers have effects
   * only within competitions. Rankings and predictions use the taker's commonest value of each.
   */
  nested?: readonly string[];
}

/** What `fit` returns. */
export interface FitResult<State = unknown> {
  /**
   * All that the model needs later. It is saved and sent to workers, so it must be plain data:
   * objects, arrays, typed arrays, maps, numbers, strings and booleans.
   */
  state: State;
  parameters?: Parameter[];
  /** Figures about the fit itself, such as `divergences` or `logLikelihood`. */
  diagnostics?: Record<string, number | string | boolean | null>;
  /** Sentences for the user: what was wrong, and what was done about it. */
  warnings?: string[];
}

/** What the runner passes to `fit`, besides the data. */
export interface FitContext<State = unknown, Options = OptionValues> {
  /** The user's options, checked against the model's schema and with defaults filled in. */
  options: Options;
  /** This fit's own stream of random numbers. */
  random: Random;
  /** The key of that stream. Extend it to make more streams: `createRandom(...stream, "chain", 2)`. */
  stream: StreamKey;
  /** In a refit, the state of a fit to nearly the same data, to start from. */
  start?: State;
  /**
   * True if the fit needs accurate means but not accurate intervals, as in a forward test. A sampler
   * can then keep fewer draws. All the model's methods must still work on it.
   */
  meansOnly: boolean;
  /** True if the data was simulated for a check. Do not refuse a term that is constant by chance. */
  standIn?: boolean;
  /** Reports the share of the work that is done. It throws once the run is cancelled. */
  progress(fraction: number): void;
  /** Runs one of the plugin's tasks on many inputs, using workers if that is faster. */
  map: MapTasks;
}

/**
 * The log likelihood of each taker's whole record under each draw of the parameters. The taker's
 * own ability is integrated out, and log C(taken, scored) is included. Takers with equal records
 * may share a column.
 */
export interface LogLikelihood {
  /** For each row of `data.takers`, the index to pass to `column`. */
  columnOf: Int32Array;
  /**
   * Returns the log likelihood under each draw, one chain after another. A point estimate has a
   * single draw.
   */
  column(index: number): Float64Array;
  /**
   * For a model that fits more than goals, such as misses: the log probability of all of a taker's
   * data under each draw. PSIS takes its weights from this and its score from `column`. Takers who
   * share a column must have the same values here.
   */
  fitted?(index: number): Float64Array;
  /** How many Markov chains made the draws. If omitted, the draws are taken as independent. */
  chains?: number;
}

/** Parameters drawn from the prior, and outcomes drawn from those. */
export interface Simulation {
  parameters: Record<string, number>;
  data: Dataset;
}

/**
 * Draws of the parameters, each with its log prior density and its chances for a list of matchups.
 */
export interface JointDraws {
  parameters: Draws;
  /** The log density of the author's priors, excluding players' own abilities. NaN if improper. */
  logPrior: Float64Array;
  /** The log likelihood with takers' abilities integrated out. If omitted, it comes from `chances`. */
  logLikelihood?: Float64Array;
  chances(draw: number, random: Random): ArrayLike<number>;
}

/**
 * A column or kind of data that a model cannot do without: `kicks`, `keeper` or a numeric column of
 * the takers. A model that needs `kicks` may also name any column that is known before the kick.
 */
export type Need = "kicks" | "keeper" | "saved" | "missed" | (string & {});

/** A list of columns, which may depend on the options. */
export type Columns<Options> = readonly string[] | ((options: Options) => readonly string[]);

/** A model of the chance of scoring. Only `id`, `fit`, `posterior` and `predict` are required. */
export interface Model<State = unknown, Options = OptionValues> {
  /** Lower-case letters, digits and hyphens. */
  id: string;
  description?: string;
  /** The columns without which the model cannot be fitted. See {@link Need}. */
  needs?: Columns<Options>;
  /** The parts of a matchup, besides the taker, that the model's predictions depend on. */
  sees?: readonly ("keeper" | "shootout" | "competition")[];
  /** Covariates that depend on the outcomes. The leaderboard marks a model that has any. */
  outcomeCovariates?: Columns<Options>;
  options?: OptionSchema;
  /**
   * The version of `State`, 1 by default. A saved fit with an older version is passed to `migrate`.
   */
  stateVersion?: number;
  migrate?(state: unknown, fromVersion: number): State;
  /**
   * Set this if the model cannot have a LOOIC. It gives the reason, which the leaderboard shows.
   */
  noLoo?: string;
  /** Keeps the model off the leaderboard unless the user names it. `formula` does this. */
  onRequest?: boolean;
  /** The leaderboard compares other models with this one, unless the caller names a baseline. */
  baseline?: boolean;
  /** Tasks that this model may run on workers, in addition to those that its plugin lists. */
  tasks?: readonly PluginTask[];
  /**
   * Lists the columns that the model reads, so that `plugin check` can simulate them. Each is
   * either "numbers" or the labels that the model refers to by name.
   */
  reads?(options: Options): Record<string, "numbers" | readonly string[]>;

  fit(
    data: Dataset,
    context: FitContext<State, Options>,
  ): FitResult<State> | Promise<FitResult<State>>;
  posterior(state: State, matchups: readonly Matchup[]): Posterior;
  /** The chance of a goal in each matchup. */
  predict(state: State, matchups: readonly Matchup[]): ArrayLike<number>;

  /**
   * Optional, for speed: each taker's log score when their whole record is left out of `data`, the
   * data that was fitted. `method` names the method used. Return undefined if it would be too slow
   * on this data.
   */
  leaveOneOut?(state: State, data: Dataset): { elpd: Float64Array; method: string } | undefined;
  /** Optional, for speed: each kick's log score when that kick alone is left out. */
  leaveKickOut?(state: State, data: Dataset): { elpd: Float64Array; method: string } | undefined;
  /**
   * Optional, for speed: the columns that the fit reads. Without it, the runner varies each column
   * to find out.
   */
  columnsUsed?(state: State): ColumnsUsed;
  /**
   * Optional: the model's effects, such as each taker's ability. Without it, they are found by
   * comparing predictions.
   */
  effects?(state: State): Effect[];
  /**
   * Whether the model's definition has changed since this fit was made. If so, the model is fitted
   * again.
   */
  wasEdited?(state: State): boolean;
  /**
   * Optional, for speed: scores the takers of `data` as if they were newcomers. On the fitted data,
   * PSIS-LOO uses it.
   */
  logLikelihood?(state: State, data: Dataset): LogLikelihood | undefined;
  /** Optional: draws of the parameters, for trace plots and for export. */
  parameterDraws?(state: State, random: Random): Draws;
  /**
   * Joint draws for `sensitivity`, for leaving out kicks, and for exporting rates with parameters.
   * Leaving out a kick only reweights these draws, so a model with point estimates must also
   * provide `leaveKickOut`.
   */
  jointDraws?(
    state: State,
    matchups: readonly Matchup[],
    fitted: { data: Dataset; options: Options },
  ): JointDraws | undefined;
  /** For prior checks and calibration: returns a function that draws new outcomes for `data`. */
  simulator?(data: Dataset, options: Options): (random: Random) => Simulation;
}
