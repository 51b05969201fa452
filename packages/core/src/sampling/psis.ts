// Pareto smoothed importance sampling: Vehtari, Simpson, Gelman, Yao and Gabry (2024), JMLR 25(72).
import { rowsWhere } from "../data/select.ts";
import { quickExp } from "../math/quick-exp.ts";
import { covariance, extent, sum } from "../math/sample.ts";
import { logSumExp } from "../math/special.ts";
import { effectiveSize } from "./effective-size.ts";
import { fitPareto, paretoQuantiles } from "./pareto.ts";
import { smallest } from "./smallest.ts";
import { splitChains } from "./split-chains.ts";

/** One observation's scores. Its share of p_loo is `lpd - elpd`. */
export interface PsisScore {
  /** The log predictive density with the observation left out. */
  elpd: number;
  /** The log predictive density with the observation left in. */
  lpd: number;
  /**
   * The Pareto shape of the weights' tail. It is null if the largest weights are equal, so that
   * there is no tail. It is Infinity if the draws are too few or too extreme to fit one.
   */
  paretoK: number | null;
  /** WAIC's penalty: the variance of the log likelihood. */
  pWaic: number;
}

/** Weights are floored at this, to avoid dividing by 0. */
const MIN_WEIGHT = 1e-300;
const SHORTEST_TAIL = 5;
/** Log likelihoods this close differ by rounding alone. */
const FLAT_TAIL = 1e-13;

/** The largest Pareto k at which a score from this many draws can be trusted. */
export function paretoKLimit(draws: number): number {
  return Math.min(1 - 1 / Math.log10(draws), 0.7);
}

/**
 * The relative effective sample size (loo's r_eff) of a column of draws, for `psis`. It is 1 if it
 * cannot be estimated.
 */
export function relativeEfficiency(logLikelihood: Float64Array, chains: number): number {
  const { highest } = extent(logLikelihood);
  const likelihood = new Float64Array(logLikelihood.length);
  for (let s = 0; s < likelihood.length; s++) likelihood[s] = quickExp(logLikelihood[s]! - highest);
  const size = effectiveSize(splitChains(likelihood, chains), 2 * chains);
  return size === null ? 1 : size / likelihood.length;
}

/** Replaces the largest weights, which ascend from above `floor` to 1, by the quantiles of a fitted tail. */
function smoothTail(weights: Float64Array, floor: number): number | null {
  const count = weights.length;
  if (count < SHORTEST_TAIL) return 1 - floor < FLAT_TAIL ? null : Number.POSITIVE_INFINITY;
  if (1 - weights[0]! < FLAT_TAIL) return null;
  const excesses = new Float64Array(count);
  for (let z = 0; z < count; z++) excesses[z] = weights[z]! - floor;
  const fitted = fitPareto(excesses);
  if (!fitted) return Number.POSITIVE_INFINITY;
  // The paper's weak prior on k: ten more observations at 0.5.
  const shape = (count * fitted.shape + 5) / (count + 10);
  const quantiles = paretoQuantiles({ shape, scale: fitted.scale }, count);
  for (let z = 0; z < count; z++) weights[z] = Math.min(1, floor + quantiles[z]!);
  return shape;
}

/** Sums the likelihoods, scaled by the lowest, and their inverses. The same pass gives the logs' variance. */
function sumDraws(logLikelihood: Float64Array, lowest: number) {
  const draws = logLikelihood.length;
  let likelihoods = 0;
  let weights = 0;
  let logs = 0;
  let squares = 0;
  for (let s = 0; s < draws; s++) {
    const log = logLikelihood[s]! - lowest;
    const likelihood = quickExp(log);
    likelihoods += likelihood;
    weights += 1 / likelihood;
    logs += log;
    squares += log * log;
  }
  return { likelihoods, weights, variance: (squares - (logs * logs) / draws) / (draws - 1) };
}

/** log Σ weight × exp(score), with `tail` in place of the largest raw weights. */
function weighScores(
  scores: Float64Array,
  logWeights: Float64Array,
  cutoff: number,
  tail: Float64Array,
): number {
  const terms = scores.map((score, s) => score + logWeights[s]!);
  const heaviest = rowsWhere(terms.length, (s) => logWeights[s]! >= cutoff).sort(
    (a, b) => logWeights[a]! - logWeights[b]!,
  );
  tail.forEach((weight, z) => {
    const s = heaviest.at(z - tail.length)!;
    terms[s] = scores[s]! + Math.log(weight);
  });
  return logSumExp(terms);
}

/**
 * PSIS-LOO for one observation, from its log likelihood under each posterior draw. To score only a
 * part of what is left out, give that part's log likelihood as `scored`.
 */
export function psis(
  logLikelihood: Float64Array,
  efficiency = 1,
  scored = logLikelihood,
): PsisScore {
  const draws = logLikelihood.length;
  const tailSize = Math.min(
    Math.ceil(Math.min(draws / 5, 3 * Math.sqrt(draws / efficiency))),
    draws - 1,
  );
  const least = smallest(logLikelihood, tailSize + 1);
  const lowest = least[0]!;
  const directLpd = () => logSumExp(scored) - Math.log(draws);
  if (lowest === Number.NEGATIVE_INFINITY) {
    return { elpd: lowest, lpd: directLpd(), paretoK: Number.POSITIVE_INFINITY, pWaic: Number.NaN };
  }

  // A draw's weight is 1 / likelihood, scaled so that the largest is 1.
  const cutoff = lowest - least[tailSize]!;
  const floor = Math.max(quickExp(cutoff), MIN_WEIGHT);
  const rawTail = new Float64Array(tailSize);
  for (let z = 0; z < tailSize; z++)
    rawTail[z] = Math.max(quickExp(lowest - least[tailSize - 1 - z]!), MIN_WEIGHT);
  const tail = rawTail.slice();
  const paretoK = smoothTail(tail, floor);

  const { likelihoods, weights: raw, variance } = sumDraws(logLikelihood, lowest);
  const weights = Math.max(raw - sum(rawTail), 0) + sum(tail);
  if (scored !== logLikelihood) {
    const weighed = weighScores(
      scored,
      logLikelihood.map((value) => lowest - value),
      cutoff,
      tail,
    );
    const pWaic = covariance(scored, logLikelihood);
    return { elpd: weighed - Math.log(weights), lpd: directLpd(), paretoK, pWaic };
  }
  // Weight times likelihood is the same for every draw that was not smoothed.
  let products = draws - tailSize;
  for (let z = 0; z < tailSize; z++) products += tail[z]! / rawTail[z]!;
  return {
    elpd: lowest + Math.log(products) - Math.log(weights),
    lpd: Number.isFinite(likelihoods) ? lowest + Math.log(likelihoods / draws) : directLpd(),
    paretoK,
    pWaic: variance,
  };
}
