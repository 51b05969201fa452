// Where one taker shoots and one keeper dives, and the best reply to each.
import type { Dataset, Training } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { type Advice, type Call, HIGH_CONFIDENCE } from "./advice.ts";
import { bySide, keeperHypotheses, takerHypotheses } from "./hypotheses.ts";
import { leagueShares, learnLeague } from "./league.ts";
import type { Records } from "./records.ts";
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
import { noCounts } from "./tally.ts";

export interface ScoutSettings {
  /** Kicks from training, as `openTraining` in core returns them. */
  training?: Training;
  /** Names to treat as players with no record, even if they resemble a name in the data. */
  newcomers?: readonly string[];
  /** The random seed. The default is 1. */
  seed?: number;
  /** The intervals' probability. The default is 0.95. */
  level?: number;
}

/** Someone to scout. Without an `id` they have no kicks. */
export interface Subject {
  player: string;
  id?: string;
  /** The foot given in the squad list. It is used only if the player's kicks give none. */
  foot?: Foot;
  number?: number;
}

type Verdict = Omit<Advice, "call" | "gain">;

export interface TakerProfile extends Record<Side, Estimate>, Verdict {
  player: string;
  id: string | null;
  number: number | null;
  foot: Foot | null;
  /**
   * True if the taker often uses each foot. Their kicks are then counted by the side of the goal,
   * not by natural side.
   */
  bothFeet: boolean;
  /** The match kicks whose side is known, and where they went. */
  kicks: number;
  counts: Record<Side, number>;
  trainingCounts: Record<Side, number> | null;
  /** Null where the data has no heights. */
  heights: Record<Height, Estimate> | null;
  dive: Call;
  /**
   * The goals per hundred kicks that this dive saves, compared with diving at random at the
   * equilibrium's odds.
   */
  saves: Estimate;
  /**
   * True if the taker's match kicks, which any opponent can study, are enough to tell a keeper
   * where to dive.
   */
  predictable: boolean;
  /**
   * For a predictable taker, the side that a keeper would choose, and the goals per hundred kicks
   * that it would save.
   */
  readAs: { side: Side; saves: number } | null;
}

/** A keeper's dives against takers of one foot, and where they should shoot. */
export interface KeeperAgainst extends Record<Side, Estimate>, Verdict {
  shoot: Call;
  /**
   * The goals per hundred kicks that this shot adds, compared with shooting at random at the
   * equilibrium's odds.
   */
  gains: Estimate;
}

/** The shares and advice at the top level are those against a right-footer. */
export interface KeeperProfile extends KeeperAgainst {
  player: string;
  id: string | null;
  /** The kicks for which the dive is known, and where it went. */
  kicks: number;
  counts: Record<Side, number>;
  trainingCounts: Record<Side, number> | null;
  against: Record<Foot, KeeperAgainst>;
}

const FEWEST_FOR_A_HABIT = 4;

const sidesOf = (counts: Three) => named(SIDES, (k) => counts[k]!);

/** Learns the league once, and then describes any player in it. */
export function createProfiler(data: Dataset, records: Records, settings: ScoutSettings) {
  const { seed = 1, level = 0.95 } = settings;
  const { tally, training } = records;
  const league = learnLeague(data, tally, seed, level);
  const usual = {
    shots: leagueShares(league.shots),
    heights: leagueShares(league.heights),
    dives: leagueShares(league.dives),
  };
  const hasHeights = tally.takers.some(({ heights }) => sum(heights) > 0);
  const warnings: string[] = [];

  function taker({ player, id, number, foot: stated }: Subject): TakerProfile {
    const own = records.takenBy(id);
    const trained = training?.of(id);
    const used = named(FEET, (k) => sum(own.sides[FEET[k]!]));
    const bothFeet = Math.min(used.left, used.right) >= Math.max(2, (used.left + used.right) / 4);
    const foot = own.foot ?? trained?.tally.foot ?? stated ?? null;
    if (stated && stated !== foot && !bothFeet) {
      warnings.push(
        `The squad list says that ${player} is ${stated}-footed, but their kicks in the data are ${foot}-footed. The advice assumes ${foot}-footed, so check which is right.`,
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
    // If the whole league favours one side, a keeper can be sure of it against a taker with no
    // habit. That does not make the taker predictable.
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
    const dives = records.facedBy(id)?.dives ?? noCounts();
    const trained = training?.ofKeeper(id);
    const against = named(FEET, (k): KeeperAgainst => {
      const seen = keeperHypotheses(dives, FEET[k]!);
      const { shares, advice } = league.keeper(trained?.addTo(seen, FEET[k]!, usual.dives) ?? seen);
      const { call, gain, ...verdict } = advice;
      return { ...shares, shoot: call, ...verdict, gains: gain };
    });
    const counts = bySide(dives);
    return {
      player,
      id: id ?? null,
      kicks: sum(counts),
      counts: sidesOf(counts),
      trainingCounts: trained ? sidesOf(bySide(trained.tally.dives)) : null,
      ...against.right,
      against,
    };
  }

  // The warnings grow as players are described.
  return { league, warnings, taker, keeper };
}
