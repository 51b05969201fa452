// Decides whether a column describes keepers, as a keeper's height does.
import { groups } from "d3-array";
import type { Dataset } from "./dataset.ts";
import { kickColumn } from "./kick-columns.ts";
import { commonestValues, type OwnValues, ownValues } from "./own-values.ts";
import { pickKicks, rowsWhere } from "./select.ts";

/**
 * In a short log, a column such as home or away may stay the same for every keeper by luck. So the
 * keepers must have had so many matches that luck would have changed their values this many times.
 */
const MIN_EXPECTED_CHANGES = 15;

/**
 * Each keeper's own value in a column, by id. Undefined if the column does not describe keepers. Only
 * one kick from each match counts, or the weather would seem to belong to whoever kept goal in it.
 */
export function keepersOwnValues(data: Dataset, name: string): OwnValues | undefined {
  const { keeper, match, date } = data.kicks!;
  // The column `team` is the taker's team.
  if (!keeper || !data.keepers || name === "team") return undefined;
  const rows = groups(
    rowsWhere(keeper.length, (kick) => keeper[kick]! >= 0),
    (kick) => (match || date ? `${keeper[kick]} ${match?.index[kick]} ${date?.[kick]}` : kick),
  ).map(([, kicks]) => kicks[0]!);
  const { keepers, kicks } = pickKicks(data, rows);
  if (!keepers) return undefined;
  const asTakers = { takers: keepers, kicks: { ...kicks!, taker: kicks!.keeper! } };
  const column = kickColumn(asTakers, name);
  const hasEnough =
    column && commonestValues(asTakers, column).expectedChanges >= MIN_EXPECTED_CHANGES;
  return hasEnough ? ownValues(asTakers, name) : undefined;
}
