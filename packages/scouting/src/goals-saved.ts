import { type Dataset, type Fit, kickMatchups, Outcome } from "@spotkick/core";
import { normalQuantile, sum } from "@spotkick/core/math";

/** A keeper's goals against, beside what a typical keeper would have conceded from the same kicks. */
export interface GoalsSaved {
  faced: number;
  conceded: number;
  expected: number;
  /** `expected` less `conceded`. */
  saved: number;
  /** A typical keeper ends within this many goals of 0 by luck alone, at the level of the intervals. */
  luck: number;
}

export function goalsSavedOver(
  kicks: readonly { chance: number; goal: boolean }[],
  level: number,
): GoalsSaved | null {
  if (kicks.length === 0) return null;
  const conceded = kicks.filter(({ goal }) => goal).length;
  const expected = sum(kicks.map(({ chance }) => chance));
  const sd = Math.sqrt(sum(kicks.map(({ chance }) => chance * (1 - chance))));
  const luck = normalQuantile((1 + level) / 2) * sd;
  return { faced: kicks.length, conceded, expected, saved: expected - conceded, luck };
}

/** Gives each of these kicks its chance against a typical keeper. A taker's miss counts for the keeper, as it does in the model. */
export function againstTypicalKeeper(fit: Fit, data: Dataset) {
  const matchupOf = kickMatchups(data);
  return (kicks: readonly number[]) => {
    const chances = fit.predict(kicks.map((kick) => ({ ...matchupOf(kick), keeper: undefined })));
    return kicks.map((kick, at) => ({
      chance: chances[at]!,
      goal: data.kicks!.outcome[kick] === Outcome.goal,
    }));
  };
}
