// Turns the names in a question about a kick into those of a fit.

import { createPlayerFinder, personKey, SpotkickError, type Totals } from "@spotkick/core";

export interface Player {
  id: string;
  player: string;
  taken: number;
  scored: number;
  /** They have no kicks in the data, so the estimate is the prior. */
  prior: boolean;
}

export function findPlayer(
  totals: Totals | undefined,
  typed: string,
  newcomers: readonly string[] = [],
): Player {
  if (personKey(typed) === "") throw new SpotkickError("usage", "A player's name cannot be empty.");
  const isNew = !totals || newcomers.some((name) => personKey(name) === personKey(typed));
  const row = isNew
    ? undefined
    : createPlayerFinder(totals, `If they are not in the data, add --new "${typed}".`)(typed);
  if (!totals || row === undefined)
    return { id: `new: ${personKey(typed)}`, player: typed, taken: 0, scored: 0, prior: true };
  return {
    id: totals.id[row]!,
    player: totals.name[row]!,
    taken: totals.taken[row]!,
    scored: totals.scored[row]!,
    prior: false,
  };
}
