import {
  alignPlayers,
  type Dataset,
  dataHash,
  isoDate,
  type Kicks,
  SpotkickError,
  seasonsOf,
} from "@spotkick/core";
import { rollups } from "d3-array";
import { repeatedKicks } from "./overlap.ts";

/** How forecasts are tested. It is plain data, from which every model gets the same splits. */
export type TestPlan = {
  description: string;
  /** True if every forecast kick is later than all the kicks that the model was fitted to. */
  forward: boolean;
} & (
  | { kind: "forward"; periodOf: Float64Array; periods: number[] }
  | { kind: "file"; test: Dataset }
  | { kind: "folds"; folds: number }
);

export interface TestSettings {
  /** The first season to forecast. The default leaves about a third of the kicks to forecast. */
  from?: number;
  /** Separate data to forecast, from a fit to the main data. */
  test?: Dataset;
}

const FOLDS = 10;
const DEFAULT_TEST_SHARE = 0.35;

/** Counts the kicks in each period, in order of time. */
function countPeriods(periodOf: Float64Array): [period: number, kicks: number][] {
  const dated = periodOf.filter((period) => !Number.isNaN(period));
  return rollups(dated, ({ length }) => length, Number).sort(([a], [b]) => a - b);
}

function defaultStart(counts: [number, number][]): number {
  const total = counts.reduce((all, [, kicks]) => all + kicks, 0);
  let first = counts.length - 1;
  let tested = counts[first]![1];
  while (first > 1 && tested + counts[first - 1]![1] <= DEFAULT_TEST_SHARE * total)
    tested += counts[--first]![1];
  return counts[first]![0];
}

function forwardPlan(
  periodOf: Float64Array,
  unit: string,
  spell: (period: number) => string,
  from?: number,
): TestPlan | undefined {
  const counts = countPeriods(periodOf);
  if (counts.length < 2) return undefined;
  const [earliest, latest] = [counts[0]![0], counts.at(-1)![0]];
  if (from !== undefined && (from <= earliest || from > latest)) {
    throw new SpotkickError(
      "usage",
      `The first season to forecast must be between ${counts[1]![0]} and ${latest}, so that there are earlier kicks to fit and later kicks to forecast.`,
    );
  }
  const start = from ?? defaultStart(counts);
  const periods = counts.map(([period]) => period).filter((period) => period >= start);
  const undated = periodOf.filter(Number.isNaN).length;
  const leftOut =
    undated > 0
      ? `, leaving out ${undated} ${undated === 1 ? "kick" : "kicks"} with no ${unit}`
      : "";
  const description = `each ${unit} from ${spell(periods[0]!)} on, forecast from all earlier ones${leftOut}`;
  return { kind: "forward", forward: true, description, periodOf, periods };
}

/** Each kick's month, as the day on which it begins. */
function monthsOf(date: Float64Array): Float64Array {
  return date.map((day) => day + 1 - new Date(day * 86_400_000).getUTCDate());
}

function comesAfter(later: Kicks | undefined, earlier: Kicks | undefined): boolean {
  if (!later || !earlier) return false;
  const [after, before] =
    later.date && earlier.date
      ? [later.date, earlier.date]
      : [seasonsOf(later), seasonsOf(earlier)];
  const end = before?.reduce((latest, time) => Math.max(latest, time));
  return end !== undefined && Boolean(after?.every((time) => time > end));
}

function filePlan(data: Dataset, test: Dataset): TestPlan {
  const totalsOnly = ({ takers }: Dataset) =>
    dataHash({ takers: { ...takers, saved: undefined, missed: undefined, covariates: {} } });
  if (totalsOnly(test) === totalsOnly(data)) {
    throw new SpotkickError(
      "usage",
      "The test file holds the same kicks that the models are fitted to. Test on other kicks.",
    );
  }
  const repeated = repeatedKicks(data, test);
  if (repeated > 0) {
    throw new SpotkickError(
      "usage",
      `At least ${repeated} of the test file's kicks are also in the data, which would flatter any model that remembers them. Remove them from one of the files. Or use only the longer file, and name the first season to forecast.`,
    );
  }
  const known = new Set(data.takers.id);
  const debutants = test.takers.id.filter((id) => !known.has(id)).length;
  const description = `the test file, in which ${debutants} of ${test.takers.id.length} takers are debutants`;
  return { kind: "file", forward: comesAfter(test.kicks, data.kicks), description, test };
}

/**
 * Chooses how to test forecasts: on the test file if there is one, forward in time if the data has
 * dates or seasons, and otherwise on random folds.
 */
export function planTest(data: Dataset, { from, test }: TestSettings = {}): TestPlan {
  if (test && from !== undefined)
    throw new SpotkickError("usage", "Give a first season to forecast or a test file, not both.");
  if (test) return filePlan(data, alignPlayers(test, data));

  const seasons = data.kicks && seasonsOf(data.kicks);
  const bySeason = seasons && forwardPlan(seasons, "season", String, from);
  if (bySeason) return bySeason;
  if (from !== undefined) {
    throw new SpotkickError(
      "usage",
      "You named a first season to forecast, but the data does not have kicks from two or more seasons. Use kicks with a date or season column, or leave the first season out.",
    );
  }
  const date = data.kicks?.date;
  const byMonth = date && forwardPlan(monthsOf(date), "month", (day) => isoDate(day).slice(0, 7));
  return (
    byMonth ?? {
      kind: "folds",
      forward: false,
      description: `${FOLDS} random folds of kicks`,
      folds: FOLDS,
    }
  );
}
