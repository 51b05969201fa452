export { type Appearance, playedFor, playersWith } from "./appearances.ts";
export { checkCovariatesDiffer } from "./conjugate/collinearity.ts";
export { type CovariateOptions, covariateColumns, regressionOn } from "./conjugate/covariates.ts";
export { conjugateJointDraws } from "./conjugate/joint-draws.ts";
export {
  type BetaPopulation,
  conjugatePosterior,
  conjugatePredict,
} from "./conjugate/posterior.ts";
export { type Profiles, profilesOf } from "./conjugate/profiles.ts";
export { type PriorDraws, type SampledPopulation, sampledPopulation } from "./conjugate/sampled.ts";
export { posteriorMean, type Stratum, summarizeRecord } from "./conjugate/strata.ts";
export { alignPlayers } from "./data/align.ts";
export { type AsOf, asOf, dayNumber, isoDate, seasonsOf } from "./data/calendar.ts";
export {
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
export {
  createNameIndex,
  createPlayerFinder,
  findLabel,
  type NameMatches,
} from "./data/find-names.ts";
export { dataHash } from "./data/hash.ts";
export {
  cellAt,
  isAfterKick,
  isLabels,
  kickColumn,
  kickColumnNames,
  predictorColumn,
} from "./data/kick-columns.ts";
export { createLookUp } from "./data/look-up.ts";
export { nameKey, nameWords, personKey, plainSpelling } from "./data/names.ts";
export type { ShootoutResult } from "./data/results.ts";
export { filterTakers, kicksOf, pickKicks, pickPlayers, rowsWhere } from "./data/select.ts";
export type { SquadMember } from "./data/squad.ts";
export { datasetFromKicks, type Roster } from "./data/tally.ts";
export { defaultModel, fitKeepers, type Purpose } from "./default-model.ts";
export type { Draws } from "./draws.ts";
export {
  type ErrorCode,
  isSpotkickError,
  messageOf,
  type Question,
  type Setting,
  SpotkickError,
} from "./errors.ts";
export { type IncompleteFeed, incompleteFeeds, likelyIncompleteFeeds } from "./feeds/incomplete.ts";
export { excessLogOdds } from "./feeds/mixture.ts";
export type { Fit, FitRecord } from "./fit.ts";
export { probabilityBetter } from "./head-to-head.ts";
export { OUTSIDE_KNOWLEDGE, probeLeaks } from "./leak-probe.ts";
export { columnValue, covariatesOf, kickMatchups, matchupValue } from "./matchups.ts";
export type {
  Columns,
  FitContext,
  FitResult,
  JointDraws,
  LogLikelihood,
  Matchup,
  Model,
  Need,
  Parameter,
  Posterior,
  Simulation,
  Summary,
} from "./model.ts";
export { columnsFor } from "./needs.ts";
export {
  describeOption,
  type Option,
  type OptionSchema,
  type OptionValue,
  type OptionValues,
  readOption,
} from "./options.ts";
export type { Plugin } from "./plugin.ts";
export type { CheckedPosterior } from "./posterior.ts";
export { createRandom, type Random, type StreamKey, seedWords } from "./random.ts";
export { contestantsOf, type RankedPlayer, type RankSettings, rankPlayers } from "./ranking.ts";
export type { RegisteredModel, Registry } from "./registry.ts";
export { createRunner, type FitSettings, type Runner, type RunnerSettings } from "./runner.ts";
export { isSavedFit, loadFit, saveFit } from "./saved-fit.ts";
export type { MatchupPart } from "./sees.ts";
export type { MapOptions, MapTasks, Task, TaskContext, Workers } from "./tasks.ts";
export {
  openTraining,
  type Training,
  type TrainingRecord,
  trainingBefore,
  trainingRecords,
  withTrainingPlayers,
} from "./training/training.ts";
export { listed } from "./wording.ts";
