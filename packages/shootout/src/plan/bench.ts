// What the bench can add: each change alone, and several together.
import { type Estimate, estimate } from "../solver/setup.ts";
import { drawsFor, type Gain, gainOver, NEGLIGIBLE } from "./alternatives.ts";
import { FIRST_FIVE, lineUp } from "./line-up.ts";
import { ourBest, preferred } from "./orders.ts";
import { bySide, type Player, type PlayerRecord, recordOf, type Source } from "./squad.ts";
import { type Assumptions, keeperOf, ourDraws, ratingsOf } from "./tie.ts";

export interface Substitution {
  on: string;
  off: string;
  role: Player["role"];
  /** Where the substitute's figure comes from: in goal for a keeper, else as a taker. */
  source: Source;
  /** Both players' records: a keeper's in goal, and an outfield player's as a taker. */
  records: Record<"on" | "off", PlayerRecord & { inGoal: boolean }>;
  /** The substitute's place in the order. Null if they would be left out of the shootout. */
  place: number | null;
  gain: Gain;
  /** Whether the evidence is strong enough to act on. If not, the change is the coach's call. */
  advised: boolean;
}

/**
 * One of a series of substitutions. Its `gain` assumes that the earlier ones are made, and its
 * `place` that the later advised ones are too.
 */
export interface Change extends Substitution {
  /**
   * The plan's chance plus the gains so far. This overstates our chance, because it counts added
   * experience, which the plan's own chance leaves out.
   */
  win: Estimate;
}

/** Our side, its best order, and our chance in each draw. */
interface Standing {
  onPitch: readonly Player[];
  order: readonly Player[];
  wins: Float64Array;
}

interface Swap {
  on: Player;
  off: Player;
  onPitch: Player[];
}

const MAX_CHANGES = 5;
/** A gain below this would be shown as 0.0 points. */
const NOTICEABLE = 0.0005;
/** A change is advised if it helps at least three times in four. */
const LIKELY_TO_HELP = 0.75;

/** Returns the substitute without their fixed slot if a player who stays on has the same slot. */
export function withFreeSlot<T extends Player>(on: T, staying: readonly Player[]): T {
  return on.slot && staying.some(({ slot }) => slot === on.slot) ? { ...on, slot: undefined } : on;
}

/**
 * Every swap of an outfield player for another, or of a keeper for another. A side with no keeper
 * may bring one on for anyone.
 */
function likeForLike(onPitch: readonly Player[], bench: readonly Player[]): Swap[] {
  return bench.flatMap((substitute) =>
    onPitch.flatMap((off, index) => {
      if (off.role !== substitute.role && keeperOf(onPitch)) return [];
      const on = withFreeSlot(substitute, onPitch.toSpliced(index, 1));
      return { on, off, onPitch: onPitch.with(index, on) };
    }),
  );
}

function recordInRole({ role, standsIn, asKeeper, asTaker }: Player) {
  const inGoal = role === "keeper" && !standsIn;
  return { ...recordOf(inGoal ? asKeeper : asTaker), inGoal };
}

function value(before: Standing, swap: Swap, them: readonly Player[], assumptions: Assumptions) {
  const { on, off, onPitch } = swap;
  const order = ourBest({ us: onPitch, them }, assumptions);
  const wins = drawsFor({ us: order, them }, assumptions);
  const [was, is] = [before.order.slice(0, FIRST_FIVE), order.slice(0, FIRST_FIVE)];
  const moved = [...was, ...is].filter((player) => was.includes(player) !== is.includes(player));
  const capacity = on.role === "keeper" ? "asKeeper" : "asTaker";
  const involved = [on, off, ...(capacity === "asTaker" ? moved : [])];
  const isOwn = involved.some((player) => assumptions.isGiven(player, capacity));
  const gain = gainOver(before.wins, wins, isOwn);
  // A near-tie goes to the regular taker.
  const isRegular = capacity === "asTaker" && assumptions.tierOf(on) === "first";
  const substitution: Substitution = {
    on: on.player,
    off: off.player,
    role: on.role,
    source: on[capacity].source,
    records: { on: recordInRole(on), off: recordInRole(off) },
    place: order.indexOf(on) + 1 || null,
    gain,
    advised: gain.mean >= NEGLIGIBLE && (isRegular || (gain.pGain ?? 1) >= LIKELY_TO_HELP),
  };
  return { substitution, after: { onPitch, order, wins } };
}

/** Every like-for-like change from the bench, each with its own best order. The best comes first. */
export function substitutions(
  standing: Standing,
  bench: readonly Player[],
  them: readonly Player[],
  assumptions: Assumptions,
): Substitution[] {
  return likeForLike(standing.onPitch, bench)
    .map((swap) => value(standing, swap, them, assumptions).substitution)
    .sort((a, b) => b.gain.mean - a.gain.mean);
}

/**
 * A quick estimate of our chance after a swap, from mean rates with the best takers first. It takes
 * one solve instead of thousands.
 */
function roughWin({ onPitch }: Swap, them: readonly Player[], assumptions: Assumptions): number {
  const { order } = lineUp(preferred({ us: onPitch, them }, "us", assumptions), them.length);
  const means = bySide((side) =>
    ratingsOf({ us: order, them }, side, assumptions).map(({ mean }) => mean),
  );
  return ourDraws(means, assumptions)[0]!;
}

/**
 * Picks the best substitution, then the best with that one made, and so on while there is a gain.
 * Substitutes who are advised in `alone` are tried first, so that an advised change never depends
 * on an unadvised one.
 */
export function changesInTurn(
  start: Standing,
  bench: readonly Player[],
  alone: readonly Substitution[],
  them: readonly Player[],
  assumptions: Assumptions,
): Change[] {
  const made: { on: Player; change: Change; order: readonly Player[] }[] = [];
  let standing = start;
  let left = bench;
  const isAdvised = ({ player }: Player) =>
    alone.some(({ on, advised }) => advised && on === player);
  for (const mayComeOn of [isAdvised, () => true]) {
    while (made.length < MAX_CHANGES) {
      const swaps = likeForLike(standing.onPitch, left.filter(mayComeOn)).filter(({ off }) =>
        start.onPitch.includes(off),
      );
      const rough = swaps.map((swap) => roughWin(swap, them, assumptions));
      const best = swaps[rough.lastIndexOf(Math.max(...rough))];
      if (!best) break;
      const { substitution, after } = value(standing, best, them, assumptions);
      if (substitution.gain.mean < NOTICEABLE) break;
      made.push({
        on: best.on,
        change: { ...substitution, win: estimate(after.wins) },
        order: after.order,
      });
      left = left.filter(({ asTaker }) => asTaker !== best.on.asTaker);
      standing = after;
    }
  }
  const lastAdvised = made.findLastIndex(({ change }) => change.advised);
  return made.map(({ on, change }, index) => ({
    ...change,
    place: made[Math.max(index, lastAdvised)]!.order.indexOf(on) + 1 || null,
  }));
}
