import { rollup } from "d3-array";
import { type Dataset, rowsById, type Totals } from "./dataset.ts";
import { areSpellings } from "./find-names.ts";
import { personKey } from "./names.ts";

/** Each name's row, or -1 for a name that several share. */
function rowsByName({ name }: Totals): Map<string, number> {
  return rollup(
    name.keys(),
    (rows) => (rows.length > 1 ? -1 : rows[0]!),
    (row) => personKey(name[row]!),
  );
}

function withIdsOf(players: Totals, known: Totals | undefined): Totals {
  if (!known) return players;
  const [theirs, ours] = [rowsByName(known), rowsByName(players)];
  const [taken, used] = [rowsById(known), new Set(players.id)];
  const id = players.id.map((own, row) => {
    const name = players.name[row]!;
    const key = personKey(name);
    const match = ours.get(key) === row ? known.id[theirs.get(key) ?? -1] : undefined;
    const owner = known.name[taken.get(own) ?? -1];
    if (owner !== undefined) {
      if ([name, own].includes(owner) || name === own || areSpellings(name, owner)) return own;
      // The id is another player's in `known`, as a shirt number may be, so only the name can match.
      return match ?? `${own} (${name})`;
    }
    // Two ids that the files gave are two players, whatever their names.
    const isMadeUp = personKey(own) === key || personKey(match ?? "") === key;
    return match !== undefined && isMadeUp && !used.has(match) ? match : own;
  });
  const counts = rollup(
    id,
    ({ length }) => length,
    (each) => each,
  );
  const isRival = (each: string, row: number) => counts.get(each)! > 1 && each !== players.id[row];
  return {
    ...players,
    id: id.map((each, row) =>
      isRival(each, row) ? `${players.id[row]} (${players.name[row]})` : each,
    ),
  };
}

/** Gives the players of `data`, which was read separately, the ids that they have in `known`. */
export function alignPlayers(data: Dataset, known: Dataset): Dataset {
  return {
    ...data,
    takers: withIdsOf(data.takers, known.takers),
    ...(data.keepers && { keepers: withIdsOf(data.keepers, known.keepers) }),
  };
}
