import { logChoose } from "@spotkick/core/math";

/** The normal quantile for 95%, as Sartor rounds it. */
export const Z = 1.96;

/** Wilson's 95% confidence interval for a share. */
export function wilsonInterval(wins: number, trials: number): { lower: number; upper: number } {
  const centre = (wins + Z ** 2 / 2) / (trials + Z ** 2);
  const radius =
    (Z * Math.sqrt((wins * (trials - wins)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { lower: wins === 0 ? 0 : centre - radius, upper: wins === trials ? 1 : centre + radius };
}

/** The chance of at most this many wins from tosses of a fair coin. */
export function atMost(wins: number, trials: number): number {
  let total = 0;
  for (let k = 0; k <= wins; k++) total += Math.exp(logChoose(trials, k) - trials * Math.LN2);
  return wins === trials ? 1 : Math.min(1, total);
}
