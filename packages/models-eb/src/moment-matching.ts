import { type Model, profilesOf, SpotkickError } from "@spotkick/core";
import { betaBinomialLogPmf, collapse, type Records } from "@spotkick/core/math";
import { commonPrior, commonRate } from "./common-rate.ts";
import { NO_SPREAD, type PlugInPrior, plugInMethods } from "./plug-in.ts";
import { affordable } from "./refits.ts";

/**
 * The estimates, with ρ = 1 / (ν + 1). `kicks` is the sum of the weights: the effective number of
 * kicks behind μ.
 */
interface Moments {
  mean: number;
  correlation: number;
  kicks: number;
}

/** One pass through Hanck and Arnold's eq. 5 and 6, with the weights that `correlation` implies. */
function matchMoments(
  { taken, scored }: Records,
  takers: Float64Array,
  correlation: number,
): Moments {
  let kicks = 0;
  let goals = 0;
  let squaredRates = 0;
  let squaredWeights = 0;
  let perKick = 0;
  let squaredPerKick = 0;
  for (let record = 0; record < taken.length; record++) {
    const n = taken[record]!;
    const rate = scored[record]! / n;
    const w = n / (1 + (n - 1) * correlation);
    const weight = takers[record]! * w;
    kicks += weight;
    goals += weight * rate;
    squaredRates += weight * rate * rate;
    squaredWeights += weight * w;
    perKick += weight / n;
    squaredPerKick += (weight * w) / n;
  }
  const mean = commonRate(goals, kicks);
  const most = mean * (1 - mean);
  const spread = squaredRates - (goals * goals) / kicks;
  const noise = perKick - squaredPerKick / kicks;
  const room = kicks - squaredWeights / kicks - noise;
  const matched = room > 1e-9 ? (spread / most - noise) / room : 0;
  return { mean, correlation: Math.min(Math.max(matched, 0), 1), kicks };
}

/** Kleinman's iteration. Its step halves whenever it overshoots, because it can cycle on small tables. */
function kleinman(records: Records, takers: Float64Array, start: number): Moments {
  let correlation = start;
  let pace = 1;
  let lastMove = 0;
  for (let pass = 0; ; pass++) {
    const moments = matchMoments(records, takers, correlation);
    const move = moments.correlation - correlation;
    if (Math.abs(move) < 1e-11 || pass === 1000) return moments;
    if (move * lastMove < 0 && Math.abs(move) > Math.abs(lastMove) / 2) pace /= 2;
    correlation += pace * move;
    lastMove = move;
  }
}

function dispersionOf({ correlation }: Moments): number {
  if (correlation < 1 - 1e-9) return correlation / (1 - correlation);
  throw new SpotkickError(
    "data",
    "Nearly every player scored either all of their kicks or none, so moment matching finds no positive ν. Use the model hb-informed.",
  );
}

export const momentMatching: Model<PlugInPrior> = {
  id: "eb-mm",
  description: "Empirical Bayes: a beta prior from Kleinman's moment matching",
  ...plugInMethods,

  fit({ takers }) {
    const records = collapse(profilesOf(takers));
    const moments = kleinman(records, records.weight, 0);
    const dispersion = dispersionOf(moments);
    const { state, parameters } = commonPrior(
      profilesOf(takers),
      moments.mean,
      dispersion,
      moments.kicks,
    );
    return {
      state,
      parameters: [...parameters, { name: "nu", estimate: 1 / dispersion, sd: null }],
      warnings: dispersion === 0 ? [NO_SPREAD] : [],
    };
  },

  leaveOneOut({ profiles, dispersion }) {
    const records = collapse(profiles);
    if (!affordable(records)) return undefined;
    const { taken, scored, weight, recordOf } = records;
    const scores = weight.map((takers, record) => {
      const refit = kleinman(
        records,
        weight.with(record, takers - 1),
        dispersion / (1 + dispersion),
      );
      return betaBinomialLogPmf(scored[record]!, taken[record]!, refit.mean, dispersionOf(refit));
    });
    return { elpd: Float64Array.from(recordOf, (record) => scores[record]!), method: "exact" };
  },
};
