export { checkCovariatesDiffer } from "./beta-binomial/collinearity.ts";
export {
  type CovariateOptions,
  covariateColumns,
  regressionOn,
} from "./beta-binomial/covariates.ts";
export { conjugateJointDraws } from "./beta-binomial/joint-draws.ts";
export {
  type BetaPopulation,
  conjugatePosterior,
  conjugatePredict,
} from "./beta-binomial/posterior.ts";
export { type Profiles, profilesOf } from "./beta-binomial/profiles.ts";
export {
  type PriorDraws,
  type SampledPopulation,
  sampledPopulation,
} from "./beta-binomial/sampled.ts";
export { posteriorMean, type Stratum, summarizeRecord } from "./beta-binomial/strata.ts";
export type { Draws } from "./contract/draws.ts";
export type { MatchupPart } from "./contract/matchups.ts";
export {
  columnValue,
  covariatesOf,
  kickMatchups,
  matchupValue,
  RECORD_COLUMNS,
  withValues,
} from "./contract/matchups.ts";
export type {
  Columns,
  ColumnsUsed,
  Effect,
  FitContext,
  FitResult,
  JointDraws,
  LabelEffect,
  LogLikelihood,
  Matchup,
  Model,
  Need,
  Parameter,
  Posterior,
  Simulation,
  Summary,
} from "./contract/model.ts";
export { columnsFor } from "./contract/needs.ts";
export {
  describeOption,
  type Option,
  type OptionSchema,
  type OptionValue,
  type OptionValues,
  readOption,
} from "./contract/options.ts";
export type { Plugin } from "./contract/plugin.ts";
export type { MapOptions, MapTasks, Workers } from "./contract/tasks.ts";
export { alignPlayers } from "./data/align.ts";
export { type Appearance, playedFor, playersWith } from "./data/appearances.ts";
export { type AsOf, asOf, dayNumber, isoDate, seasonsOf } from "./data/calendar.ts";
export {
  type DataSource,
  type Dataset,
  datasetFromTotals,
  type KickColumn,
  type Kicks,
  keepersAsTakers,
  type Labels,
  MOST_KICKS,
  numericColumn,
  Outcome,
  type PlayerRecord,
  type Players,
  rowsById,
  rowsInIdOrder,
  type Totals,
} from "./data/dataset.ts";
export { excessLogOdds } from "./data/feed-mixture.ts";
export { findAll } from "./data/find-all.ts";
export {
  areSpellings,
  createNameIndex,
  createPlayerFinder,
  findLabel,
  isTypo,
  type NameMatches,
} from "./data/find-names.ts";
export { dataHash, hashText } from "./data/hash.ts";
export {
  type IncompleteFeed,
  incompleteFeeds,
  likelyIncompleteFeeds,
} from "./data/incomplete-feeds.ts";
export {
  type ColumnValue,
  type ColumnValues,
  cellAt,
  distinctValues,
  isAfterKick,
  isLabels,
  kickColumn,
  kickColumnNames,
  predictorColumn,
  restatesOutcome,
} from "./data/kick-columns.ts";
export { createLookUp } from "./data/look-up.ts";
export { nameKey, nameWords, personKey, plainSpelling } from "./data/names.ts";
export { commonestValues, ownValues, timeColumn } from "./data/own-values.ts";
export type { ShootoutResult } from "./data/results.ts";
export { filterTakers, kicksOf, pickKicks, pickPlayers, rowsWhere } from "./data/select.ts";
export type { SquadMember } from "./data/squad.ts";
export { datasetFromKicks, type Roster } from "./data/tally.ts";
export {
  firstDayOf,
  openTraining,
  type Training,
  type TrainingRecord,
  trainingBefore,
  trainingRecords,
  withTrainingPlayers,
} from "./data/training.ts";
export {
  type ErrorCode,
  isSpotkickError,
  messageOf,
  type Question,
  type Setting,
  SpotkickError,
} from "./errors.ts";
export { createRandom, type Random, type StreamKey, seedWords } from "./math/random.ts";
export { memoize } from "./memoize.ts";
export { probabilityBetter } from "./ranking/head-to-head.ts";
export {
  contestantsOf,
  type RankedPlayer,
  type RankSettings,
  rankPlayers,
} from "./ranking/ranking.ts";
export { dependsOn } from "./runner/columns-used.ts";
export { defaultModel, fitKeepers, type Purpose } from "./runner/default-model.ts";
export type { CheckedPosterior, Conditions, Fit, FitRecord } from "./runner/fit.ts";
export { OUTSIDE_KNOWLEDGE, probeLeaks } from "./runner/leak-probe.ts";
export type { RegisteredModel, Registry } from "./runner/registry.ts";
export type { Task, TaskContext } from "./runner/runner.ts";
export {
  createRunner,
  type FitSettings,
  type Runner,
  type RunnerSettings,
} from "./runner/runner.ts";
export { isSavedFit, loadFit, saveFit } from "./runner/saved-fit.ts";
export { counted, didYouMean, figure, listed } from "./wording.ts";
