import { type Dataset, type Fit, kickMatchups, type Matchup, Outcome } from "@spotkick/core";
import { normalQuantile, sum } from "@spotkick/core/math";

/** A keeper's goals against, beside what a typical keeper would have conceded from the same kicks. */
export interface GoalsSaved {
  faced: number;
  conceded: number;
  expected: number;
  /** `expected` minus `conceded`. */
  saved: number;
  /**
   * The margin of luck: a typical keeper's `saved` falls within this distance of 0, with the
   * intervals' probability.
   */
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

/**
 * Returns a function that gives kicks their chance against a typical keeper. A kick off target
 * counts for the keeper, as in the model.
 */
export function againstTypicalKeeper(fit: Fit, data: Dataset) {
  const matchupOf = kickMatchups(data);
  const { keepersOwn } = fit.conditions();
  function withoutKeeper(kick: number): Matchup {
    const matchup = { ...matchupOf(kick), keeper: undefined };
    if (keepersOwn.length === 0) return matchup;
    // Leave the keeper's own columns open, so that the fit averages over them.
    const columns = Object.entries(matchup.columns ?? {}).filter(
      ([name]) => !keepersOwn.includes(name),
    );
    return { ...matchup, columns: Object.fromEntries(columns), logged: undefined };
  }
  return (kicks: readonly number[]) => {
    const chances = fit.predict(kicks.map(withoutKeeper));
    return kicks.map((kick, at) => ({
      chance: chances[at]!,
      goal: data.kicks!.outcome[kick] === Outcome.goal,
    }));
  };
}
