import { type Dataset, type Fit, kickMatchups, Outcome } from "@spotkick/core";
import { normalQuantile, sum } from "@spotkick/core/math";

/** A keeper's goals against, beside what a typical keeper would have conceded to the same takers. */
export interface GoalsSaved {
  faced: number;
  conceded: number;
  expected: number;
  /** `expected` less `conceded`. A taker's miss counts for the keeper, as it does in the model. */
  saved: number;
  /** A typical keeper ends within this many goals of 0 by luck alone, at the level of the intervals. */
  luck: number;
}

/** Returns a function of a keeper's rows among the kicks. */
export function goalsSavedUnder(fit: Fit, data: Dataset, level: number) {
  const matchupOf = kickMatchups(data);
  return (kicks: readonly number[]): GoalsSaved => {
    const chances = fit.predict(kicks.map((kick) => ({ ...matchupOf(kick), keeper: undefined })));
    const conceded = kicks.filter((kick) => data.kicks!.outcome[kick] === Outcome.goal).length;
    const expected = sum(chances);
    const sd = Math.sqrt(sum(chances.map((chance) => chance * (1 - chance))));
    const luck = normalQuantile((1 + level) / 2) * sd;
    return { faced: kicks.length, conceded, expected, saved: expected - conceded, luck };
  };
}
