import { SpotkickError } from "@spotkick/core";

interface Common {
  /** The same seed and settings give the same league. Default 1. */
  seed?: number;
  /** The conversion of a typical taker, in play. Default 0.75. */
  mean?: number;
  /** The share of failed kicks that are saved. Default 0.7. */
  savedShare?: number;
}

/** Totals from the beta-binomial model. */
export interface TotalsSettings extends Common {
  layout?: "totals";
  /** Default 500, or one for each count in `taken`. */
  takers?: number;
  /** ν = α + β of the takers' rates. `Infinity` makes them all equal. Default 40. */
  precision?: number;
  /** The mean kicks per taker, spread as in real leagues (default 5), or counts used in turn. */
  taken?: number | ArrayLike<number>;
  /** Standard normal covariates by name, each with its coefficient on the logit of the mean. */
  covariates?: Readonly<Record<string, number>>;
}

/** Kicks whose chance of a goal is a sum of normal effects on the logit scale. */
export interface KicksSettings extends Common {
  layout: "kicks";
  /** Default 5,000. */
  kicks?: number;
  /** Default: one for every 5 kicks. Those who happen to get no kick are not in the data. */
  takers?: number;
  /** Default: one for every 15 kicks. */
  keepers?: number;
  /** Default: one for every 3 keepers. It is rounded up to give each competition as many. */
  teams?: number;
  /** Default 1. */
  competitions?: number;
  /** Counted from 2010. Default 10. */
  seasons?: number;
  /** Default 0.35. */
  sdTaker?: number;
  /** Default 0.2. */
  sdKeeper?: number;
  /** Default 0. */
  sdCompetition?: number;
  /** The share of kicks flagged as shootout kicks. They have no kicking order. Default 0.2. */
  shootoutShare?: number;
  /** What a shootout adds to the logit. Default -0.3. */
  shootout?: number;
}

const RANGES = {
  "a whole number of 1 or more": (value: number) => Number.isSafeInteger(value) && value >= 1,
  "1 or more": (value: number) => Number.isFinite(value) && value >= 1,
  "0 or more": (value: number) => Number.isFinite(value) && value >= 0,
  "above 0": (value: number) => value > 0,
  "from 0 to 1": (value: number) => value >= 0 && value <= 1,
  "between 0 and 1": (value: number) => value > 0 && value < 1,
  "a number": Number.isFinite,
};

export function checkRange(range: keyof typeof RANGES, settings: Record<string, number>): void {
  for (const [name, value] of Object.entries(settings)) {
    if (RANGES[range](value)) continue;
    throw new SpotkickError(
      "usage",
      `A simulated league's ${name} must be ${range}, not ${value}.`,
    );
  }
}
