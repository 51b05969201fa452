// Where to dive against a taker, or shoot against a keeper, and how sure that advice is.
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
  /** The side to choose, or `either` if left and right are about equally good. */
  call: Call;
  /** The same as `call`, except that for `either` it is the side that is narrowly ahead. */
  best: Side;
  /** The chance that `best` is the best of the three. */
  pBest: number;
  /**
   * The chance that `best` beats the opposite side. If `best` is the centre, it is compared with
   * the better side.
   */
  pBetter: number;
  /**
   * The gain from following the call, in goals per hundred kicks, over choosing at random at the
   * equilibrium's odds.
   */
  gain: Estimate;
  /** For each choice, the chance of a goal and the chance that it is the best. */
  choices: Record<Side, { goal: number; pBest: number }>;
}

/** A side is advised only if it is at least this likely to be the better one. */
const LEAST_CONFIDENCE = 0.7;
/**
 * The confidence needed to call a taker predictable, to advise the centre, or to advise a side from
 * the kicking foot alone.
 */
export const HIGH_CONFIDENCE = 0.85;

/**
 * The share of kicks that go to the middle third. In the reference data, the equilibrium's share is
 * the same.
 */
const MIDDLE_THIRD = 0.11;

const goalsAt = ({ goals }: Duel, foot: Foot) =>
  (foot === "right" ? goals : goals.toReversed()).map((row) => forFoot(row, foot));

const dot = (a: Three, b: Three) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/**
 * Picks the best choice. `goals` holds each draw's chance of a goal under each choice. `sign` is 1
 * to advise a taker, and -1 a keeper.
 */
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
  // Few keepers stay in the centre, so its scoring rates are the least certain, and it must win
  // clearly.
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
 * The factor that scales the league's odds of a centre kick down to the equilibrium's. Sources
 * define the centre differently: the middle third holds 11% of kicks, but Wyscout's centre 24%.
 * Without the factor, a wide centre would make the keeper stay against every taker.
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
