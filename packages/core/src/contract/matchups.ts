import { seasonsOf } from "../data/calendar.ts";
import { type Dataset, numericColumn, type Totals } from "../data/dataset.ts";
import {
  type ColumnValues,
  cellAt,
  isAfterKick,
  isLabels,
  kickColumn,
  predictorColumn,
} from "../data/kick-columns.ts";
import { nameKey } from "../data/names.ts";
import { kicksOf } from "../data/select.ts";
import { SpotkickError } from "../errors.ts";
import type { Matchup } from "./model.ts";

/** The parts of a matchup, besides the taker, that a model's answer may depend on. */
export const MATCHUP_PARTS = ["keeper", "shootout", "competition"] as const;
export type MatchupPart = (typeof MATCHUP_PARTS)[number];

/** The columns that are counted from a taker's own kicks, and so depend on how those went. */
export const RECORD_COLUMNS: readonly string[] = ["taken", "saved", "missed"];

/**
 * Returns a taker's covariates. `withRecord` adds their counts of kicks taken, saved and missed.
 */
export function covariatesOf(
  takers: Totals,
  row: number,
  withRecord = false,
): Record<string, number> {
  const covariates: Record<string, number> = {};
  for (const name of [...(withRecord ? RECORD_COLUMNS : []), ...Object.keys(takers.covariates)]) {
    const value = numericColumn(takers, name)?.[row];
    if (value !== undefined && !Number.isNaN(value)) covariates[name] = value;
  }
  return covariates;
}

/** The columns that are properties of `Matchup` itself, and not entries in `Matchup.columns`. */
const MEMBERS = ["taker", "keeper", "shootout", "competition", "season"] as const;
const isMember = (name: string): name is (typeof MEMBERS)[number] =>
  (MEMBERS as readonly string[]).includes(name);

/** Returns the matchup's value for a column, or undefined if it has none. */
export function matchupValue(matchup: Matchup, name: string): number | string | undefined {
  if (name === "shootout") return Number(matchup.shootout ?? false);
  if (isMember(name)) return matchup[name] as number | string | undefined;
  const holder = [matchup.columns, matchup.covariates].find(
    (values) => values && Object.hasOwn(values, name),
  );
  return holder?.[name];
}

/** Returns a copy of the matchup with these columns set. It is the reverse of `matchupValue`. */
export function withValues(matchup: Matchup, values: ColumnValues): Matchup {
  let changed = matchup;
  for (const [name, value] of Object.entries(values)) {
    changed = isMember(name)
      ? { ...changed, [name]: name === "shootout" ? Boolean(value) : value }
      : { ...changed, columns: { ...changed.columns, [name]: value } };
  }
  return changed;
}

/**
 * Converts typed text to a value for `Matchup.columns`: a number, or the data's own label. A label
 * that the data lacks is kept as typed, since a model may give an unseen label its own effect.
 */
export function columnValue(data: Dataset, name: string, typed: string): number | string {
  const column = predictorColumn(data, name);
  if (isLabels(column)) {
    return column.values.includes(typed)
      ? typed
      : (column.values.find((label) => nameKey(label) === nameKey(typed)) ?? typed);
  }
  if (typed.trim() && Number.isFinite(Number(typed))) return Number(typed);
  throw new SpotkickError(
    "usage",
    `The column "${name}" holds numbers, and "${typed}" is not a number.`,
  );
}

/** Returns a function that gives a kick's `Matchup.columns`. */
function furtherColumns(data: Dataset): (kick: number) => Matchup["columns"] {
  const { columns, ...fixed } = data.kicks!;
  const further = Object.keys({ ...fixed, ...columns })
    .filter((name) => !isMember(name) && !isAfterKick(data, name))
    .map((name) => ({ name, column: kickColumn(data, name)! }))
    .filter(({ column }) => column);
  if (further.length === 0) return () => undefined;
  return (kick) => {
    const values: Record<string, number | string> = {};
    for (const { name, column } of further) {
      const value = cellAt(column, kick);
      if (value !== undefined) values[name] = value;
    }
    return values;
  };
}

/** Returns a function that gives a kick's matchup: all that was known before it was taken. */
export function kickMatchups(data: Dataset): (kick: number) => Matchup {
  const kicks = kicksOf(data, "A list of matchups");
  const { taker, keeper, shootout, competition } = kicks;
  const seasons = seasonsOf(kicks);
  const hasCovariates = Object.keys(data.takers.covariates).length > 0;
  const columnsOf = furtherColumns(data);
  return (kick) => ({
    taker: data.takers.id[taker[kick]!],
    keeper: keeper && keeper[kick]! >= 0 ? data.keepers?.id[keeper[kick]!] : undefined,
    shootout: shootout?.[kick] === 1,
    competition:
      competition && competition.index[kick]! >= 0
        ? competition.values[competition.index[kick]!]
        : undefined,
    season: seasons && !Number.isNaN(seasons[kick]) ? seasons[kick] : undefined,
    covariates: hasCovariates ? covariatesOf(data.takers, taker[kick]!) : undefined,
    columns: columnsOf(kick),
    logged: true,
  });
}
