// Power-scaling: Kallioinen, Paananen, Bürkner and Vehtari (2024), Statistics and Computing 34(57).

import { createRandom, type Fit, SpotkickError } from "@spotkick/core";
import { covariance, mean, orderBy, variance } from "@spotkick/core/math";
import { attemptsOf } from "./attempts.ts";

/** The paper counts a quantity as sensitive at this value or above. */
export const SENSITIVE = 0.05;

/** The most chances to hold in memory, which limits how many draws are used for the players. */
const MAX_CHANCES = 2e7;
const MIN_DRAWS = 300;

/**
 * How sensitive one quantity is to the prior and to the likelihood. They are null if the quantity
 * is constant.
 */
export interface Sensitivities {
  estimate: number;
  prior: number | null;
  likelihood: number | null;
  /** How far the estimate would move under priors of twice the weight, to first order. */
  shift: number;
}

export interface Sensitivity {
  draws: number;
  /** The `likelihood` sensitivity that Monte Carlo error alone would give a parameter. */
  likelihoodNoise: number;
  parameters: (Sensitivities & { name: string })[];
  /** The sensitivity of each taker's chance. Here `likelihood` refers to the taker's own kicks. */
  players: (Sensitivities & { id: string; player: string; taken: number; scored: number })[];
}

/**
 * How fast a quantity's distribution moves as a density is raised to a power α: the derivative of the
 * cumulative Jensen-Shannon distance by log₂ α at α = 1, from whichever tail shows more.
 */
export function powerScaling(
  values: Float64Array,
  logDensity: Float64Array,
  order = orderBy(values),
): number | null {
  const count = values.length;
  const centre = mean(logDensity);
  const sums = { lowerMoves: 0, lower: 0, upperMoves: 0, upper: 0 };
  // The derivative of the distribution function by α.
  let slope = 0;
  for (let k = 1; k < count; k++) {
    slope += (logDensity[order[k - 1]!]! - centre) / count;
    const [width, below] = [values[order[k]!]! - values[order[k - 1]!]!, k / count];
    sums.lowerMoves += (width * slope * slope) / below;
    sums.upperMoves += (width * slope * slope) / (1 - below);
    sums.lower += width * below;
    sums.upper += width * (1 - below);
  }
  const speed = Math.sqrt(
    (Math.LN2 / 8) * Math.max(sums.lowerMoves / sums.lower, sums.upperMoves / sums.upper),
  );
  return Number.isFinite(speed) ? speed : null;
}

function sensitivitiesOf(
  values: Float64Array,
  logPrior: Float64Array,
  logLikelihood: Float64Array,
): Sensitivities {
  const order = orderBy(values);
  return {
    estimate: mean(values),
    prior: powerScaling(values, logPrior, order),
    likelihood: powerScaling(values, logLikelihood, order),
    shift: Math.LN2 * covariance(values, logPrior),
  };
}

/**
 * Measures how much each parameter and each taker's chance depends on the priors, and how much on
 * the data.
 */
export function sensitivityOf(fit: Fit): Sensitivity {
  const { data } = fit.record;
  const { takers } = data;
  const byKick = data.kicks !== undefined && fit.model.sees?.length !== 0;
  const { matchups: attempts, taker, taken, scored } = attemptsOf(data, byKick);
  // The takers come first, and their kicks follow from position `first`.
  const matchups = byKick ? attemptsOf(data, false).matchups.concat(attempts) : attempts;
  const first = matchups.length - attempts.length;
  const joint = fit.jointDraws(matchups);
  if (!joint || Number.isNaN(joint.logPrior[0])) {
    throw new SpotkickError(
      "usage",
      `Model ${fit.model.id} has no proper priors, so its sensitivity to them cannot be checked. Choose a model that has them, such as hb-informed or a formula.`,
    );
  }
  const all = joint.logPrior.length;
  const count = Math.min(all, Math.max(Math.floor(MAX_CHANCES / matchups.length), MIN_DRAWS));
  const used = Int32Array.from({ length: count }, (_, k) => Math.floor((k * all) / count));
  const thinned = (values: Float64Array) => Float64Array.from(used, (draw) => values[draw]!);

  const random = createRandom(...fit.record.stream, "sensitivity");
  // Stored one draw after another, so that the kicks of one draw write to one short stretch of
  // memory.
  const size = takers.id.length;
  const [rates, own] = [new Float64Array(count * size), new Float64Array(count * size)];
  const ofTaker = (values: Float64Array, row: number) => {
    const draws = new Float64Array(count);
    for (let k = 0; k < count; k++) draws[k] = values[k * size + row]!;
    return draws;
  };
  const totals = new Float64Array(count);
  used.forEach((draw, k) => {
    const chances = joint.chances(draw, random);
    for (let row = 0; row < size; row++) rates[k * size + row] = chances[row]!;
    for (let i = 0; i < taker.length; i++) {
      const chance = Math.min(Math.max(chances[first + i]!, 1e-300), 1 - Number.EPSILON);
      const failed = taken[i]! - scored[i]!;
      const log =
        (scored[i]! && scored[i]! * Math.log(chance)) + (failed && failed * Math.log1p(-chance));
      own[k * size + taker[i]!]! += log;
      totals[k]! += log;
    }
  });

  const logPrior = thinned(joint.logPrior);
  const logLikelihood = joint.logLikelihood ?? totals;
  const pick = joint.logLikelihood ? (values: Float64Array) => values : thinned;
  const { names, values } = joint.parameters;
  const estimates = fit.predict(matchups.slice(0, size));
  return {
    draws: logLikelihood.length,
    likelihoodNoise: Math.sqrt(((Math.LN2 / 8) * variance(logLikelihood)) / logLikelihood.length),
    parameters: names.map((name, j) => ({
      name,
      ...sensitivitiesOf(pick(values[j]!), pick(joint.logPrior), logLikelihood),
      estimate:
        fit.record.parameters.find((parameter) => parameter.name === name)?.estimate ??
        mean(values[j]!),
    })),
    players: takers.id.map((id, row) => ({
      id,
      player: takers.name[row]!,
      taken: takers.taken[row]!,
      scored: takers.scored[row]!,
      ...sensitivitiesOf(ofTaker(rates, row), logPrior, ofTaker(own, row)),
      estimate: estimates[row]!,
    })),
  };
}
