import { type Dataset, Outcome, seasonsOf } from "@spotkick/core";
import { rollup } from "d3-array";

/** Fewer matching kicks than this can be a coincidence. */
const MIN_REPEATS = 10;

/** For each day or season, who kicked and whether they scored. */
function kicksByTime({ takers, kicks }: Dataset, times: Float64Array): Map<number, string[]> {
  const describe = (kick: number) =>
    `${Number(kicks!.outcome[kick] === Outcome.goal)} ${takers.id[kicks!.taker[kick]!]}`;
  const dated = [...times.keys()].filter((kick) => !Number.isNaN(times[kick]));
  return rollup(
    dated,
    (some) => some.map(describe),
    (kick) => times[kick]!,
  );
}

/**
 * Counts the test kicks that are also in the data, as when a newer export repeats an older one. A
 * random split also shares days and seasons, so a day or season counts only if its kicks are the
 * same in both files.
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
  return repeated >= MIN_REPEATS && 2 * repeated > shared ? repeated : 0;
}
