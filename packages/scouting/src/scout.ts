import {
  type Dataset,
  type Fit,
  pickPlayers,
  type RankedPlayer,
  rankPlayers,
  rowsById,
  SpotkickError,
  type Totals,
} from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { describeGame, type Game } from "./described-game.ts";
import { type GoalMap, goalMapOf, onTarget } from "./goal-map.ts";
import { againstTypicalKeeper, type GoalsSaved, goalsSavedOver } from "./goals-saved.ts";
import { bySide } from "./hypotheses.ts";
import { describeWeight, leagueShares } from "./league.ts";
import { hasSides, type PlacedKick } from "./placed-kicks.ts";
import {
  createProfiler,
  type KeeperProfile,
  type ScoutSettings,
  type Subject,
  type TakerProfile,
} from "./profiles.ts";
import { createRecords } from "./records.ts";
import { countKicks, type KickCounts, type Season, seasonsOfPlayer } from "./seasons.ts";
import { FEET, type Foot, forFoot, named, SIDES, type Side } from "./sides.ts";
import { chooseSubjects, createFinder, type Subjects } from "./subjects.ts";
import { type Trend, trendOf } from "./trend.ts";
import { keeperWithoutSides, takerWithoutSides, type WithoutSides } from "./without-sides.ts";

export interface ScoutQuestion extends ScoutSettings, Subjects {
  /** A model of conversion fitted to the same data, for each player's estimate and the keepers' goals saved. */
  fit?: Fit;
}

/** The part of a player's scouting that does not need to know where the kicks went. */
export interface Career {
  /** All match kicks. */
  career: KickCounts;
  seasons: Season[];
  trend: Trend;
  /**
   * The chance of scoring, or for a keeper of conceding. `pBest` is the chance of being the best of
   * the players who were scouted.
   */
  estimate: Pick<RankedPlayer, "mean" | "lower" | "upper" | "pBest"> | null;
  /** Match kicks, the latest first, and then those from training. */
  record: PlacedKick[];
}

export type ScoutedTaker = (TakerProfile | WithoutSides<TakerProfile>) & Career;

export type ScoutedKeeper = (KeeperProfile | WithoutSides<KeeperProfile>) &
  Career & {
    /** Goals conceded, compared with what the same takers would score against a typical keeper. */
    goalsSaved: GoalsSaved | null;
    /**
     * Goals saved among kicks on target alone, compared with the goal map. `onTarget` has the
     * figures behind it.
     */
    goalsPrevented: number | null;
    onTarget: GoalsSaved | null;
  };

/** The result of `scoutPlayers`. Every field about sides is null if the data has no sides. */
export interface Scouting {
  level: number;
  /** `kicks` counts the match kicks whose side is known, and `unplaced` the others. */
  kicks: number;
  unplaced: number;
  /** For each foot, where a taker with no kicks on record is expected to shoot. */
  league: Record<Foot, Record<Side, number>> | null;
  /**
   * How much the league's shares weigh in a taker's estimate, as a number of the taker's own kicks.
   */
  weight: { median: number; lower: number; upper: number } | null;
  trainingWeight: number | null;
  /** A typical taker's chance against a typical keeper, for comparison with the estimates. */
  typical: number | null;
  takers: ScoutedTaker[];
  keepers: ScoutedKeeper[];
  game: Game | null;
  goalMap: GoalMap | null;
  warnings: string[];
}

/** `pBest` is worked out only for lists of up to this many players. */
const LONGEST_SHORTLIST = 60;

function estimatesOf(
  subjects: Subject[],
  everyone: Totals,
  keepers: boolean,
  question: ScoutQuestion,
) {
  const { fit, level, training } = question;
  const rowOf = rowsById(everyone);
  const rows = [...new Set(subjects.flatMap(({ id }) => rowOf.get(id!) ?? []))];
  if (!fit || rows.length === 0 || (keepers && !fit.sees("keeper")))
    return new Map<string, RankedPlayer>();
  const among = rows.length <= LONGEST_SHORTLIST ? pickPlayers(everyone, rows) : undefined;
  const ranked = rankPlayers(training ? fit.withTraining(training) : fit, {
    level,
    keepers,
    among,
  });
  return new Map(ranked.map((player) => [player.id, player]));
}

function careerOf(record: PlacedKick[], role: "taker" | "keeper", ranked?: RankedPlayer): Career {
  const kicks = record.filter(({ training }) => !training);
  return {
    career: countKicks(kicks),
    seasons: seasonsOfPlayer(kicks),
    trend: trendOf(kicks, role),
    estimate: ranked
      ? { mean: ranked.mean, lower: ranked.lower, upper: ranked.upper, pBest: ranked.pBest }
      : null,
    record,
  };
}

/**
 * Scouts players: their seasons and recent form and, if the data has sides, where they shoot or
 * dive and how to respond.
 */
export function scoutPlayers(data: Dataset, question: ScoutQuestion = {}): Scouting {
  const { level = 0.95, fit, training } = question;
  if (!(level > 0 && level < 1)) {
    throw new SpotkickError(
      "usage",
      `The level of the intervals must be between 0 and 1, not ${level}. Write 95% as 0.95.`,
    );
  }
  const records = createRecords(data, question);
  const find = createFinder(data, question);
  const subjects = chooseSubjects(data, find, question);
  const saysWhere = (part?: Dataset) => part && (hasSides(part) || hasSides(part, "dive"));
  const profiler =
    saysWhere(data) || saysWhere(training?.data)
      ? createProfiler(data, records, question)
      : undefined;
  const goalMap = goalMapOf(data, level);

  const scores = estimatesOf(subjects.takers, find.everyTaker, false, question);
  const takers = subjects.takers.map((subject) => ({
    ...(profiler?.taker(subject) ?? takerWithoutSides(subject, records)),
    ...careerOf(records.ofTaker(subject.id), "taker", scores.get(subject.id!)),
  }));

  const concedes = estimatesOf(subjects.keepers, find.everyKeeper, true, question);
  const expected = fit && againstTypicalKeeper(fit, data);
  const keepers = subjects.keepers.map((subject) => {
    const record = records.ofKeeper(subject.id);
    const faced = records.facedBy(subject.id)?.kicks;
    const inMatches = record.filter((kick) => !kick.training);
    const prevented = goalMap && goalsSavedOver(onTarget(goalMap, inMatches), level);
    return {
      ...(profiler?.keeper(subject) ?? keeperWithoutSides(subject)),
      goalsSaved: expected && faced ? goalsSavedOver(expected(faced), level) : null,
      goalsPrevented: prevented?.saved ?? null,
      onTarget: prevented,
      ...careerOf(record, "keeper", concedes.get(subject.id!)),
    };
  });

  const kicks = sum(records.tally.takers.map(({ sides }) => sum(bySide(sides))));
  const { shots, duels } = profiler?.league ?? {};
  const shares = shots && leagueShares(shots);
  return {
    level,
    kicks,
    unplaced: data.kicks!.taker.length - kicks,
    league: shares
      ? named(FEET, (foot) => named(SIDES, (k) => forFoot(shares, FEET[foot]!)[k]!))
      : null,
    weight: shots ? describeWeight(shots, level) : null,
    trainingWeight: training?.weight ?? null,
    typical: fit?.predict([{}])[0] ?? null,
    takers,
    keepers,
    game: duels ? describeGame(duels, level) : null,
    goalMap,
    warnings: profiler?.warnings ?? [],
  };
}
