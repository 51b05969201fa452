import { seasonsOf } from "./data/calendar.ts";
import { type Dataset, numericColumn, type Totals } from "./data/dataset.ts";
import { kicksOf } from "./data/select.ts";
import type { Matchup } from "./model.ts";

/** The columns that are counted from a taker's own kicks, and so depend on how those went. */
export const RECORD_COLUMNS: readonly string[] = ["taken", "saved", "missed"];

/** A taker's covariates. With `withRecord`, the counts that the paper uses as covariates too. */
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

/** Returns a function that gives a kick's matchup: all that was known before it was taken. */
export function kickMatchups(data: Dataset): (kick: number) => Matchup {
  const kicks = kicksOf(data, "A list of matchups");
  const { taker, keeper, shootout, competition } = kicks;
  const seasons = seasonsOf(kicks);
  const hasCovariates = Object.keys(data.takers.covariates).length > 0;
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
  });
}
