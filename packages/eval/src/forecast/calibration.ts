import { betaQuantile, orderBy, sum } from "@spotkick/core/math";

/** Kicks with similar forecasts: the mean forecast, and the share scored with its 95% interval. */
export interface CalibrationBin {
  kicks: number;
  predicted: number;
  observed: number;
  lower: number;
  upper: number;
}

const MOST_BINS = 10;
const LEAST_KICKS = 50;

/** Bins of about equal size. Equal forecasts stay in one bin. */
export function calibrate(
  chance: readonly number[],
  goal: readonly number[],
  kicks: Float64Array,
): CalibrationBin[] {
  const total = sum(kicks);
  const size = total / Math.max(1, Math.min(MOST_BINS, Math.floor(total / LEAST_KICKS)));
  const bins: { kicks: number; expected: number; goals: number }[] = [];
  let left = total;
  let last = Number.NaN;
  for (const i of orderBy(chance)) {
    const open = bins.at(-1);
    if (!open || (open.kicks >= size && chance[i] !== last && left >= size / 2))
      bins.push({ kicks: 0, expected: 0, goals: 0 });
    const bin = bins.at(-1)!;
    bin.kicks += kicks[i]!;
    bin.expected += kicks[i]! * chance[i]!;
    bin.goals += kicks[i]! * goal[i]!;
    left -= kicks[i]!;
    last = chance[i]!;
  }
  return bins.map(({ kicks: count, expected, goals }) => ({
    kicks: count,
    predicted: expected / count,
    observed: goals / count,
    lower: goals === 0 ? 0 : betaQuantile(0.025, goals + 0.5, count - goals + 0.5),
    upper: goals === count ? 1 : betaQuantile(0.975, goals + 0.5, count - goals + 0.5),
  }));
}
