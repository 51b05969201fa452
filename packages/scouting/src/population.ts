// A player's shares are Dirichlet(weight × league), and their counts are multinomial given them.
// This file learns the league's shares and the weight, with every player's own shares integrated out.
import type { Random } from "@spotkick/core";
import { cholesky, covariance, drawNormal, logGamma, sum } from "@spotkick/core/math";
import { groups } from "d3-array";
import { normalized, type Three, three } from "./sides.ts";

/** One way to count a player's kicks, with its prior chance. A taker of unknown foot has two. */
export interface Counting {
  chance: number;
  counts: Three;
}

/** One posterior draw. `weight` is the number of kicks that the league's shares are worth. */
export interface Population {
  league: Three;
  weight: number;
}

export const DRAWS = 2000;

/** The weight is log-normal, and between 3 and 140 kicks with 95% prior chance. */
const WEIGHT = { median: 20, logSd: 1 };
/** The prior on the league's shares is worth this many kicks: sources differ by about 0.07 in them. */
const LEAGUE_WEIGHT = 40;

const THINNING = 3;
const WARM_UP = [200, 300, 500];

/** log Γ(start + count) / Γ(start). */
const logRising = (start: number, count: number) =>
  count === 0 ? 0 : logGamma(start + count) - logGamma(start);

/** log p(a sequence of kicks with these counts | the population). */
export function logEvidence(counts: Three, { league, weight }: Population): number {
  return (
    sum(three((k) => logRising(weight * league[k]!, counts[k]!))) - logRising(weight, sum(counts))
  );
}

/** The log likelihood of all records. Equal records, and equal counts within them, are worked out once. */
function likelihoodOf(records: readonly (readonly Counting[])[]) {
  const terms = new Map<string, { category: number; count: number; index: number }>();
  const termOf = (count: number, category: number) => {
    const key = `${category} ${count}`;
    if (!terms.has(key)) terms.set(key, { category, count, index: terms.size });
    return terms.get(key)!.index;
  };
  const distinct = groups(records, (record) => JSON.stringify(record)).map(([, equal]) => ({
    players: equal.length,
    ways: equal[0]!.map(({ chance, counts }) => ({
      log: Math.log(chance),
      at: [...counts, sum(counts)].map(termOf),
    })),
  }));
  const values = new Float64Array(terms.size);
  return ({ league, weight }: Population) => {
    for (const { category, count, index } of terms.values()) {
      values[index] =
        category < 3 ? logRising(weight * league[category]!, count) : -logRising(weight, count);
    }
    let total = 0;
    for (const { players, ways } of distinct) {
      let mixed = Number.NaN;
      for (const { log, at } of ways) {
        const own = log + values[at[0]!]! + values[at[1]!]! + values[at[2]!]! + values[at[3]!]!;
        mixed = Number.isNaN(mixed)
          ? own
          : Math.max(mixed, own) + Math.log1p(Math.exp(-Math.abs(mixed - own)));
      }
      total += players * mixed;
    }
    return total;
  };
}

/** A point is the log odds of the first and last category against the middle one, and the log weight. */
const populationAt = ([first, last, logWeight]: Three): Population => ({
  league: normalized([Math.exp(first), 1, Math.exp(last)]),
  weight: Math.exp(logWeight),
});

/** Posterior draws, by random-walk Metropolis whose steps take the shape of the warm-up's draws. */
export function samplePopulation(
  records: readonly (readonly Counting[])[],
  usual: Three,
  random: Random,
): Population[] {
  const seen = records.filter((record) => sum(record[0]!.counts) > 0);
  const likelihood = likelihoodOf(seen);
  function logDensity(point: Three): number {
    const population = populationAt(point);
    // The Jacobian of the log odds cancels the -1 in the Dirichlet's exponents.
    const shares = sum(three((k) => LEAGUE_WEIGHT * usual[k]! * Math.log(population.league[k]!)));
    const weight = -(((point[2] - Math.log(WEIGHT.median)) / WEIGHT.logSd) ** 2) / 2;
    return shares + weight + likelihood(population);
  }

  const pooled = three(
    (k) => LEAGUE_WEIGHT * usual[k]! + sum(seen.map(([way]) => way!.counts[k]!)),
  );
  let point: Three = [
    Math.log(pooled[0] / pooled[1]),
    Math.log(pooled[2] / pooled[1]),
    Math.log(WEIGHT.median),
  ];
  let density = logDensity(point);
  const scale = 2 / Math.sqrt(LEAGUE_WEIGHT + seen.length);
  let shape: Float64Array = Float64Array.of(scale, 0, 0, 0, scale, 0, 0, 0, scale);
  function step(): Three {
    const z = three(() => drawNormal(random));
    const next = three((i) => point[i]! + sum(three((j) => shape[3 * i + j]! * z[j]!)));
    const nextDensity = logDensity(next);
    if (Math.log(random()) < nextDensity - density) [point, density] = [next, nextDensity];
    return point;
  }

  for (const length of WARM_UP) {
    const points = Array.from({ length }, step);
    const axes = [0, 1, 2].map((axis) => points.map((each) => each[axis]!));
    // The best steps have 2.38² / 3 times the posterior's covariance (Roberts and Rosenthal 2001).
    const spread = axes.flatMap((a) => axes.map((b) => (2.38 ** 2 / 3) * covariance(a, b)));
    shape = cholesky(Float64Array.from(spread), 3) ?? shape.map((value) => value / 4);
  }
  return Array.from({ length: DRAWS }, () => {
    for (let steps = 0; steps < THINNING; steps++) step();
    return populationAt(point);
  });
}
