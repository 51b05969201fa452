import type { Priors } from "./options.ts";

/**
 * Every parameter in the order of the results, with the value that it takes when it is not in the
 * model.
 */
export const ABSENT = {
  intercept: 0,
  shootout: 0,
  size: 0,
  // Negligible, but safe to divide by.
  sd_taker: 1e-5,
  sd_keeper: 1e-5,
  sd_competition: 1e-5,
  sd_drift: 1e-5,
  carryover: 1,
  size_spread: 0,
};

export type Values = typeof ABSENT;
export type Name = keyof Values;
export const NAMES = Object.keys(ABSENT) as Name[];
export const COEFFICIENTS = ["intercept", "shootout", "size"] as const;

/**
 * The prior sd of `size`, in units of `sd_competition`. If competitions hardly differ, size cannot
 * matter much either.
 */
export const SIZE_PRIOR = 0.5;

/**
 * Leagues score 74 to 81% in play, and shootouts about three points less. A club's log has a shootout
 * or two, and under a vague prior one failed kick there would halve everyone's chance.
 */
const FOOTBALL = { intercept: { mean: 1.2, sd: 0.4 }, shootout: { mean: -0.2, sd: 0.3 } };

/**
 * These priors are centred on a competition's effect being the same in play and in shootouts, and
 * at any size.
 */
const SHAPES = { carryover: { mean: 1, sd: 0.5 }, size_spread: { mean: 0, sd: 0.25 } };

export const isScale = (name: Name) => name.startsWith("sd_");

/** The mean and sd of a parameter's normal prior, which for an sd is folded at 0. */
export function priorOf(name: Name, { coefficientPrior, scalePrior }: Priors, values = ABSENT) {
  if (name === "size") return { mean: 0, sd: SIZE_PRIOR * values.sd_competition };
  if (name === "carryover" || name === "size_spread") return SHAPES[name];
  if (name !== "intercept" && name !== "shootout") return { mean: 0, sd: scalePrior };
  return coefficientPrior === undefined ? FOOTBALL[name] : { mean: 0, sd: coefficientPrior };
}
