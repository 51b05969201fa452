import {
  type Dataset,
  isLabels,
  isoDate,
  type Kicks,
  type Labels,
  nameKey,
  Outcome,
  type Players,
  type Totals,
} from "@spotkick/core";
import { range } from "d3-array";
import { areUnnamed } from "./layouts/people.ts";

type Cell = string | number | null;

/** A column as its distinct cells, and each row's position among them, or -1 for a blank. */
interface Coded {
  index: Int32Array | Uint8Array;
  values: readonly Cell[];
}

/** A data set in the input layouts. It is a `Table` of `@spotkick/report/table`. */
export interface DatasetTable {
  layout: "totals" | "keepers" | "kicks";
  rows: number[];
  columns: { key: string; value(row: number): Cell; coded?: Coded }[];
}

function plainColumn(key: string, cells?: ArrayLike<Cell>): DatasetTable["columns"] {
  return cells ? [{ key, value: (row) => (Number.isNaN(cells[row]) ? null : cells[row]!) }] : [];
}

function codedColumn(key: string, coded?: Coded): DatasetTable["columns"] {
  return coded ? [{ key, coded, value: (row) => coded.values[coded.index[row]!] ?? null }] : [];
}

function codeNumbers(numbers?: Float64Array, cellOf = (value: number): Cell => value) {
  if (!numbers) return undefined;
  const codes = new Map<number, number>();
  const index = new Int32Array(numbers.length);
  for (let row = 0; row < index.length; row++) {
    const value = numbers[row]!;
    index[row] = codes.get(value) ?? codes.set(value, codes.size).size - 1;
  }
  const values = [...codes.keys()].map((value) => (Number.isNaN(value) ? null : cellOf(value)));
  return { index, values };
}

/** The ids, unless they follow from the names. */
function ownIds({ id, name }: Players): readonly string[] | undefined {
  return id.every((each, row) => each === nameKey(name[row]!)) ? undefined : id;
}

function personColumns(key: string, players?: Players, index?: Labels["index"]) {
  if (!players || !index) return [];
  if (areUnnamed(players)) return [];
  const ids = ownIds(players);
  return [
    ...codedColumn(key, { index, values: players.name }),
    ...codedColumn(`${key}_id`, ids && { index, values: ids }),
  ];
}

/** Without a save beside it, "missed" would read back as any failure. */
function outcomeCells({ outcome }: Kicks): Cell[] {
  const isVague = (word: string) => word === "missed" && !outcome.includes(Outcome.saved);
  return Object.keys(Outcome).map((word) => (isVague(word) ? "off target" : word));
}

function kickColumns(kicks: Kicks, { takers, keepers }: Dataset): DatasetTable["columns"] {
  return [
    ...codedColumn("date", codeNumbers(kicks.date, isoDate)),
    ...codedColumn("season", codeNumbers(kicks.season)),
    ...(["competition", "match", "team", "opponent"] as const).flatMap((key) =>
      codedColumn(key, kicks[key]),
    ),
    ...personColumns("taker", takers, kicks.taker),
    ...personColumns("keeper", keepers, kicks.keeper),
    ...codedColumn("shootout", kicks.shootout && { index: kicks.shootout, values: [0, 1] }),
    ...codedColumn("kick", codeNumbers(kicks.kick)),
    ...codedColumn("outcome", { index: kicks.outcome, values: outcomeCells(kicks) }),
    ...Object.entries(kicks.columns ?? {}).flatMap(([key, column]) =>
      codedColumn(key, isLabels(column) ? column : codeNumbers(column)),
    ),
  ];
}

function totalsColumns(totals: Totals, ofKeepers: boolean): DatasetTable["columns"] {
  return Object.entries({
    id: ownIds(totals),
    player: totals.name,
    team: totals.teams?.map((teams) => teams.join("; ") || null),
    [ofKeepers ? "faced" : "taken"]: totals.taken,
    [ofKeepers ? "conceded" : "scored"]: totals.scored,
    saved: totals.saved,
    missed: totals.missed,
  })
    .concat(Object.entries(totals.covariates))
    .flatMap(([key, cells]) => plainColumn(key, cells));
}

/** Lays out a data set's kicks, or else its totals. As CSV, they read back to the same data set. */
export function datasetTable(data: Dataset): DatasetTable {
  const { kicks, takers, keepers } = data;
  if (kicks) {
    return { layout: "kicks", rows: range(kicks.taker.length), columns: kickColumns(kicks, data) };
  }
  const totals = takers.id.length === 0 && keepers ? keepers : takers;
  const ofKeepers = totals === keepers || data.takersAreKeepers === true;
  return {
    layout: ofKeepers ? "keepers" : "totals",
    rows: range(totals.id.length),
    columns: totalsColumns(totals, ofKeepers),
  };
}
