import {
  type Dataset,
  type Fit,
  personKey,
  playedFor,
  type SquadMember,
  type Totals,
} from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import type { Duels } from "./duels.ts";
import { type GoalsSaved, goalsSavedUnder } from "./goals-saved.ts";
import { bySide } from "./hypotheses.ts";
import { describeWeight, leagueShares } from "./league.ts";
import type { PlacedKick } from "./placed-kicks.ts";
import {
  createProfiler,
  type KeeperProfile,
  type ScoutSettings,
  type Subject,
  type TakerProfile,
} from "./profiles.ts";
import { type Estimate, estimateOf } from "./shares.ts";
import { FEET, type Foot, forFoot, named, SIDES, type Side } from "./sides.ts";
import { createFinder } from "./subjects.ts";

/** With nobody named, everyone is scouted. */
export interface ScoutQuestion extends ScoutSettings {
  takers?: readonly string[];
  keepers?: readonly string[];
  /** Everyone who took or faced a kick for this team. */
  team?: string;
  /** Everyone in it who can play. With `takers` or `keepers`, it only gives their feet and numbers. */
  squad?: readonly SquadMember[];
  /** A model of conversion fitted to the same data, for the keepers' goals saved. */
  fit?: Fit;
}

const STRATEGIES = ["natural", "centre", "other"] as const;
type Mix<T> = Record<(typeof STRATEGIES)[number], T>;

/** The natural side is a right-footer's left and a left-footer's right, for the shot and the dive alike. */
export interface Game {
  /** The chance of a goal by shot and then by dive, and the equilibrium at those rates. */
  goals: Mix<Mix<number>>;
  value: number;
  taker: Mix<number>;
  keeper: Mix<number>;
  /** The same over the posterior draws of the rates. */
  posterior: { value: Estimate; taker: Mix<Estimate>; keeper: Mix<Estimate> };
  /** The data's kicks with both shot and dive, and the share of the rates that comes from elsewhere. */
  duels: number;
  borrowed: number;
}

export interface Scouting {
  level: number;
  /** The match kicks whose side is known, and those with none. */
  kicks: number;
  unplaced: number;
  /** The shares of a taker with no kicks. */
  league: Record<Foot, Record<Side, number>>;
  /** How many of a taker's own kicks those are worth. */
  weight: { median: number; lower: number; upper: number };
  trainingWeight: number | null;
  takers: (TakerProfile & { record: PlacedKick[] })[];
  keepers: (KeeperProfile & { goalsSaved: GoalsSaved | null; record: PlacedKick[] })[];
  game: Game;
  warnings: string[];
}

function describeGame({ pooled, draws, own, borrowed }: Duels, level: number): Game {
  const mix = (shares: readonly number[]) => named(STRATEGIES, (k) => shares[k]!);
  const drawn = (role: "taker" | "keeper") =>
    named(STRATEGIES, (k) =>
      estimateOf(
        draws.map((duel) => duel[role][k]!),
        level,
      ),
    );
  return {
    goals: named(STRATEGIES, (shot) => mix(pooled.goals[shot]!)),
    value: pooled.value,
    taker: mix(pooled.taker),
    keeper: mix(pooled.keeper),
    posterior: {
      value: estimateOf(
        draws.map(({ value }) => value),
        level,
      ),
      taker: drawn("taker"),
      keeper: drawn("keeper"),
    },
    duels: own,
    borrowed,
  };
}

function chooseSubjects(
  data: Dataset,
  find: ReturnType<typeof createFinder>,
  question: ScoutQuestion,
) {
  const { takers = [], keepers = [], team, squad = [] } = question;
  const members = squad.filter(({ status }) => status !== "out");
  const listed = find.takers(members);
  const typed = (names: readonly string[]) => names.map((player) => ({ player }));
  const asListed = (subject: Subject) => {
    const isSame = ({ id, player }: Subject) =>
      (id ?? personKey(player)) === (subject.id ?? personKey(subject.player));
    return listed.find(isSame) ?? subject;
  };
  const chosen = {
    takers: find.takers(typed(takers), true).map(asListed),
    keepers: find.keepers(typed(keepers), true),
  };
  const isNamed = takers.length + keepers.length > 0;
  if (team === undefined && isNamed) return chosen;
  if (team === undefined && members.length > 0) {
    return {
      takers: listed,
      keepers: find.keepers(members.filter(({ role }) => role === "keeper")),
    };
  }

  const isInTeam = team === undefined ? undefined : playedFor([data.takers, data.keepers], team);
  const others = (totals: Totals | undefined, named: Subject[]) =>
    (totals?.id ?? [])
      .map((id, row) => ({ id, row, player: totals!.name[row]!, taken: totals!.taken[row]! }))
      .filter(
        ({ id, row }) =>
          (isInTeam?.(totals!, row) ?? true) && !named.some((each) => each.id === id),
      )
      .sort((a, b) => b.taken - a.taken || (a.id < b.id ? -1 : 1));
  return {
    takers: [...chosen.takers, ...others(find.everyTaker, chosen.takers).map(asListed)],
    keepers: [...chosen.keepers, ...others(data.keepers, chosen.keepers)],
  };
}

/** Where these takers shoot and these keepers dive, and what to do about it. */
export function scoutPlayers(data: Dataset, question: ScoutQuestion = {}): Scouting {
  const { level = 0.95, fit, training } = question;
  const profiler = createProfiler(data, question);
  const { shots, duels, tally } = profiler.league;
  const subjects = chooseSubjects(data, createFinder(data, profiler, question.newcomers), question);
  const goalsSaved = fit && goalsSavedUnder(fit, data, level);
  const kicks = sum(tally.takers.map(({ sides }) => sum(bySide(sides))));
  const league = leagueShares(shots);
  return {
    level,
    kicks,
    unplaced: data.kicks!.taker.length - kicks,
    league: named(FEET, (foot) => named(SIDES, (k) => forFoot(league, FEET[foot]!)[k]!)),
    weight: describeWeight(shots, level),
    trainingWeight: training?.weight ?? null,
    takers: subjects.takers.map((subject) => ({
      ...profiler.taker(subject),
      record: profiler.takerRecord(subject.id),
    })),
    keepers: subjects.keepers.map((subject) => {
      const faced = profiler.kicksFaced(subject.id);
      return {
        ...profiler.keeper(subject),
        goalsSaved: goalsSaved && faced.length > 0 ? goalsSaved(faced) : null,
        record: profiler.keeperRecord(subject.id),
      };
    }),
    game: describeGame(duels, level),
    warnings: profiler.warnings,
  };
}
