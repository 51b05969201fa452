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

/** A fit's posterior for one list of matchups. Every call starts the same stream of draws afresh. */
export interface CheckedPosterior {
  /** Of every matchup, or of those at the positions in `only`. */
  summarize(level?: number, only?: readonly number[]): Summary[];
  /** For each matchup, `count` chances. */
  draws(count: number): Float64Array[];
  /** Hands over joint draws one at a time. */
  eachDraw(count: number, visit: (chances: ArrayLike<number>, draw: number) => void): void;
}

/** What a model says about matchups, before it is checked. Open columns and training each wrap it. */
export interface Answers {
  predict(matchups: readonly Matchup[]): ArrayLike<number>;
  posterior(matchups: readonly Matchup[]): Posterior;
  jointDraws(matchups: readonly Matchup[]): JointDraws | undefined;
}

/** What an answer assumes about the columns that the model reads and the question does not give. */
export interface Conditions {
  /** The latest season or date, and the taker's own values. */
  held: ColumnValues;
  /** The columns in which takers have values of their own, such as their foot or latest age. */
  own: string[];
  /** The answer is the mean over the data's kicks in these, and in any of `own` that this taker lacks. */
  averaged: string[];
}

/** A fit as plain data. It holds its data set, so that it can stand in for the data. */
export interface FitRecord extends Required<FitResult> {
  model: string;
  plugin: { name: string; version: string };
  stateVersion: number;
  options: OptionValues;
  /** The key of the fit's random stream. It starts with the seed. */
  stream: StreamKey;
  data: Dataset;
  /** Kicks from training. The model never sees them: they move its answers for those who took them. */
  training?: Training;
}

/** A fitted model. Its answers are checked, and the same question always gets the same answer. */
export interface Fit {
  model: Model;
  record: FitRecord;
  /** The covariates that the model declares to depend on the outcomes. */
  outcomeCovariates: readonly string[];
  /** Whether the data has this part of a matchup and the model takes account of it, declared or not. */
  sees(part: MatchupPart): boolean;
  /** What the answer to this question assumes. Left out, it is about a typical taker. */
  conditions(matchup?: Matchup): Conditions;
  /** The same fit with these kicks from training in place of its own. */
  withTraining(training: Training | undefined): Fit;
  predict(matchups: readonly Matchup[]): Float64Array;
  summarize(matchups: readonly Matchup[], level?: number): Summary[];
  /** Joint draws: for each matchup, `count` chances. */
  draws(matchups: readonly Matchup[], count: number): Float64Array[];
  /** For asking several things about one list of matchups, or for draws that need not be kept. */
  posterior(matchups: readonly Matchup[]): CheckedPosterior;
  /** The model's shortcuts, each undefined where the model has none. */
  leaveOneOut(): { elpd: Float64Array; method: string } | undefined;
  leaveKickOut(): { elpd: Float64Array; method: string } | undefined;
  effects(): Effect[] | undefined;
  logLikelihood(data?: Dataset): LogLikelihood | undefined;
  parameterDraws(): Draws | undefined;
  jointDraws(matchups: readonly Matchup[]): JointDraws | undefined;
  simulator(data?: Dataset): ((random: Random) => Simulation) | undefined;
}
