// The best reply to one player's shares, and how sure it is.
import { mean } from "@spotkick/core/math";
import type { Duel, Duels } from "./duels.ts";
import { type Estimate, estimateOf, type Shares } from "./shares.ts";
import {
  type Foot,
  forFoot,
  named,
  normalized,
  SIDES,
  type Side,
  type Three,
  three,
} from "./sides.ts";

export type Call = Side | "either";

export interface Advice {
  /** `either` where left and right are about equal. */
  call: Call;
  /** The call, or under `either` the side that is narrowly ahead. */
  best: Side;
  /** The chance that `best` is the best of the three. */
  pBest: number;
  /** The chance that `best` beats the other side, or for the centre the better side. */
  pBetter: number;
  /** What following the call gains over the equilibrium's mix, in goals per hundred kicks. */
  gain: Estimate;
  /** For each choice, the chance of a goal and the chance that it is the best. */
  choices: Record<Side, { goal: number; pBest: number }>;
}

/** With less chance than this of being right, a call would mostly pass on noise. */
const LEAST_CONFIDENCE = 0.7;
/** A keeper who can be this sure has a read on the taker. A call for the centre, or on the foot alone, needs as much. */
export const HIGH_CONFIDENCE = 0.85;

/** The share of kicks in the middle third, and in the centre at the reference's equilibrium. */
const MIDDLE_THIRD = 0.11;

const goalsAt = ({ goals }: Duel, foot: Foot) =>
  (foot === "right" ? goals : goals.toReversed()).map((row) => forFoot(row, foot));

const dot = (a: Three, b: Three) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** `goals` holds each draw's chance of a goal under each choice. The taker's `sign` is 1, the keeper's -1. */
function advise(
  goals: Three[],
  duels: Duels,
  sign: 1 | -1,
  level: number,
  confidence = LEAST_CONFIDENCE,
): Advice {
  const gains = goals.map((each, draw) =>
    three((k) => sign * (each[k]! - duels.draws[draw]!.value)),
  );
  const expected = three((k) => mean(gains.map((each) => each[k]!)));
  const chance = (holds: (gain: Three) => boolean) => gains.filter(holds).length / gains.length;
  const beats = (a: number, b: number) => chance((gain) => gain[a]! > gain[b]!);

  const side = expected[0] >= expected[2] ? 0 : 2;
  // Few keepers stay, so those cells are the least known, and the centre must win clearly.
  const centre =
    expected[1] > expected[side] && Math.min(beats(1, 0), beats(1, 2)) >= HIGH_CONFIDENCE;
  const best = centre ? 1 : side;
  const pBetter = beats(best, centre ? side : 2 - side);
  const isClear = pBetter >= confidence;
  const choices = named(SIDES, (k) => ({
    goal: mean(goals.map((each) => each[k]!)),
    pBest: chance((gain) => gain[k] === Math.max(...gain)),
  }));
  const followed = gains.map((gain) => 100 * (isClear ? gain[best] : (gain[0] + gain[2]) / 2));
  return {
    call: isClear ? SIDES[best] : "either",
    best: SIDES[best],
    pBest: choices[SIDES[best]].pBest,
    pBetter,
    gain: estimateOf(followed, level),
    choices,
  };
}

/**
 * Sources draw the centre differently: it holds 11% of kicks as the middle third, and 24% at Wyscout.
 * Borrowed rates for a keeper who stays do not hold for a wider centre, and would have them stay for
 * everyone. This is the factor on the centre's odds that brings the league's down to the equilibrium's.
 */
export function centreFactor(league: Three, { pooled, borrowed }: Duels): number {
  const odds = (share: number) => share / (1 - share);
  return Math.min(1, odds(Math.max(MIDDLE_THIRD, pooled.taker[1]!)) / odds(league[1])) ** borrowed;
}

/** Where to dive against a taker with these shares. */
export function diveAdvice(
  { draws, feet }: Shares,
  {
    duels,
    centre,
    level,
    hasKicks,
  }: { duels: Duels; centre: number; level: number; hasKicks: boolean },
): Advice {
  const goals = draws.map(([left, middle, right], draw) => {
    const shares = normalized([left, middle * centre, right]);
    const table = goalsAt(duels.draws[draw]!, feet[draw]!);
    return three((dive) =>
      dot(
        shares,
        three((shot) => table[shot]![dive]!),
      ),
    );
  });
  return advise(goals, duels, -1, level, hasKicks ? LEAST_CONFIDENCE : HIGH_CONFIDENCE);
}

/** Where to shoot against a keeper with these shares. */
export function shotAdvice({ draws, feet }: Shares, duels: Duels, level: number): Advice {
  const goals = draws.map((shares, draw) => {
    const table = goalsAt(duels.draws[draw]!, feet[draw]!);
    return three((shot) => dot(table[shot]!, shares));
  });
  return advise(goals, duels, 1, level);
}
