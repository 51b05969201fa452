// Estimates the chance of a goal for each shot and dive. A duel is a kick for which both are known.
import { type Dataset, Outcome, type Random } from "@spotkick/core";
import { drawBeta, sum } from "@spotkick/core/math";
import { type Equilibrium, solveGame } from "./game.ts";
import { placementOf } from "./placed-kicks.ts";
import { DRAWS } from "./population.ts";
import { normalized, SIDES, type Three, three } from "./sides.ts";
import type { Tally } from "./tally.ts";

/**
 * 856 kicks with the dive on record, from World Cup shootouts and league highlights. Rows are the shot
 * and columns the dive, each natural, centre and other.
 */
const REFERENCE = {
  goals: [
    [146, 14, 168],
    [55, 2, 38],
    [149, 23, 68],
  ],
  kicks: [
    [232, 19, 181],
    [64, 10, 51],
    [156, 23, 120],
  ],
};
const REFERENCE_KICKS = sum(REFERENCE.kicks.flat());
/**
 * Each duel in the user's data replaces one reference kick, until only this share of the reference
 * is left.
 */
const LEAST_REFERENCE = 0.1;

export const USUAL_SHOTS = normalized(three((shot) => sum(REFERENCE.kicks[shot]!)));
export const USUAL_DIVES = normalized(
  three((dive) => sum(REFERENCE.kicks.map((row) => row[dive]!))),
);

export interface Duel extends Equilibrium {
  goals: Three[];
}

export interface Duels {
  /** The game at the pooled rates. */
  pooled: Duel;
  draws: Duel[];
  /** How many of the data's kicks have both shot and dive. */
  own: number;
  /** The share of the pooled kicks that comes from the reference data. */
  borrowed: number;
}

export function learnDuels(data: Dataset, { footOf }: Tally, random: Random): Duels {
  const { side, dive } = placementOf(data);
  const table = (cell: (shot: number, dive: number) => number) =>
    SIDES.map((_, shot) => three((dive) => cell(shot, dive)));
  const [scored, taken] = [table(() => 0), table(() => 0)];
  data.kicks!.outcome.forEach((outcome, kick) => {
    const sides = [side(kick), dive(kick)];
    if (sides.includes(null)) return;
    const [row, column] = sides.map((each) =>
      footOf(kick) === "left" ? 2 - SIDES.indexOf(each!) : SIDES.indexOf(each!),
    );
    taken[row!]![column!]!++;
    if (outcome === Outcome.goal) scored[row!]![column!]!++;
  });

  const own = sum(taken.flat());
  const weight = Math.max(LEAST_REFERENCE, 1 - own / REFERENCE_KICKS);
  const goals = table((i, j) => scored[i]![j]! + weight * REFERENCE.goals[i]![j]!);
  const kicks = table((i, j) => taken[i]![j]! + weight * REFERENCE.kicks[i]![j]!);
  const solved = (rates: Three[]) => ({ goals: rates, ...solveGame(rates) });
  // Jeffreys's prior adds half a goal and half a miss, so that 23 goals from 23 kicks is not a
  // certainty.
  const drawRate = (i: number, j: number) =>
    drawBeta(random, goals[i]![j]! + 0.5, kicks[i]![j]! - goals[i]![j]! + 0.5);
  return {
    pooled: solved(table((i, j) => goals[i]![j]! / kicks[i]![j]!)),
    draws: Array.from({ length: DRAWS }, () => solved(table(drawRate))),
    own,
    borrowed: 1 - own / sum(kicks.flat()),
  };
}
