// Decides whether a column describes keepers, as a keeper's height does.
import { groups } from "d3-array";
import type { Dataset } from "./dataset.ts";
import { type OwnValues, ownValues } from "./own-values.ts";
import { pickKicks, rowsWhere } from "./select.ts";

/**
 * Each keeper's own value in a column, by id. Undefined if the column does not describe keepers. Only
 * one kick from each match counts, or the weather would seem to belong to whoever kept goal in it.
 */
export function keepersOwnValues(data: Dataset, name: string): OwnValues | undefined {
  const { keeper, match, date } = data.kicks!;
  if (!keeper || !data.keepers) return undefined;
  const rows = groups(
    rowsWhere(keeper.length, (kick) => keeper[kick]! >= 0),
    (kick) => (match || date ? `${keeper[kick]} ${match?.index[kick]} ${date?.[kick]}` : kick),
  ).map(([, kicks]) => kicks[0]!);
  const { keepers, kicks } = pickKicks(data, rows);
  // If no keeper is seen twice, nothing shows that a value stays with the keeper.
  if (!keepers || keepers.id.length === rows.length) return undefined;
  return ownValues({ takers: keepers, kicks: { ...kicks!, taker: kicks!.keeper! } }, name);
}
