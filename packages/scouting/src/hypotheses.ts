// Turns a player's counts of left, centre and right into natural side, centre and other side. Where
// that can be done in two ways, each is a hypothesis with a prior chance.
import type { Hypothesis } from "./shares.ts";
import { FEET, type Foot, forFoot, type Three, three } from "./sides.ts";
import type { ByFoot } from "./tally.ts";

/** Four takers in five are right-footed, in every source. */
export const FOOT_SHARES: Record<Foot, number> = { right: 0.8, left: 0.2 };

/**
 * Counts kicks to the natural side, the centre and the other side. A kick of unknown foot counts as
 * struck with `foot`.
 */
export function byNaturalSide({ right, left, unknown }: ByFoot, foot: Foot): Three {
  const [lefts, others] = [forFoot(left, "left"), forFoot(unknown, foot)];
  return three((k) => right[k]! + lefts[k]! + others[k]!);
}

export const bySide = ({ right, left, unknown }: ByFoot): Three =>
  three((k) => right[k]! + left[k]! + unknown[k]!);

/** One hypothesis if the taker's foot is known, and otherwise one for each foot. */
export function takerHypotheses(sides: ByFoot, known: Foot | null): Hypothesis[] {
  return (known ? [known] : FEET).map((foot) => ({
    chance: known ? 1 : FOOT_SHARES[foot],
    counts: byNaturalSide(sides, foot),
    foot,
  }));
}

/**
 * Two equally likely hypotheses: the keeper's habit follows the taker's natural side, or a fixed
 * side of the goal.
 */
export function keeperHypotheses(dives: ByFoot, foot: Foot): Hypothesis[] {
  return [
    { chance: 0.5, counts: byNaturalSide(dives, "right"), foot },
    { chance: 0.5, counts: bySide(dives), own: forFoot(bySide(dives), foot), foot },
  ];
}
