import type { Draws } from "../contract/draws.ts";
import type { MatchupPart } from "../contract/matchups.ts";
import type {
  Effect,
  FitResult,
  JointDraws,
  LogLikelihood,
  Matchup,
  Model,
  Posterior,
  Simulation,
  Summary,
} from "../contract/model.ts";
import type { OptionValues } from "../contract/options.ts";
import type { Dataset } from "../data/dataset.ts";
import type { ColumnValues } from "../data/kick-columns.ts";
import type { Training } from "../data/training.ts";
import type { Random, StreamKey } from "../math/random.ts";

/**
 * A fit's posterior for one list of matchups. Each call restarts the random stream, and so gives
 * the same draws.
 */
export interface CheckedPosterior {
  /** Summarises every matchup, or only those at the positions in `only`. */
  summarize(level?: number, only?: readonly number[]): Summary[];
  /** Returns `count` draws of the chance for each matchup. */
  draws(count: number): Float64Array[];
  /** Passes `count` joint draws to `visit` one at a time, without storing them. */
  eachDraw(count: number, visit: (chances: ArrayLike<number>, draw: number) => void): void;
}

/**
 * A model's answers about matchups, before they are checked. `withOpenColumns` and
 * `withTrainingKicks` wrap them.
 */
export interface Answers {
  predict(matchups: readonly Matchup[]): ArrayLike<number>;
  posterior(matchups: readonly Matchup[]): Posterior;
  jointDraws(matchups: readonly Matchup[]): JointDraws | undefined;
}

/** What an answer assumes about the columns that the model reads and the question does not give. */
export interface Conditions {
  /**
   * The columns that are held at one value: the latest season or date, and the taker's and the
   * keeper's own values.
   */
  held: ColumnValues;
  /** The columns in which takers have values of their own, such as their foot or latest age. */
  own: string[];
  /** The columns in which keepers have values of their own, such as their height. */
  keepersOwn: string[];
  /**
   * The columns that the answer is averaged over, using the data's kicks. They include any of `own`
   * and `keepersOwn` for which this taker or keeper has no value.
   */
  averaged: string[];
}

/**
 * A fit as plain data. It includes the data that was fitted, so a saved fit can be used in place of
 * a data file.
 */
export interface FitRecord extends Required<FitResult> {
  model: string;
  plugin: { name: string; version: string };
  stateVersion: number;
  options: OptionValues;
  /** The key of the fit's random stream. It starts with the seed. */
  stream: StreamKey;
  data: Dataset;
  /**
   * Kicks from training. The model is not fitted to them. They adjust its answers for the players
   * involved.
   */
  training?: Training;
}

/** A fitted model. Its answers are checked, and the same question always gets the same answer. */
export interface Fit {
  model: Model;
  record: FitRecord;
  /** The covariates that the model declares to depend on the outcomes. */
  outcomeCovariates: readonly string[];
  /**
   * Whether the fit's predictions depend on this part of a matchup, even if the model does not
   * declare it.
   */
  sees(part: MatchupPart): boolean;
  /** Returns what the answer for this matchup assumes. The default matchup is a typical taker. */
  conditions(matchup?: Matchup): Conditions;
  /** Returns the same fit with these training kicks in place of any that it had. */
  withTraining(training: Training | undefined): Fit;
  predict(matchups: readonly Matchup[]): Float64Array;
  summarize(matchups: readonly Matchup[], level?: number): Summary[];
  /** Joint draws: for each matchup, `count` chances. */
  draws(matchups: readonly Matchup[], count: number): Float64Array[];
  /**
   * Use this to ask several things about one list of matchups, or to visit draws without storing
   * them.
   */
  posterior(matchups: readonly Matchup[]): CheckedPosterior;
  /** This method and those below return undefined if the model does not provide them. */
  leaveOneOut(): { elpd: Float64Array; method: string } | undefined;
  leaveKickOut(): { elpd: Float64Array; method: string } | undefined;
  effects(): Effect[] | undefined;
  logLikelihood(data?: Dataset): LogLikelihood | undefined;
  parameterDraws(): Draws | undefined;
  jointDraws(matchups: readonly Matchup[]): JointDraws | undefined;
  simulator(data?: Dataset): ((random: Random) => Simulation) | undefined;
}
