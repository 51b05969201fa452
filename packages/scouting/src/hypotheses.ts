// How a player's counts of left, centre and right bear on the league's natural, centre and other.
import type { Hypothesis } from "./shares.ts";
import { FEET, type Foot, forFoot, type Three, three } from "./sides.ts";
import type { ByFoot } from "./tally.ts";

/** Four takers in five are right-footed, in every source. */
export const FOOT_SHARES: Record<Foot, number> = { right: 0.8, left: 0.2 };

/** Natural, centre and other. A kick of unknown foot counts as struck with `foot`. */
export function byNaturalSide({ right, left, unknown }: ByFoot, foot: Foot): Three {
  const [lefts, others] = [forFoot(left, "left"), forFoot(unknown, foot)];
  return three((k) => right[k]! + lefts[k]! + others[k]!);
}

export const bySide = ({ right, left, unknown }: ByFoot): Three =>
  three((k) => right[k]! + left[k]! + unknown[k]!);

/** A taker whose foot is not known may be either, and their kicks say which is likelier. */
export function takerHypotheses(sides: ByFoot, known: Foot | null): Hypothesis[] {
  return (known ? [known] : FEET).map((foot) => ({
    chance: known ? 1 : FOOT_SHARES[foot],
    counts: byNaturalSide(sides, foot),
    foot,
  }));
}

/** A keeper may favour the taker's natural side or one side of the goal. Both are as likely at first. */
export function keeperHypotheses(dives: ByFoot, foot: Foot): Hypothesis[] {
  return [
    { chance: 0.5, counts: byNaturalSide(dives, "right"), foot },
    { chance: 0.5, counts: bySide(dives), own: forFoot(bySide(dives), foot), foot },
  ];
}
