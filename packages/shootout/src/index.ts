export { pressureChecks, ruleChecks } from "./conformance.ts";
export type { Gain, Toss } from "./plan/alternatives.ts";
export type { Assessment, PlannedTaker, Taker } from "./plan/assess.ts";
export type { Change, Substitution } from "./plan/bench.ts";
export { winnerForecaster } from "./plan/forecast.ts";
export type { MatchEvent } from "./plan/law-ten.ts";
export { completeSquad, likelySquad } from "./plan/likely-squad.ts";
export { FIRST_FIVE } from "./plan/line-up.ts";
export { type LiveEvent, type LiveState, type LiveTie, liveState } from "./plan/live.ts";
export {
  followMatch,
  type Match,
  type MatchPlayer,
  type MatchState,
} from "./plan/match.ts";
export type { OpponentOrder } from "./plan/orders.ts";
export { type Plan, type PlanSettings, planTie } from "./plan/plan.ts";
export type { Roster } from "./plan/roster.ts";
export { FEWEST_AFTER_RED_CARDS, sideSize } from "./plan/side-size.ts";
export { type PlayerRecord, SIDES, type Side, TEAM_SIZE } from "./plan/squad.ts";
export type { Tier } from "./plan/tiers.ts";
export { shootoutPlugin } from "./plugin.ts";
export { findPressure, pressures } from "./pressure/find.ts";
export {
  fitLogit,
  type KickCount,
  type Logit,
  logitPressure,
  summarizeLogit,
} from "./pressure/logit.ts";
export type { Pressure, Situation } from "./pressure/pressure.ts";
export { sartorTable2 } from "./pressure/table-2.ts";
export { findRule, rules } from "./rules/find.ts";
export { lawTenWinner, type Position, type Round, type Rule, type Team } from "./rules/rule.ts";
export { type Simulation, sampleSize, simulateShootouts } from "./simulate.ts";
export type { Conditions } from "./solver/engine.ts";
export { type NextKick, type Odds, shootoutOdds, winProbability } from "./solver/odds.ts";
export { kicksToScore, type Score, teamsOfKicks } from "./solver/score.ts";
export {
  type Estimate,
  kicksThatCount,
  type Rate,
  type Shootout,
  TYPICAL_RATE,
} from "./solver/setup.ts";
export { type Solution, solveShootout } from "./solver/solve.ts";
export { closedForm, closedFormSlope } from "./study/closed-form.ts";
export { compareRules, type RuleBias } from "./study/fairness.ts";
export { type PlayedShootout, readShootoutLogs, type ShootoutLogs } from "./study/logs.ts";
export { type RecordTest, SARTOR_RATE, testRecord } from "./study/record.ts";
export { reproduceSartor, type SartorStudy } from "./study/sartor.ts";
