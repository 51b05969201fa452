import { seasonsOf } from "./data/calendar.ts";
import type { Dataset } from "./data/dataset.ts";
import { kicksOf } from "./data/select.ts";
import { SpotkickError } from "./errors.ts";

export interface Appearance {
  /** Keepers who faced a kick, in place of takers who took one. */
  keepers?: boolean;
  /** In this season or a later one. */
  since?: number;
  competition?: string;
}

/** The ids of the players who have such a kick. */
export function playersWith(
  data: Dataset,
  { keepers, since, competition }: Appearance,
): Set<string> {
  const kicks = kicksOf(data, "Choosing players by season or competition");
  const seasons = seasonsOf(kicks);
  if (since !== undefined && !seasons) {
    throw new SpotkickError("data", "Choosing players by season needs a date or season column.");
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
