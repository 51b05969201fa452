// About three penalties in four are goals, one shot in ten, and one shot on target in three.

/** Goals among kicks. */
export interface Tally {
  goals: number;
  kicks: number;
}

const STANDARD_ERRORS = 3;

/** How many standard errors the goals lie above a rate, less half a goal for continuity. */
function excess({ goals, kicks }: Tally, rate: number): number {
  const gap = goals - rate * kicks;
  const error = Math.sqrt(kicks * rate * (1 - rate));
  return kicks > 0 ? (Math.sign(gap) * Math.max(Math.abs(gap) - 0.5, 0)) / error : 0;
}

export const shareOf = ({ goals, kicks }: Tally) => goals / kicks;

/** Where a file says that they are penalties, the low rate of ice hockey's is believed too. */
export function hasTooFewGoals(tally: Tally, areSaidToBePenalties = false): boolean {
  return excess(tally, areSaidToBePenalties ? 0.3 : 0.55) < -STANDARD_ERRORS;
}

/** So few failures that they cannot all be there. The best takers fail once in ten. */
export function hasTooManyGoals(tally: Tally): boolean {
  const isAllGoals = tally.goals === tally.kicks && tally.kicks >= 40;
  return isAllGoals || excess(tally, 0.95) > STANDARD_ERRORS;
}

/** More goals than any list of ordinary shots has. */
export const outscoresShots = (tally: Tally) => excess(tally, 0.35) > STANDARD_ERRORS;

/** A share that speaks for a guess, and does not merely fail to speak against it. */
export const isTypical = (tally: Tally) => shareOf(tally) >= 0.5 && !hasTooManyGoals(tally);
