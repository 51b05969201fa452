import type { Matchup } from "../contract/model.ts";
import { mean } from "../math/sample.ts";
import type { CheckedPosterior, Fit } from "../runner/fit.ts";

const DRAWS = 20_000;
const SHORTLIST_DRAWS = 4000;

/** The probability that the true chance of scoring is higher in one matchup than in another. */
export function probabilityBetter(fit: Fit, first: Matchup, second: Matchup): number {
  const posterior = fit.posterior([first, second]);
  const [a, b] = posterior.summarize();
  // Equal posteriors get exactly 0.5, so that Monte Carlo error cannot suggest a difference.
  if (a!.mean === b!.mean && Math.abs(a!.sd - b!.sd) <= 0.05 * a!.sd) return 0.5;
  let wins = 0;
  posterior.eachDraw(DRAWS, (chances) => {
    wins += (1 + Math.sign(chances[0]! - chances[1]!)) / 2;
  });
  return wins / DRAWS;
}

/**
 * Returns each player's probability of having the highest true chance, or the lowest if `sign` is
 * -1. Players who share a rank get their average, so that sampling noise cannot separate them.
 */
export function probabilitiesBest(
  posterior: CheckedPosterior,
  ranks: Int32Array,
  sign: number,
): number[] {
  const shares = Array.from(ranks, () => 0);
  posterior.eachDraw(SHORTLIST_DRAWS, (chances) => {
    const scores = Array.from(chances, (chance) => sign * chance);
    const top = Math.max(...scores);
    const leaders = [...scores.keys()].filter((index) => scores[index] === top);
    for (const leader of leaders) shares[leader]! += 1 / leaders.length / SHORTLIST_DRAWS;
  });
  return Array.from(ranks, (rank) => mean(shares.filter((_, other) => ranks[other] === rank)));
}
