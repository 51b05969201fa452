// The posterior of one player's shares of left, centre and right, given the draws of the
// population.
import type { Random } from "@spotkick/core";
import { drawGamma, sum, summarizeSample } from "@spotkick/core/math";
import { type Counting, logEvidence, type Population } from "./population.ts";
import { type Foot, forFoot, named, normalized, type Three, three } from "./sides.ts";

export interface Estimate {
  mean: number;
  lower: number;
  upper: number;
}

/**
 * One way to count a player's record, with what is needed to turn it into a forecast of the next
 * kick.
 */
export interface Hypothesis extends Counting {
  /**
   * The counts that update the league's shares for this player, training included. The default is
   * `counts`.
   */
  own?: Three;
  /**
   * The foot that turns natural and other side into left and right. The default is the right foot,
   * which keeps the order.
   */
  foot?: Foot;
}

/**
 * A player's posterior shares. `mean` is computed exactly for each population draw, so it is less
 * noisy than the mean of `draws`.
 */
export interface Shares {
  mean: Three;
  draws: Three[];
  /** The foot in each draw. */
  feet: Foot[];
}

function chancesOf(hypotheses: readonly Hypothesis[], population: Population): number[] {
  if (hypotheses.length === 1) return [1];
  const logs = hypotheses.map(
    ({ chance, counts }) => Math.log(chance) + logEvidence(counts, population),
  );
  const odds = logs.map((log) => Math.exp(log - Math.max(...logs)));
  return odds.map((each) => each / sum(odds));
}

/** The posterior Dirichlet's parameters. */
function shapesOf(
  { counts, own = counts, foot = "right" }: Hypothesis,
  { league, weight }: Population,
) {
  return forFoot(
    three((k) => weight * league[k]! + own[k]!),
    foot,
  );
}

export function meanShares(
  hypotheses: readonly Hypothesis[],
  populations: readonly Population[],
): Three {
  const total: Three = [0, 0, 0];
  for (const population of populations) {
    chancesOf(hypotheses, population).forEach((chance, index) => {
      const shares = normalized(shapesOf(hypotheses[index]!, population));
      for (let k = 0; k < 3; k++) total[k]! += chance * shares[k]!;
    });
  }
  return normalized(total);
}

export function sharesOf(
  hypotheses: readonly Hypothesis[],
  populations: readonly Population[],
  random: Random,
): Shares {
  const feet: Foot[] = [];
  const draws = populations.map((population) => {
    let rest = random();
    const index = chancesOf(hypotheses, population).findIndex((chance) => {
      rest -= chance;
      return rest <= 0;
    });
    const hypothesis = hypotheses.at(index)!;
    feet.push(hypothesis.foot ?? "right");
    const shapes = shapesOf(hypothesis, population);
    return normalized(three((k) => drawGamma(random, shapes[k]!)));
  });
  return { mean: meanShares(hypotheses, populations), draws, feet };
}

export function estimateOf(draws: readonly number[], level: number, mean?: number): Estimate {
  const summary = summarizeSample(draws, level);
  return { mean: mean ?? summary.mean, lower: summary.lower, upper: summary.upper };
}

export function describeShares<Name extends string>(
  names: readonly Name[],
  { mean, draws }: Shares,
  level: number,
): Record<Name, Estimate> {
  return named(names, (k) =>
    estimateOf(
      draws.map((shares) => shares[k]!),
      level,
      mean[k],
    ),
  );
}
