// Finds a squad's players in the data. A doubtful match is a question for the user, never a guess.
import { SpotkickError } from "../errors.ts";
import type { Players } from "./dataset.ts";
import { areSpellings, createNameIndex, createPlayerFinder } from "./find-names.ts";
import { nameKey, personKey } from "./names.ts";
import type { SquadMember } from "./squad.ts";

/**
 * Returns a function that finds a squad member's row in `players`, or undefined for a newcomer.
 * `others` are the keepers if `players` are the takers, and the reverse.
 */
export function createLookUp(
  players: Players,
  others: Players | undefined,
  newcomers: readonly string[],
) {
  const find = createPlayerFinder(players);
  const named = createNameIndex(players.name);
  const namedAmongOthers = createNameIndex(others?.name ?? []);
  const declared = new Set(newcomers.map(personKey));

  return ({ id, player }: Pick<SquadMember, "id" | "player">): number | undefined => {
    if (declared.has(personKey(player))) return undefined;
    const byId = id === undefined ? -1 : players.id.indexOf(id);
    // A squad's ids may be shirt numbers, so the name must match too.
    const name = players.name[byId];
    if (name !== undefined && (player === id || name === id || areSpellings(name, player)))
      return byId;
    // A name that matches a keeper exactly is no typo of a similar taker's name, and the reverse.
    if (named(player).exact.length === 0 && namedAmongOthers(player).exact.length > 0)
      return undefined;

    const row = find(player);
    if (row === undefined && name !== undefined) {
      throw new SpotkickError(
        "input",
        `In the data, the id ${id} belongs to "${name}", not to "${player}". Correct the id or the name.`,
      );
    }
    // Where the data has no ids of its own, they are made from the names.
    if (row !== undefined && id !== undefined && players.id[row] !== nameKey(players.name[row]!)) {
      throw new SpotkickError(
        "input",
        `"${player}" has the id ${players.id[row]} in the data, not ${id}. Correct the id, or leave it blank.`,
      );
    }
    return row;
  };
}
