// Two things that are known about shootouts and that a model of takers' records leaves out:
// regular takers score more often, and so does the side from the higher division.
import { createRandom, type Fit, SpotkickError } from "@spotkick/core";
import { drawNormal, logistic, mean } from "@spotkick/core/math";
import { FIRST_FIVE } from "./line-up.ts";
import { centred, fixed, type Rating, shifted } from "./rating.ts";
import type { RatingOf, Ratings } from "./ratings.ts";
import { bySide, type Player, type Side } from "./squad.ts";
import type { Teams } from "./tie.ts";

/** The rise in logit for each unit of log(1 + penalties scored), over 12,968 European shootout kicks. */
const EXPERIENCE_SLOPE = { mean: 0.08, sd: 0.04 };
/** How far apart in logit two sides from different divisions are, over 326 European cup shootouts. */
const DIVISION_GAP = { mean: 0.25, sd: 0.08 };

/** Each side's division, where 1 is the top flight. */
export type Divisions = Record<Side, number>;

const experienceOf = ({ asTaker }: Player) => Math.log1p(asTaker.scored);

/**
 * Whether the plan should add the effect of experience. It does not if the model already uses a
 * player's number of kicks.
 */
export function addsExperience(fit: Fit | undefined): boolean {
  if (!fit || fit.outcomeCovariates.includes("taken")) return false;
  const [taker] = fit.record.data.takers.id;
  const [novice, veteran] = fit.predict(
    [0, 20].map((earlier_kicks) => ({ taker, shootout: true, columns: { earlier_kicks } })),
  );
  return Math.abs(veteran! - novice!) < 1e-12;
}

/**
 * Our share of the gap between divisions: 1/2 if we are from the higher one, -1/2 if they are, and
 * otherwise 0.
 */
function ourShareOfGap(divisions: Divisions | undefined): number {
  if (!divisions) return 0;
  if (!Object.values(divisions).every((division) => Number.isInteger(division) && division >= 1)) {
    throw new SpotkickError(
      "usage",
      "A division must be a whole number: 1 for the top flight, 2 for the one below it, and so on.",
    );
  }
  return Math.sign(divisions.them - divisions.us) / 2;
}

interface Settings {
  fit: Fit | undefined;
  draws: number;
  experience: boolean;
  divisions: Divisions | undefined;
}

/**
 * Adds experience and divisions to the ratings. Data that covers one side better would make that
 * side look more experienced, so each side's experience is measured from the average of its own
 * first five in `orders`.
 */
export function adjusted(ratings: Ratings, settings: Settings, orders?: Teams): RatingOf {
  const { fit, draws, experience, divisions } = settings;
  const drawsOf = (name: string, { mean, sd }: typeof DIVISION_GAP) => {
    const random = createRandom(...(fit?.record.stream ?? [1]), name);
    return new Float64Array(draws).map(() => mean + sd * drawNormal(random));
  };
  const [slopes, gaps] = [drawsOf("experience", EXPERIENCE_SLOPE), drawsOf("gap", DIVISION_GAP)];
  const ourShare = ourShareOfGap(divisions);
  const counts = (taker: Player) => experience && !ratings.isGiven(taker, "asTaker");
  const level = bySide((side) => {
    const five = orders?.[side].slice(0, FIRST_FIVE).filter(counts) ?? [];
    return five.length > 0 ? mean(five.map(experienceOf)) : 0;
  });

  function adjust(rating: Rating, taker: Player): Rating {
    const above = counts(taker) ? experienceOf(taker) - level[taker.side] : 0;
    const share = taker.side === "us" ? ourShare : -ourShare;
    if (above === 0 && share === 0) return rating;
    const fromEven = (slope: number, gap: number) => logistic(slope * above + gap * share);
    return centred(
      shifted(rating, fixed(0.5), {
        mean: fromEven(EXPERIENCE_SLOPE.mean, DIVISION_GAP.mean),
        rate: slopes.map((slope, draw) => fromEven(slope, gaps[draw]!)),
      }),
    );
  }

  const known = new Map<Rating, Rating>();
  return (taker, keeper) => {
    const rating = ratings.ratingOf(taker, keeper);
    if (!known.has(rating)) known.set(rating, adjust(rating, taker));
    return known.get(rating)!;
  };
}
