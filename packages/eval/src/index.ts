import type { Plugin } from "@spotkick/core";
import manifest from "../package.json" with { type: "json" };
import { assess } from "./assess.ts";

export type { Candidate } from "./assess.ts";
export { type LaterSeason, laterSeasons, scoreWinners, type WinnerScore } from "./backtest.ts";
export type { CalibrationBin } from "./forecast/calibration.ts";
export { type ForecastScore, scoreForecasts } from "./forecast/forecast.ts";
export { planTest, type TestPlan, type TestSettings } from "./forecast/plan.ts";
export { columnOf, findColumn, spellerOf, valuesAlong } from "./inspect/columns.ts";
export { type EffectRow, type Effects, effectsOf } from "./inspect/effects.ts";
export { type CheckedGroup, checkByGroup, type GroupedCheck } from "./inspect/grouped-check.ts";
export {
  type CompareSettings,
  compareModels,
  type Leaderboard,
  usualModels,
} from "./leaderboard.ts";
export { leaveKickOut } from "./loo/by-kick.ts";
export { leaveOneOut } from "./loo/loo.ts";
export type { OutsideMatrix } from "./loo/outside.ts";
export { type PsisLoo, psisLoo } from "./loo/psis-loo.ts";
export type { LooScore } from "./loo/score.ts";
export {
  type Estimate,
  type PointwiseScore,
  pairedDifference,
  totalOf,
  type Unit,
} from "./pointwise.ts";
export type { FailedRow, LeaderboardRow, ScoredRow } from "./rows.ts";
export { SENSITIVE, type Sensitivities, type Sensitivity, sensitivityOf } from "./sensitivity.ts";
export { stackingWeights } from "./stacking.ts";
export type { Criterion } from "./verdict.ts";

/** Register this beside the models to let a leaderboard run on workers. */
export const evalPlugin: Plugin = {
  name: manifest.name,
  version: manifest.version,
  apiVersion: 1,
  tasks: [assess],
};
