import {
  cellAt,
  commonestValues,
  type Dataset,
  isLabels,
  type KickColumn,
  kickColumn,
  type Matchup,
  matchupValue,
  ownValues,
  rowsWhere,
  SpotkickError,
  timeColumn,
} from "@spotkick/core";
import { extent, mean } from "@spotkick/core/math";
import { group } from "d3-array";
import { noSuchLabel } from "../mistakes.ts";
import { COUNTS, EARLIER_KICKS } from "./columns.ts";

export type Cell = number | string | undefined;

/** The values to use for a column when a row or a question has none. */
export interface Defaults {
  /** The value for a blank: the column's mean, or its commonest label. */
  usual: number | string;
  /**
   * The value for a future kick, if it differs from `usual`. For `season` it is the latest season.
   */
  next?: number;
  /** Each taker's own value, if the column describes takers, as `foot` and `age` do. */
  ofTakers?: Map<string, number | string>;
  /**
   * Each taker's commonest value, if the column is needed to find their effect, as `competition` is
   * in `e[competition, taker]`.
   */
  nested?: Map<string, number | string>;
  /** Present only for the column `earlier_kicks`. */
  history?: History;
  /** All the column's labels, if the model compares the column with a label. */
  labels?: string[];
}

/** The times of each taker's kicks, taken from `column`, which is `date` or `season`. */
interface History {
  column: string;
  times: Map<string, number[]>;
}

/**
 * These columns never count as a taker's own, even if they index an effect together with `taker`.
 */
const OTHER_SIDE = ["match", "opponent"];

/**
 * Returns a column's mean, or its commonest label. A tie goes to the first label in the alphabet.
 */
export function usualCell(column: KickColumn): number | string {
  if (!isLabels(column)) return mean(column.filter((value) => !Number.isNaN(value)).sort()) || 0;
  const counts = new Int32Array(column.values.length);
  for (const label of column.index) if (label >= 0) counts[label]!++;
  const { highest } = extent(counts);
  return column.values.filter((_, label) => counts[label] === highest).sort()[0] ?? "";
}

function historyOf(data: Dataset): History {
  const column = timeColumn(data);
  const when = kickColumn(data, column) as Float64Array;
  const { taker } = data.kicks!;
  const kicksBy = group(
    rowsWhere(when.length, (kick) => !Number.isNaN(when[kick])),
    (kick) => taker[kick],
  );
  const timesOf = (row: number) => kicksBy.get(row)?.map((kick) => when[kick]!) ?? [];
  return { column, times: new Map(data.takers.id.map((id, row) => [id, timesOf(row)])) };
}

function cellsByTaker(ids: readonly string[], column: KickColumn) {
  const cells = ids.map((id, row) => [id, cellAt(column, row)] as const);
  return new Map(cells.filter((pair): pair is [string, number | string] => pair[1] !== undefined));
}

/**
 * Works out one column's defaults. `isNested` means that the column indexes an effect together with
 * `taker`.
 */
export function defaultsOf(
  data: Dataset,
  name: string,
  column: KickColumn,
  { perKick, isNested }: { perKick: boolean; isNested: boolean },
): Defaults {
  const { id, taken } = data.takers;
  if (name === "taker" || name === "keeper") return { usual: "" };
  const usual = usualCell(column);
  if (name === EARLIER_KICKS && perKick && !kickColumn(data, name)) {
    const ofTakers = new Map(id.map((taker, row) => [taker, taken[row]!]));
    return { usual, next: 0, ofTakers, history: historyOf(data) };
  }
  if (perKick && (name === "season" || name === "date"))
    return { usual, next: extent(column as Float64Array).highest };
  const ofTakers = perKick ? ownValues(data, name) : cellsByTaker(id, column);
  const needsLabel = !ofTakers && isNested && !OTHER_SIDE.includes(name);
  return {
    usual,
    ...(ofTakers && { ofTakers }),
    ...(needsLabel && { nested: commonestValues(data, column).values }),
    ...(COUNTS.includes(name) && { next: 0 }),
  };
}

/** For a real kick with a known time, counts the taker's earlier kicks. */
function kicksBefore(matchup: Matchup, { column, times }: History): number | undefined {
  const now = matchup.logged ? (matchupValue(matchup, column) as number | undefined) : undefined;
  if (now === undefined) return undefined;
  return times.get(matchup.taker!)?.filter((time) => time < now).length;
}

/** Returns a matchup's value for a column, or the column's default if the matchup has none. */
export function matchupCell(matchup: Matchup, name: string, defaults: Defaults): Cell {
  const { history, ofTakers, next } = defaults;
  return (
    matchupValue(matchup, name) ??
    (history && kicksBefore(matchup, history)) ??
    ofTakers?.get(matchup.taker!) ??
    next
  );
}

/**
 * Like `matchupCell`, for a column that indexes an effect together with `taker`. A newcomer gets a
 * label that the fit never saw.
 */
export function nestedCell(matchup: Matchup, name: string, defaults: Defaults): Cell {
  const { ofTakers, nested } = defaults;
  const cell = matchupCell(matchup, name, defaults);
  if (cell !== undefined || matchup.logged || !(ofTakers ?? nested)) return cell;
  return nested?.get(matchup.taker!) ?? "";
}

/**
 * Throws if a question names a label that the data lacks, which would silently act as the reference
 * label. Real kicks in a test of forecasts are exempt.
 */
export function checkLabelsAsked({ columns, logged }: Matchup, defaults: Map<string, Defaults>) {
  for (const [name, cell] of Object.entries(logged ? {} : (columns ?? {}))) {
    const labels = defaults.get(name)?.labels;
    if (labels && !labels.includes(`${cell}`))
      throw new SpotkickError("usage", noSuchLabel(name, `${cell}`, labels));
  }
}
