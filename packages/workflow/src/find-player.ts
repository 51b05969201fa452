import { createPlayerFinder, findAll, personKey, SpotkickError, type Totals } from "@spotkick/core";
import type { PredictedPlayer } from "@spotkick/report/table";

/**
 * Finds the player with this name. A name that is not in the data, or is among `newcomers`, gives a
 * player with no record.
 */
export function findPlayer(
  totals: Totals | undefined,
  typed: string,
  newcomers: readonly string[] = [],
): PredictedPlayer {
  if (personKey(typed) === "")
    throw new SpotkickError(
      "usage",
      "A player's name cannot be empty. Type a name, or leave the player out.",
    );
  const isNew = !totals || newcomers.some((name) => personKey(name) === personKey(typed));
  const row = isNew
    ? undefined
    : findAll([{ player: typed }], () => createPlayerFinder(totals)(typed))[0];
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
