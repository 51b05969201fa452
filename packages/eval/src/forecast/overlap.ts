import { type Dataset, Outcome, seasonsOf } from "@spotkick/core";

/** Fewer matching kicks than this can be a coincidence. */
const LEAST_REPEATS = 10;

/** For each day or season, who kicked and whether he scored. */
function kicksByTime({ takers, kicks }: Dataset, times: Float64Array): Map<number, string[]> {
  const byTime = new Map<number, string[]>();
  times.forEach((time, kick) => {
    if (Number.isNaN(time)) return;
    if (!byTime.has(time)) byTime.set(time, []);
    const goal = kicks!.outcome[kick] === Outcome.goal;
    byTime.get(time)!.push(`${Number(goal)} ${takers.id[kicks!.taker[kick]!]}`);
  });
  return byTime;
}

/**
 * How many test kicks are also in the data, as when a newer export repeats an older one. A random
 * split shares days and seasons too, so only those count whose kicks are the same in both files.
 */
export function repeatedKicks(data: Dataset, test: Dataset): number {
  if (!data.kicks || !test.kicks) return 0;
  const [fitted, tested] =
    data.kicks.date && test.kicks.date
      ? [data.kicks.date, test.kicks.date]
      : [seasonsOf(data.kicks), seasonsOf(test.kicks)];
  if (!fitted || !tested) return 0;
  const known = kicksByTime(data, fitted);
  let shared = 0;
  let repeated = 0;
  for (const [time, kicks] of kicksByTime(test, tested)) {
    const others = known.get(time);
    if (!others) continue;
    shared += kicks.length;
    if (others.sort().join("\n") === kicks.sort().join("\n")) repeated += kicks.length;
  }
  return repeated >= LEAST_REPEATS && 2 * repeated > shared ? repeated : 0;
}
