// Sartor, sections I and IV: is a team's record worse than luck explains, and how many more kicks
// would it need to score?
import { SpotkickError } from "@spotkick/core";
import { atMost, wilsonInterval } from "./binomial.ts";
import { closedForm, closedFormSlope } from "./closed-form.ts";

/** The share scored in Table II, which Sartor takes for the average rival's rate. */
export const SARTOR_RATE = 0.731;

export interface RecordTest {
  won: number;
  played: number;
  share: number;
  /** Wilson's 95% interval for the share. */
  lower: number;
  upper: number;
  /** P(X ≤ won) and P(X ≥ won), if every shootout were the toss of a coin. */
  p: number;
  pUpper: number;
  /** How far the share is below one half. Zero for a record that is not. */
  deficit: number;
  /** The gain in conversion that closes the deficit, by solving eq. 5. */
  gain: number;
  /** That gain by Sartor's rule of thumb: the deficit divided by the slope. */
  gainBySlope: number;
}

/** The rate at which a team wins this share against a rival. The closed form rises with the rate. */
function impliedRate(share: number, rival: number): number {
  let [low, high] = [0, 1];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (closedForm(middle, rival) < share) low = middle;
    else high = middle;
  }
  return low;
}

/** The exact binomial test of a record against one half. */
export function testRecord(won: number, played: number, rival = SARTOR_RATE): RecordTest {
  if (![won, played].every(Number.isInteger) || won < 0 || won > played || played < 1) {
    throw new SpotkickError(
      "usage",
      `${won} won of ${played} played is not a possible record. Use whole numbers, with at least one shootout played and no more won than played.`,
    );
  }
  if (!(rival > 0 && rival < 1)) {
    throw new SpotkickError(
      "usage",
      `The opponents' scoring rate must be between 0 and 1, not ${rival}. Write 75% as 0.75.`,
    );
  }
  const share = won / played;
  const deficit = Math.max(0, 0.5 - share);
  return {
    won,
    played,
    share,
    ...wilsonInterval(won, played),
    p: atMost(won, played),
    pUpper: atMost(played - won, played),
    deficit,
    gain: deficit > 0 ? rival - impliedRate(share, rival) : 0,
    gainBySlope: deficit / closedFormSlope(rival, rival),
  };
}
