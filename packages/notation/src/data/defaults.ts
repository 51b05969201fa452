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
  SpotkickError,
  timeColumn,
} from "@spotkick/core";
import { extent, mean } from "@spotkick/core/math";
import { noSuchLabel } from "../mistakes.ts";
import { COUNTS, EARLIER_KICKS } from "./columns.ts";

export type Cell = number | string | undefined;

/** What stands in for a column's cell where there is none. */
export interface Defaults {
  /** For a blank: the mean, or the commonest label. */
  usual: number | string;
  /** For a kick yet to come, if not the usual value. */
  next?: number;
  /** Each taker's own, if the column describes takers, as their foot and age do. */
  ofTakers?: Map<string, number | string>;
  /** Otherwise each taker's commonest, for a label such as `[competition, taker]` that must not go blank. */
  nested?: Map<string, number | string>;
  /** For `earlier_kicks`. */
  history?: History;
  /** All that a column of labels holds, if the model compares it with any. */
  labels?: string[];
}

/** When each taker kicked, by this column. */
interface History {
  column: string;
  times: Map<string, number[]>;
}

/** These are never a taker's own, even beside the taker in an effect's label. */
const OTHER_SIDE = ["match", "opponent"];

/** The mean, or the commonest label. Of equally common labels it is the first in the alphabet. */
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
  const times = data.takers.id.map((): number[] => []);
  data.kicks!.taker.forEach((taker, kick) => {
    if (!Number.isNaN(when[kick])) times[taker]!.push(when[kick]!);
  });
  return { column, times: new Map(data.takers.id.map((id, taker) => [id, times[taker]!])) };
}

function cellsByTaker(ids: readonly string[], column: KickColumn) {
  const cells = ids.map((id, row) => [id, cellAt(column, row)] as const);
  return new Map(cells.filter((pair): pair is [string, number | string] => pair[1] !== undefined));
}

/** `isNested` says that the column stands beside `taker` in an effect's label. */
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

/** The taker's kicks before one that was logged at a known time. */
function kicksBefore(matchup: Matchup, { column, times }: History): number | undefined {
  const now = matchup.logged ? (matchupValue(matchup, column) as number | undefined) : undefined;
  if (now === undefined) return undefined;
  return times.get(matchup.taker!)?.filter((time) => time < now).length;
}

/** A column's cell for a kick that is asked about. */
export function matchupCell(matchup: Matchup, name: string, defaults: Defaults): Cell {
  const { history, ofTakers, next } = defaults;
  return (
    matchupValue(matchup, name) ??
    (history && kicksBefore(matchup, history)) ??
    ofTakers?.get(matchup.taker!) ??
    next
  );
}

/** A part of a label that also names the taker. A newcomer's is one that the fit never saw. */
export function nestedCell(matchup: Matchup, name: string, defaults: Defaults): Cell {
  const { ofTakers, nested } = defaults;
  const cell = matchupCell(matchup, name, defaults);
  if (cell !== undefined || matchup.logged || !(ofTakers ?? nested)) return cell;
  return nested?.get(matchup.taker!) ?? "";
}

/** Refuses a label that would pass for the reference label. In a test of forecasts it has to. */
export function checkLabelsAsked({ columns, logged }: Matchup, defaults: Map<string, Defaults>) {
  for (const [name, cell] of Object.entries(logged ? {} : (columns ?? {}))) {
    const labels = defaults.get(name)?.labels;
    if (labels && !labels.includes(`${cell}`))
      throw new SpotkickError("usage", noSuchLabel(name, `${cell}`, labels));
  }
}
