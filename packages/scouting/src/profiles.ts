// What is said of one taker, and of one keeper.
import { type Dataset, rowsById, type Training } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { type Advice, type Call, HIGH_CONFIDENCE } from "./advice.ts";
import { bySide, takerHypotheses } from "./hypotheses.ts";
import { leagueShares, learnLeague } from "./league.ts";
import { type PlacedKick, placedKicks } from "./placed-kicks.ts";
import type { Estimate } from "./shares.ts";
import {
  FEET,
  type Foot,
  type Height,
  named,
  plus,
  SIDES,
  type Side,
  type Three,
} from "./sides.ts";
import { noCounts, noKicks, type TakerTally } from "./tally.ts";
import { tallyTraining } from "./training.ts";

export interface ScoutSettings {
  /** From `openTraining` in core. */
  training?: Training;
  /** Names that are not in the data, however like one they are. */
  newcomers?: readonly string[];
  /** The default is 1. */
  seed?: number;
  /** The intervals' probability. The default is 0.95. */
  level?: number;
}

/** Someone to scout. Without an `id` he has no kicks. */
export interface Subject {
  player: string;
  id?: string;
  /** It counts where his kicks do not say. */
  foot?: Foot;
  number?: number;
}

type Verdict = Omit<Advice, "call" | "gain">;

export interface TakerProfile extends Record<Side, Estimate>, Verdict {
  player: string;
  id: string | null;
  number: number | null;
  foot: Foot | null;
  /** He often uses each foot, so his kicks count by the side of the goal. */
  bothFeet: boolean;
  /** His match kicks whose side is known, and where they went. */
  kicks: number;
  counts: Record<Side, number>;
  trainingCounts: Record<Side, number> | null;
  /** Null where the data has no heights. */
  heights: Record<Height, Estimate> | null;
  dive: Call;
  /** Goals per hundred that the dive saves, against diving by the equilibrium. */
  saves: Estimate;
  /** His match kicks alone, which any opponent can see, tell a keeper where to go. */
  predictable: boolean;
  /** If so, where that is, and the goals per hundred that it saves. */
  readAs: { side: Side; saves: number } | null;
}

/** A keeper's dives against takers of one foot, and where they should shoot. */
export interface KeeperAgainst extends Record<Side, Estimate>, Verdict {
  shoot: Call;
  /** Goals per hundred that shooting there adds, against shooting by the equilibrium. */
  gains: Estimate;
}

/** The shares and advice at the top level are those against a right-footer. */
export interface KeeperProfile extends KeeperAgainst {
  player: string;
  id: string | null;
  /** The kicks for which his dive is known, and where he went. */
  kicks: number;
  counts: Record<Side, number>;
  against: Record<Foot, KeeperAgainst>;
}

const FEWEST_FOR_A_HABIT = 4;

const sidesOf = (counts: Three) => named(SIDES, (k) => counts[k]!);

/** Learns the league once, and then describes any player in it. */
export function createProfiler(data: Dataset, settings: ScoutSettings) {
  const { seed = 1, level = 0.95 } = settings;
  const league = learnLeague(data, seed, level);
  const training = settings.training && tallyTraining(settings.training, data, league.tally);
  const usual = { shots: leagueShares(league.shots), heights: leagueShares(league.heights) };
  const [takerRows, keeperRows] = [rowsById(data.takers), data.keepers && rowsById(data.keepers)];
  const tallyOf = (id?: string): TakerTally =>
    league.tally.takers[takerRows.get(id!) ?? -1] ?? noKicks();
  const facedBy = (id?: string) => league.tally.keepers[keeperRows?.get(id!) ?? -1];
  const hasHeights = league.tally.takers.some(({ heights }) => sum(heights) > 0);
  const inMatch = placedKicks(data);
  const inTraining = training?.data.kicks && placedKicks(training.data, true);

  const warnings: string[] = [];

  function taker({ player, id, number, foot: stated }: Subject): TakerProfile {
    const own = tallyOf(id);
    const trained = training?.of(id);
    const used = named(FEET, (k) => sum(own.sides[FEET[k]!]));
    const bothFeet = Math.min(used.left, used.right) >= Math.max(2, (used.left + used.right) / 4);
    const foot = own.foot ?? trained?.tally.foot ?? stated ?? null;
    if (stated && stated !== foot && !bothFeet) {
      warnings.push(
        `The squad list makes ${player} ${stated}-footed, and his kicks ${foot}-footed. The kicks count.`,
      );
    }
    const hypotheses = bothFeet
      ? takerHypotheses({ ...noCounts(), unknown: bySide(own.sides) }, null)
      : takerHypotheses(own.sides, foot);
    const seen = league.taker(hypotheses);
    const { shares, advice } = trained
      ? league.taker(trained.addTo(hypotheses, usual.shots))
      : seen;
    const { call, gain, ...verdict } = advice;
    const kicks = sum(bySide(own.sides));
    const counts = sidesOf(bySide(own.sides));
    // Where the whole league leans one way, a keeper is sure of a taker who shows no habit himself.
    const isOwnHabit = counts[seen.advice.best] >= Math.max(FEWEST_FOR_A_HABIT, (kicks + 1) / 2);
    const predictable = isOwnHabit && seen.advice.pBetter >= HIGH_CONFIDENCE;
    return {
      player,
      id: id ?? null,
      number: number ?? null,
      foot,
      bothFeet,
      kicks,
      counts,
      trainingCounts: trained ? sidesOf(bySide(trained.tally.sides)) : null,
      ...shares,
      heights: hasHeights
        ? league.height(
            own.heights,
            plus(own.heights, trained?.heights(usual.heights) ?? [0, 0, 0]),
          )
        : null,
      dive: call,
      ...verdict,
      saves: gain,
      predictable,
      readAs: predictable ? { side: seen.advice.best, saves: seen.advice.gain.mean } : null,
    };
  }

  function keeper({ player, id }: Subject): KeeperProfile {
    const dives = facedBy(id)?.dives ?? noCounts();
    const against = named(FEET, (k): KeeperAgainst => {
      const { shares, advice } = league.keeper(dives, FEET[k]!);
      const { call, gain, ...verdict } = advice;
      return { ...shares, shoot: call, ...verdict, gains: gain };
    });
    const counts = bySide(dives);
    return {
      player,
      id: id ?? null,
      kicks: sum(counts),
      counts: sidesOf(counts),
      ...against.right,
      against,
    };
  }

  /** The latest first, and of undated kicks the last in the file. */
  const latestFirst = (kicks: PlacedKick[]) => {
    const when = ({ date, season }: PlacedKick) => date ?? String(season ?? "");
    return kicks.reverse().sort((a, b) => Number(when(a) < when(b)) - Number(when(a) > when(b)));
  };

  return {
    league,
    /** It grows as players are described. */
    warnings,
    trainingTakers: training?.data.takers,
    taker,
    keeper,
    kicksFaced: (id?: string) => facedBy(id)?.kicks ?? [],
    takerRecord: (id?: string) => [
      ...latestFirst(tallyOf(id).kicks.map(inMatch)),
      ...latestFirst(training?.of(id)?.tally.kicks.map(inTraining!) ?? []),
    ],
    keeperRecord: (id?: string) => latestFirst(facedBy(id)?.kicks.map(inMatch) ?? []),
  };
}

export type Profiler = ReturnType<typeof createProfiler>;
