export type { Advice, Call } from "./advice.ts";
export { backtestSides, type SideScore } from "./backtest.ts";
export type { Game } from "./described-game.ts";
export { type Equilibrium, solveGame } from "./game.ts";
export type { GoalMap, Zone } from "./goal-map.ts";
export type { GoalsSaved } from "./goals-saved.ts";
export { hasSides, type PlacedKick } from "./placed-kicks.ts";
export type { KeeperAgainst, KeeperProfile, ScoutSettings, TakerProfile } from "./profiles.ts";
export {
  type Career,
  type ScoutedKeeper,
  type ScoutedTaker,
  type Scouting,
  type ScoutQuestion,
  scoutPlayers,
} from "./scout.ts";
export type { KickCounts, Season } from "./seasons.ts";
export type { Estimate } from "./shares.ts";
export { FEET, type Foot, HEIGHTS, type Height, opposite, SIDES, type Side } from "./sides.ts";
export {
  type Aim,
  type CardLine,
  callsFor,
  scoutTie,
  type TieScouting,
  type TieSettings,
  unlistedLine,
} from "./tie.ts";
export type { Trend } from "./trend.ts";
export { WRONG_WAY_PRIORS, type WrongWay, wrongWayKicks } from "./wrong-way.ts";
