import type { Dataset, Totals } from "./dataset.ts";
import { personKey } from "./names.ts";

/** Each name's row, or -1 for a name that several share. */
function rowsByName({ name }: Totals): Map<string, number> {
  const rows = new Map<string, number>();
  name.map(personKey).forEach((key, row) => {
    rows.set(key, rows.has(key) ? -1 : row);
  });
  return rows;
}

function withIdsOf(players: Totals, known: Totals | undefined): Totals {
  if (!known) return players;
  const [theirs, ours] = [rowsByName(known), rowsByName(players)];
  const [taken, used] = [new Set(known.id), new Set(players.id)];
  const id = players.id.map((own, row) => {
    const key = personKey(players.name[row]!);
    const match = ours.get(key) === row ? known.id[theirs.get(key) ?? -1] : undefined;
    // Two ids that the files gave are two players, whatever their names.
    const isMadeUp = personKey(own) === key || personKey(match ?? "") === key;
    return match !== undefined && isMadeUp && !taken.has(own) && !used.has(match) ? match : own;
  });
  return { ...players, id };
}

/** Gives the players of `data`, which was read separately, the ids that they have in `known`. */
export function alignPlayers(data: Dataset, known: Dataset): Dataset {
  return {
    ...data,
    takers: withIdsOf(data.takers, known.takers),
    ...(data.keepers && { keepers: withIdsOf(data.keepers, known.keepers) }),
  };
}
