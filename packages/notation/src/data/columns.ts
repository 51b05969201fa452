import {
  type Dataset,
  isAfterKick,
  type KickColumn,
  kickColumn,
  kickColumnNames,
  type Labels,
  numericColumn,
  Outcome,
  timeColumn,
} from "@spotkick/core";
import { orderBy } from "@spotkick/core/math";
import { mistake, offerNearest, type Place } from "../mistakes.ts";

export const EARLIER_KICKS = "earlier_kicks";

/** The columns that count all of a taker's kicks. */
export const COUNTS: readonly string[] = ["taken", "scored", "saved", "missed"];

/** For each kick, counts the same taker's kicks at earlier dates or seasons. */
function earlierKicks(data: Dataset): Float64Array | undefined {
  const { taker } = data.kicks!;
  const when = kickColumn(data, timeColumn(data)) as Float64Array | undefined;
  if (!when) return undefined;
  // A kick with no date or season gets a blank, and is not counted as earlier than any other.
  const time = when.map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : value));
  const counts = new Float64Array(taker.length);
  const order = orderBy(taker, time);
  let first = 0;
  order.forEach((kick, place) => {
    const before = order[place - 1] ?? kick;
    if (taker[before] !== taker[kick]) first = place;
    const together = taker[before] === taker[kick] && time[before] === time[kick];
    counts[kick] = Number.isNaN(when[kick])
      ? Number.NaN
      : together
        ? counts[before]!
        : place - first;
  });
  return counts;
}

function labelsOf(cells: readonly (string | undefined)[]): Labels {
  const values = [...new Set(cells)].filter((cell) => cell !== undefined);
  const positions = new Map<string | undefined, number>(values.map((value, k) => [value, k]));
  return { values, index: Int32Array.from(cells, (cell) => positions.get(cell) ?? -1) };
}

/** Treats a column of numeric codes as labels. A column of labels is returned as it is. */
export const asLabels = (column: KickColumn): Labels =>
  "index" in column
    ? column
    : labelsOf(Array.from(column, (code) => (Number.isNaN(code) ? undefined : `${code}`)));

/** Returns the labels that occur in at least one row, in alphabetical order. */
export const labelsIn = ({ index, values }: Labels): string[] =>
  [...new Set(index)].flatMap((label) => values[label] ?? []).sort();

/** Finds a column by name, with a cell for each kick if `perKick` and otherwise for each taker. */
export function findColumn(data: Dataset, name: string, perKick: boolean): KickColumn | undefined {
  const { takers } = data;
  if (perKick)
    return kickColumn(data, name) ?? (name === EARLIER_KICKS ? earlierKicks(data) : undefined);
  if (name === "taker") return { values: takers.id, index: Int32Array.from(takers.id.keys()) };
  if (name === "team" && takers.teams) return labelsOf(takers.teams.map((teams) => teams.at(-1)));
  return name === "scored" ? takers.scored : numericColumn(takers, name);
}

/**
 * Finds the column on the left of a likelihood line. For kicks, `goal`, `saved` and `missed` are 1
 * if the kick ended that way.
 */
export function findCounts(data: Dataset, name: string, perKick: boolean): KickColumn | undefined {
  if (!perKick || !Object.hasOwn(Outcome, name)) return findColumn(data, name, perKick);
  const counted = Outcome[name as "goal"];
  return new Float64Array(data.kicks!.outcome).map((outcome) => Number(outcome === counted));
}

function columnNames(data: Dataset, perKick: boolean): string[] {
  const names = perKick
    ? [...kickColumnNames(data).filter((name) => !isAfterKick(data, name)), EARLIER_KICKS]
    : ["taker", "team", "taken", "saved", "missed", ...Object.keys(data.takers.covariates)];
  return [...new Set(names)].filter((name) => findColumn(data, name, perKick));
}

/**
 * Returns a sentence to follow "there is no column x": why it is missing, or which columns there
 * are.
 */
export function explainMissingColumn(data: Dataset, name: string, perKick: boolean): string {
  if (name === EARLIER_KICKS && perKick)
    return "Counting earlier kicks needs a date or season column.";
  if (!perKick && kickColumn(data, name))
    return "The data has it for each kick and not for each taker. To use it, model single kicks, as in goal ~ bernoulli(...).";
  const names = columnNames(data, perKick);
  return offerNearest(name, names).trim() || `The data's columns are ${names.join(", ")}.`;
}

/** Refuses a column that would tell a model of goals how the kicks went. */
export function refuseAfterKick(data: Dataset, name: string, perKick: boolean, at: Place): void {
  const isCount = name === "goal" || (perKick ? COUNTS.includes(name) : name === "scored");
  if (!isAfterKick(data, name) && !(isCount && !kickColumn(data, name))) return;
  const remedy =
    name === "taken"
      ? `It counts the taker's later kicks too. Use ${EARLIER_KICKS} for experience.`
      : "Leave it out.";
  throw mistake(
    at,
    `${name} is known only after the kick, so it cannot predict a goal. ${remedy}`,
    "data",
  );
}
