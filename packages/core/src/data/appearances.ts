import { SpotkickError } from "../errors.ts";
import { didYouMean, listed } from "../wording.ts";
import { seasonsOf } from "./calendar.ts";
import type { Dataset, Totals } from "./dataset.ts";
import { findLabel } from "./find-names.ts";
import { kicksOf } from "./select.ts";

export interface Appearance {
  /** Choose keepers who faced a kick, instead of takers who took one. */
  keepers?: boolean;
  /** In this season or a later one. */
  since?: number;
  competition?: string;
}

/** The ids of the players who took, or faced, a kick in the given seasons and competition. */
export function playersWith(
  data: Dataset,
  { keepers, since, competition }: Appearance,
): Set<string> {
  const kicks = kicksOf(data, "Choosing players by season or competition");
  const seasons = seasonsOf(kicks);
  if (since !== undefined && !seasons) {
    throw new SpotkickError(
      "data",
      "Players cannot be chosen by season, because the data has no date or season column. Add such a column, or do not choose a season.",
    );
  }
  const ids = (keepers ? data.keepers : data.takers)?.id ?? [];
  const found = new Set<string>();
  (keepers ? kicks.keeper : kicks.taker)?.forEach((row, kick) => {
    const named = kicks.competition?.values[kicks.competition.index[kick]!];
    const isThere = competition === undefined || named === competition;
    if (row >= 0 && isThere && (since === undefined || seasons![kick]! >= since))
      found.add(ids[row]!);
  });
  return found;
}

/**
 * Returns a test of whether a player played for the typed team. Throws if no table has that team.
 */
export function playedFor(tables: readonly (Totals | undefined)[], typed: string) {
  const teams = [...new Set(tables.flatMap((totals) => totals?.teams?.flat() ?? []))];
  if (teams.length === 0)
    throw new SpotkickError(
      "usage",
      "A team cannot be chosen, because the data has no team column. Add that column, or do not choose a team.",
    );
  const { exact, near } = findLabel(teams, typed);
  if (exact.length === 0) {
    const hint =
      didYouMean(near.map((row) => teams[row]!)) ||
      `The teams in the data are ${listed(teams, 5)}.`;
    throw new SpotkickError("usage", `No team is called "${typed}". ${hint}`);
  }
  return (totals: Totals, row: number) =>
    exact.some((team) => totals.teams?.[row]?.includes(teams[team]!));
}
