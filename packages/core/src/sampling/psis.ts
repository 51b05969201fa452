// Pareto smoothed importance sampling: Vehtari, Simpson, Gelman, Yao and Gabry (2024), JMLR 25(72).
import { rowsWhere } from "../data/select.ts";
import { quickExp } from "../math/quick-exp.ts";
import { extent } from "../math/sample.ts";
import { logSumExp } from "../math/special.ts";
import { effectiveSize } from "./effective-size.ts";
import { fitPareto, paretoQuantile } from "./pareto.ts";
import { smallest } from "./smallest.ts";
import { splitChains } from "./split-chains.ts";

/** One observation's scores. His share of p_loo is `lpd - elpd`. */
export interface PsisScore {
  /** The log predictive density with the observation left out. */
  elpd: number;
  /** The log predictive density with the observation left in. */
  lpd: number;
  /**
   * The tail shape of the weights. It is null where the largest weights are equal, so that there is
   * no tail to fear, and Infinity where the draws are too few or too extreme to fit one.
   */
  paretoK: number | null;
}

const SHORTEST_TAIL = 5;
/** Log likelihoods this close differ by rounding alone. */
const FLAT_TAIL = 1e-13;

/** The largest Pareto k at which a score from this many draws can be trusted. */
export function paretoKLimit(draws: number): number {
  return Math.min(1 - 1 / Math.log10(draws), 0.7);
}

/** The effective share of a column's draws, for `psis`. It is 1 where it cannot be estimated. */
export function relativeEfficiency(logLikelihood: Float64Array, chains: number): number {
  const { highest } = extent(logLikelihood);
  const likelihood = new Float64Array(logLikelihood.length);
  for (let s = 0; s < likelihood.length; s++) likelihood[s] = quickExp(logLikelihood[s]! - highest);
  const size = effectiveSize(splitChains(likelihood, chains), 2 * chains);
  return size === null ? 1 : size / likelihood.length;
}

/** Replaces ascending log weights above `cutoff` by the order statistics of a fitted tail. */
function smoothTail(logWeights: Float64Array, cutoff: number): number | null {
  const count = logWeights.length;
  if (count < SHORTEST_TAIL) return -cutoff < FLAT_TAIL ? null : Number.POSITIVE_INFINITY;
  if (-logWeights[0]! < FLAT_TAIL) return null;
  const floor = Math.exp(cutoff);
  const excesses = new Float64Array(count);
  for (let z = 0; z < count; z++) excesses[z] = Math.exp(logWeights[z]!) - floor;
  const fitted = fitPareto(excesses);
  if (!fitted) return Number.POSITIVE_INFINITY;
  // The paper's weak prior on k: ten more observations at 0.5.
  const tail = { shape: (count * fitted.shape + 5) / (count + 10), scale: fitted.scale };
  for (let z = 0; z < count; z++) {
    logWeights[z] = Math.min(0, Math.log(floor + paretoQuantile(tail, (z + 0.5) / count)));
  }
  return tail.shape;
}

/** The sums of the likelihoods over exp(lowest), and of their inverses when capped at `cap`. */
function sumDraws(logLikelihood: Float64Array, lowest: number, cap: number) {
  let likelihoods = 0;
  let weights = 0;
  for (let s = 0; s < logLikelihood.length; s++) {
    const likelihood = quickExp(logLikelihood[s]! - lowest);
    likelihoods += likelihood;
    weights += Math.min(1 / likelihood, cap);
  }
  return { likelihoods, weights };
}

/** log Σ weight × exp(score), with `tail` in place of the largest raw log weights. */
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
  tail.forEach((logWeight, z) => {
    const s = heaviest.at(z - tail.length)!;
    terms[s] = scores[s]! + logWeight;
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
    return { elpd: lowest, lpd: directLpd(), paretoK: Number.POSITIVE_INFINITY };
  }

  // A draw's weight is 1 / likelihood, scaled so that the largest is 1.
  const largest = least.reverse();
  for (let z = 0; z <= tailSize; z++) largest[z] = lowest - largest[z]!;
  const cutoff = largest[0]!;
  const rawTail = largest.subarray(1);
  const tail = rawTail.slice();
  const paretoK = smoothTail(tail, cutoff);

  const floor = Math.exp(cutoff);
  let { likelihoods, weights } = sumDraws(logLikelihood, lowest, floor);
  for (let z = 0; z < tailSize; z++) weights += Math.exp(tail[z]!) - floor;
  if (scored !== logLikelihood) {
    const weighed = weighScores(
      scored,
      logLikelihood.map((value) => lowest - value),
      cutoff,
      tail,
    );
    return { elpd: weighed - Math.log(weights), lpd: directLpd(), paretoK };
  }
  // Weight times likelihood is the same for every draw that was not smoothed.
  for (let z = 0; z < tailSize; z++) tail[z]! -= rawTail[z]!;
  return {
    elpd: lowest + logSumExp([Math.log(draws - tailSize), logSumExp(tail)]) - Math.log(weights),
    lpd: Number.isFinite(likelihoods) ? lowest + Math.log(likelihoods / draws) : directLpd(),
    paretoK,
  };
}
