import { SpotkickError } from "@spotkick/core";
import { sum } from "@spotkick/core/math";

/** Mixed strategies that neither player can gain by leaving, and the chance of a goal under them. */
export interface Equilibrium {
  value: number;
  taker: number[];
  keeper: number[];
}

const ROUNDING = 1e-12;

/**
 * Solves the zero-sum game whose payoff is `goals[shot][dive]`. With all payoffs raised by 1, the
 * keeper's problem is to maximise Σy under payoffs · y ≤ 1, and the taker's is its dual. This is the
 * simplex method under Bland's rule, which cannot cycle.
 */
export function solveGame(goals: readonly (readonly number[])[]): Equilibrium {
  const dives = goals[0]?.length ?? 0;
  const isRow = (row: readonly number[]) =>
    row.length === dives && row.every((p) => p >= 0 && p <= 1);
  if (dives === 0 || !goals.every(isRow)) {
    throw new SpotkickError(
      "usage",
      "A game must be a table of chances from 0 to 1, with a row for each shot and a column for each dive. Every row must have the same length.",
    );
  }
  const rows = goals.map((row, shot) => [
    ...row.map((chance) => chance + 1),
    ...goals.map((_, other) => Number(other === shot)),
    1,
  ]);
  const costs = rows[0]!.map((_, column): number => (column < dives ? -1 : 0));
  const basis = goals.map((_, shot) => dives + shot);

  for (;;) {
    const entering = costs.findIndex((cost) => cost < -ROUNDING);
    if (entering < 0) break;
    const ratios = rows.map((row) =>
      row[entering]! > ROUNDING ? row.at(-1)! / row[entering]! : Number.POSITIVE_INFINITY,
    );
    const tightest = basis.filter((_, row) => ratios[row]! <= Math.min(...ratios) + ROUNDING);
    const leaving = basis.indexOf(Math.min(...tightest));
    const pivot = rows[leaving]!.map((cell, _, row) => cell / row[entering]!);
    for (const row of [...rows, costs]) {
      const factor = row[entering]!;
      for (let column = 0; column < row.length; column++) row[column]! -= factor * pivot[column]!;
    }
    rows[leaving] = pivot;
    basis[leaving] = entering;
  }

  const total = costs.at(-1)!;
  const mix = (weights: number[]) => weights.map((weight) => Math.max(0, weight) / sum(weights));
  return {
    value: 1 / total - 1,
    taker: mix(costs.slice(dives, -1)),
    keeper: mix(goals[0]!.map((_, dive) => rows[basis.indexOf(dive)]?.at(-1) ?? 0)),
  };
}
