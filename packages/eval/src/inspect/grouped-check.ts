// A posterior predictive check: does each group score as often as the model expects it to?

import {
  cellAt,
  createRandom,
  type Dataset,
  type Fit,
  isLabels,
  type KickColumn,
  predictorColumn,
} from "@spotkick/core";
import { drawBinomial, sum, summarizeSample } from "@spotkick/core/math";
import { bisectLeft, extent, groups, quantileSorted, range, sort } from "d3-array";
import { attemptsOf } from "../attempts.ts";
import { columnOf, findColumn, spellerOf } from "./columns.ts";

export interface CheckedGroup {
  group: string;
  taken: number;
  scored: number;
  /** The share that was scored. */
  observed: number;
  /** The share that the model expects, and the interval of the shares in data simulated from it. */
  expected: number;
  lower: number;
  upper: number;
  outside: boolean;
}

export interface GroupedCheck {
  column: string;
  level: number;
  groups: CheckedGroup[];
}

/** A column with more values than this is cut into ranges, or its rarest labels are joined. */
const MAX_GROUPS = 25;
const RANGES = 10;

type Group = [name: string, rows: number[]];

function groupsOf(data: Dataset, name: string, column: KickColumn): Group[] {
  const spell = spellerOf(data, name);
  const rows = range((isLabels(column) ? column.index : column).length);
  const filled = rows.filter((row) => cellAt(column, row) !== undefined);
  const blank: Group = ["(blank)", rows.filter((row) => cellAt(column, row) === undefined)];
  const byValue = groups(filled, (row) => cellAt(column, row)!);
  const named = (some: typeof byValue) =>
    sort(some, ([value]) => value).map(([value, own]): Group => [`${spell(value)}`, own]);
  if (byValue.length <= MAX_GROUPS) return [...named(byValue), blank];
  if (isLabels(column)) {
    const bySize = sort(
      byValue,
      ([, own]) => -own.length,
      ([value]) => value,
    );
    const rare = bySize.splice(MAX_GROUPS - 1);
    return [...named(bySize), [`(${rare.length} others)`, rare.flatMap(([, own]) => own)], blank];
  }
  const sorted = sort(filled, (row) => column[row]!);
  const values = sorted.map((row) => column[row]!);
  const cuts = range(1, RANGES).map((step) => quantileSorted(values, step / RANGES)!);
  const ranges = groups(sorted, (row) => bisectLeft(cuts, column[row]!)).map(([, own]): Group => {
    const ends = new Set(extent(own, (row) => column[row]!) as number[]);
    return [[...ends].map((end) => spell(Number(end.toPrecision(6)))).join(" to "), own];
  });
  return [...ranges, blank];
}

/**
 * Simulates the data's kicks from the fit, and compares each group's real share of goals with the
 * simulated shares.
 */
export function checkByGroup(fit: Fit, typed: string, level = 0.95): GroupedCheck {
  const { data, stream } = fit.record;
  const name = findColumn(data, typed, ["taker", "taken"]);
  // No model could match groups that were made by looking at the outcome.
  const column =
    data.kicks && name !== "taken" ? predictorColumn(data, name) : columnOf(data, name)!;
  const all = groupsOf(data, name, column).filter(([, rows]) => rows.length > 0);
  const { matchups, taken, scored } = attemptsOf(data);
  const count = Math.round(Math.min(Math.max(1e7 / matchups.length, 400), 2000));
  const replays = all.map(() => new Float64Array(count));
  const random = createRandom(...stream, "grouped check");
  const posterior = fit.withTraining(undefined).posterior(matchups);
  posterior.eachDraw(count, (chances, draw) => {
    all.forEach(([, rows], group) => {
      let goals = 0;
      for (const row of rows)
        goals +=
          taken[row] === 1
            ? Number(random() < chances[row]!)
            : drawBinomial(random, taken[row]!, chances[row]!);
      replays[group]![draw] = goals;
    });
  });
  return {
    column: name,
    level,
    groups: all.map(([group, rows], at) => {
      const [kicks, goals] = [taken, scored].map((counts) =>
        sum(rows.map((row) => counts[row]!)),
      ) as [number, number];
      const { mean, lower, upper } = summarizeSample(replays[at]!, level);
      return {
        group,
        taken: kicks,
        scored: goals,
        observed: goals / kicks,
        expected: mean / kicks,
        lower: lower / kicks,
        upper: upper / kicks,
        outside: goals < lower || goals > upper,
      };
    }),
  };
}
