import type { Records } from "./collapse.ts";
import { logRising, risingSlopes } from "./rising.ts";
import { logChoose } from "./special.ts";

// Hanck and Arnold's eq. 10, with mean μ and dispersion φ = 1 / ν. For y goals in n kicks it is
//
//   C(n, y) · Π_{k<y} (μ + kφ) · Π_{k<n-y} (1 - μ + kφ) / Π_{k<n} (1 + kφ),
//
// which at φ = 0 is the binomial.

/** log p(scored | taken, μ, φ) without the term log C(n, y). */
export function betaBinomialKernel(
  scored: number,
  taken: number,
  mean: number,
  dispersion: number,
): number {
  return (
    logRising(mean, dispersion, 0, scored) +
    logRising(1 - mean, dispersion, 0, taken - scored) -
    logRising(1, dispersion, 0, taken)
  );
}

/** log p(scored | taken, μ, φ). */
export function betaBinomialLogPmf(
  scored: number,
  taken: number,
  mean: number,
  dispersion: number,
): number {
  return logChoose(taken, scored) + betaBinomialKernel(scored, taken, mean, dispersion);
}

/**
 * The records of a group share the first factors of their products. A ladder cuts those at each
 * distinct count, and knows how many takers reach each rung.
 */
interface Ladders {
  starts: Int32Array;
  counts: Float64Array;
  reaching: Float64Array;
}

function buildLadders(
  count: Float64Array,
  weight: Float64Array,
  groups: ArrayLike<number>,
): Ladders {
  const starts = new Int32Array(groups.length);
  const counts: number[] = [];
  const reaching: number[] = [];
  for (let group = 0; group + 1 < groups.length; group++) {
    const rows: number[] = [];
    let left = 0;
    for (let row = groups[group]!; row < groups[group + 1]!; row++) {
      rows.push(row);
      left += weight[row]!;
    }
    let reached = 0;
    for (const row of rows.sort((a, b) => count[a]! - count[b]!)) {
      if (count[row]! > reached) {
        reached = count[row]!;
        counts.push(reached);
        reaching.push(left);
      }
      left -= weight[row]!;
    }
    starts[group + 1] = counts.length;
  }
  return { starts, counts: new Float64Array(counts), reaching: new Float64Array(reaching) };
}

const ladderSlopes = new Float64Array(2);

/** The weighted sum of a group's log products. It leaves the derivatives in `ladderSlopes`. */
function climb(
  { starts, counts, reaching }: Ladders,
  group: number,
  x: number,
  dispersion: number,
): number {
  let value = 0;
  let byX = 0;
  let byDispersion = 0;
  let reached = 0;
  for (let rung = starts[group]!; rung < starts[group + 1]!; rung++) {
    const takers = reaching[rung]!;
    value += takers * logRising(x, dispersion, reached, counts[rung]!);
    byX += takers * risingSlopes[0]!;
    byDispersion += takers * risingSlopes[1]!;
    reached = counts[rung]!;
  }
  ladderSlopes[0] = byX;
  ladderSlopes[1] = byDispersion;
  return value;
}

/**
 * The log likelihood at each group's logit of μ and at φ, log C(n, y) included. It fills `slopes`
 * with the derivative by each logit, and then the one by φ.
 */
export type BetaBinomialLikelihood = (
  logits: Float64Array,
  dispersion: number,
  slopes: Float64Array,
) => number;

export function betaBinomialLikelihood({
  taken,
  scored,
  weight,
  starts,
}: Records): BetaBinomialLikelihood {
  const groups = starts.length - 1;
  const goals = buildLadders(scored, weight, starts);
  const failures = buildLadders(
    taken.map((kicks, row) => kicks - scored[row]!),
    weight,
    starts,
  );
  const kicks = buildLadders(taken, weight, [0, taken.length]);
  const constant = weight.reduce(
    (total, takers, row) => total + takers * logChoose(taken[row]!, scored[row]!),
    0,
  );

  return (logits, dispersion, slopes) => {
    let value = constant - climb(kicks, 0, 1, dispersion);
    let byDispersion = -ladderSlopes[1]!;
    for (let group = 0; group < groups; group++) {
      const odds = Math.exp(-logits[group]!);
      const mean = 1 / (1 + odds);
      const rest = odds * mean;
      value += climb(goals, group, mean, dispersion);
      const byMean = ladderSlopes[0]!;
      byDispersion += ladderSlopes[1]!;
      value += climb(failures, group, rest, dispersion);
      byDispersion += ladderSlopes[1]!;
      slopes[group] = (byMean - ladderSlopes[0]!) * mean * rest;
    }
    slopes[groups] = byDispersion;
    return value;
  };
}
