import { betaQuantile, sum } from "@spotkick/core/math";

/** Kicks with similar forecasts: the mean forecast, and the share scored with its 95% interval. */
export interface CalibrationBin {
  kicks: number;
  predicted: number;
  observed: number;
  lower: number;
  upper: number;
}

type Tally = Record<"kicks" | "expected" | "goals", number>;

const MAX_BINS = 10;
const MIN_KICKS = 50;

/** Forecasts are first tallied in this many cells, which leaves far fewer to sort. d3's `rollup` takes three times as long. */
const CELLS = 2 ** 16;

/**
 * Groups forecasts into bins of about equal size, for a calibration plot. Equal forecasts stay in
 * one bin.
 */
export function calibrate(
  chance: ArrayLike<number>,
  goal: ArrayLike<number>,
  kicks: Float64Array,
): CalibrationBin[] {
  const cells = new Map<number, Tally>();
  for (let i = 0; i < kicks.length; i++) {
    const place = Math.round(chance[i]! * CELLS);
    const cell = cells.get(place) ?? { kicks: 0, expected: 0, goals: 0 };
    if (cell.kicks === 0) cells.set(place, cell);
    cell.kicks += kicks[i]!;
    cell.expected += kicks[i]! * chance[i]!;
    cell.goals += kicks[i]! * goal[i]!;
  }
  const total = sum(kicks);
  const size = total / Math.max(1, Math.min(MAX_BINS, Math.floor(total / MIN_KICKS)));
  const bins: Tally[] = [];
  let left = total;
  for (const place of Int32Array.from(cells.keys()).sort()) {
    const [cell, open] = [cells.get(place)!, bins.at(-1)];
    if (!open || (open.kicks >= size && left >= size / 2)) bins.push(cell);
    else for (const key of ["kicks", "expected", "goals"] as const) open[key] += cell[key];
    left -= cell.kicks;
  }
  return bins.map(({ kicks: count, expected, goals }) => ({
    kicks: count,
    predicted: expected / count,
    observed: goals / count,
    lower: goals === 0 ? 0 : betaQuantile(0.025, goals + 0.5, count - goals + 0.5),
    upper: goals === count ? 1 : betaQuantile(0.975, goals + 0.5, count - goals + 0.5),
  }));
}
