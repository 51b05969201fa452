import type { Matchup } from "../contract/model.ts";
import type { Fit } from "../runner/fit.ts";

const DRAWS = 20_000;

/** The probability that the true chance of scoring is higher in one matchup than in another. */
export function probabilityBetter(fit: Fit, first: Matchup, second: Matchup): number {
  const posterior = fit.posterior([first, second]);
  const [a, b] = posterior.summarize();
  // Equal posteriors are an even match exactly, with no Monte Carlo error to suggest otherwise.
  if (a!.mean === b!.mean && Math.abs(a!.sd - b!.sd) <= 0.05 * a!.sd) return 0.5;
  let wins = 0;
  posterior.eachDraw(DRAWS, (chances) => {
    wins += (1 + Math.sign(chances[0]! - chances[1]!)) / 2;
  });
  return wins / DRAWS;
}
