// Adds a table of players' columns, such as age or foot, to data that was read apart from it.
import {
  cellAt,
  type Dataset,
  isLabels,
  type KickColumn,
  kickColumnNames,
  nameKey,
  type Players,
  personKey,
  seasonsOf,
  type Totals,
} from "@spotkick/core";
import { group, rollup } from "d3-array";
import type { People } from "../layouts/people.ts";
import type { Log } from "../log.ts";
import { Dictionary } from "../table/column.ts";
import { badInput, counted, figure, listed, quoted } from "../wording.ts";
import { fitsName } from "./shared-ids.ts";
import { asLabels, takerCovariates } from "./stack.ts";

/** A row for each player, or for each player and season. */
export interface PlayerTable {
  file: string;
  people: People;
  season?: Float64Array;
  columns: Record<string, KickColumn>;
}

/** Each player's rows in the table: matched by id if both use the same ids, and else by name. */
function rowsOfPlayers({ id, name }: Players, { people }: PlayerTable): number[][] {
  const mentionAt = (row: number) => people.mentions[people.index[row]!]!;
  const rows = [...people.index.keys()].filter(mentionAt);
  const byId = group(rows, (row) => mentionAt(row).id);
  const byName = group(rows, (row) => personKey(mentionAt(row).name));
  const sharers = rollup(name, ({ length }) => length, personKey);
  const numbered = id.map((own, who) =>
    byId.get(own)?.filter((row) => fitsName(mentionAt(row), name[who]!)),
  );
  const shared = numbered.filter((found, who) => found && id[who] !== nameKey(name[who]!));
  const goesById = shared.filter((found) => found!.length > 0).length > 0.9 * shared.length;
  return name.map((each, who) => {
    const named = (sharers.get(personKey(each)) === 1 && byName.get(personKey(each))) || [];
    if (!goesById) return named;
    return numbered[who]?.length
      ? numbered[who]
      : named.filter((row) => !mentionAt(row).id || id[who] === nameKey(each));
  });
}

/** A row that has a value in this column, or -1. Throws if the rows disagree. */
function rowWithValue(table: PlayerTable, name: string, rows: readonly number[]): number {
  const column = table.columns[name]!;
  const filled = rows.filter((row) => cellAt(column, row) !== undefined);
  const other = filled.find((row) => cellAt(column, row) !== cellAt(column, filled[0]!));
  if (other === undefined) return filled[0] ?? -1;
  const player = table.people.mentions[table.people.index[other]!]!.name;
  throw badInput(
    `${table.file} gives ${quoted(player)} two values for ${name}: ${cellAt(column, filled[0]!)} and ${cellAt(column, other)}. Keep one row for each player, or add ids if two players have that name.`,
  );
}

/** The table's cell in each of these rows, and the data's own where the table has none. */
function pick(column: KickColumn, rows: Int32Array, own?: KickColumn): KickColumn {
  if (!isLabels(column) && !(own && isLabels(own)))
    return Float64Array.from(rows, (row, at) => column[row] ?? own?.[at] ?? Number.NaN);
  const [given, kept] = [asLabels(column), own && asLabels(own)];
  const labels = new Dictionary();
  const index = rows.map((row, at) => {
    const label = cellAt(given, row) ?? (kept && cellAt(kept, at));
    return label === undefined ? -1 : labels.codeOf(String(label));
  });
  return { index, values: labels.values };
}

function withCovariates(totals: Totals, table: PlayerTable, rowsOf: number[][]): Totals {
  const numeric = Object.entries(table.columns).filter(([, column]) => !isLabels(column));
  const covariates = numeric.map(([name, column]) => [
    name,
    pick(
      column,
      Int32Array.from(rowsOf, (rows) => rowWithValue(table, name, rows)),
      Object.hasOwn(totals.covariates, name) ? totals.covariates[name] : undefined,
    ),
  ]);
  return { ...totals, covariates: { ...totals.covariates, ...Object.fromEntries(covariates) } };
}

function joinToKicks(data: Dataset, table: PlayerTable, rowsOf: number[][]): Dataset {
  const { taker, columns: own } = data.kicks!;
  const seasons = table.season && seasonsOf(data.kicks!);
  const columns = Object.entries(table.columns).map(([name, column]) => {
    const known = new Map<string, number>();
    const rows = taker.map((who, kick) => {
      const key = `${who} ${seasons?.[kick]}`;
      if (!known.has(key)) {
        const fits = (row: number) =>
          !seasons || Number.isNaN(table.season![row]) || table.season![row] === seasons[kick];
        known.set(key, rowWithValue(table, name, rowsOf[who]!.filter(fits)));
      }
      return known.get(key)!;
    });
    return [name, pick(column, rows, own && Object.hasOwn(own, name) ? own[name] : undefined)];
  });
  const kicks = { ...data.kicks!, columns: { ...own, ...Object.fromEntries(columns) } };
  return {
    ...data,
    kicks,
    takers: { ...data.takers, covariates: takerCovariates(kicks, data.takers.id.length) },
  };
}

/**
 * Adds a table's columns to the data, or returns undefined if no player matches. Each kick gets its
 * taker's values. Totals and keepers get only the numeric columns, as covariates.
 */
export function joinPlayers(data: Dataset, table: PlayerTable, log: Log): Dataset | undefined {
  const { file } = table;
  const names = Object.keys(table.columns);
  const ofTakers = rowsOfPlayers(data.takers, table);
  const ofKeepers = data.keepers ? rowsOfPlayers(data.keepers, table) : [];
  const found = (rowsOf: number[][]) => rowsOf.filter((rows) => rows.length > 0).length;
  if (names.length === 0)
    throw badInput(
      `${file} names players but has no other column to join to the data. Add a column such as age or foot.`,
    );
  if (found(ofTakers) + found(ofKeepers) === 0) return undefined;

  const had = data.kicks ? kickColumnNames(data) : Object.keys(data.takers.covariates);
  const replaced = names.filter((name) => had.includes(name));
  const labelled = data.kicks ? [] : names.filter((name) => isLabels(table.columns[name]!));
  const { name: players } = data.takers;
  const absent = players.filter((_, who) => ofTakers[who]!.length === 0);
  log.note(
    [
      `Joined ${listed(names, 6)} from ${file} to ${figure(found(ofTakers))} of ${counted(players.length, "taker")}${found(ofKeepers) > 0 ? ` and ${counted(found(ofKeepers), "keeper")}` : ""}.`,
      absent.length > 0 && `That file has no row for ${listed(absent.map(quoted))}.`,
      replaced.length > 0 &&
        `The data already had ${listed(replaced)}, and the values in ${file} were used where it gives any.`,
      labelled.length > 0 &&
        `Left out ${listed(labelled)}, because only columns of numbers can be joined to players' totals.`,
    ]
      .filter(Boolean)
      .join(" "),
  );

  const joined = data.kicks
    ? joinToKicks(data, table, ofTakers)
    : { ...data, takers: withCovariates(data.takers, table, ofTakers) };
  if (!data.keepers || found(ofKeepers) === 0 || (data.kicks && table.season)) return joined;
  return { ...joined, keepers: withCovariates(data.keepers, table, ofKeepers) };
}
