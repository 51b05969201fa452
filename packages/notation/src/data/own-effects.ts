import type { Program } from "../program.ts";
import type { Table } from "./cells.ts";
import type { Rows } from "./rows.ts";
import { onlyLookup } from "./twins.ts";

type LabelOf = (rows: Rows, row: number) => number;

const takerOf: LabelOf = ({ taker }, row) => taker[row]!;

/** A row's label, or -1 for a blank and in a line that does not use the lookup. */
export const labelAt = ({ labels }: Rows, lookup: number, row: number) =>
  labels[lookup]![row] ?? -1;

const by =
  (lookup: number): LabelOf =>
  (rows, row) =>
    labelAt(rows, lookup, row);

/** Whether the rows of each inner label share one outer label. */
function isNested(lines: readonly Rows[], inner: LabelOf, outer: LabelOf): boolean {
  const outers = new Array<number>(lines[0]!.count);
  for (const rows of lines) {
    for (let row = 0; row < rows.count; row++) {
      const label = inner(rows, row);
      if (label < 0) continue;
      outers[label] ??= outer(rows, row);
      if (outers[label] !== outer(rows, row)) return false;
    }
  }
  return true;
}

/**
 * The lookups in which no two takers share a label, whatever their columns are called. Those with
 * several labels for a taker come last, each nested in the one before, as matches are in
 * seasons. One that crosses those is left out, unless it is a path.
 */
export function takersOwnLookups(program: Program, { labels, rows }: Table): number[] {
  const lookups = [...labels.keys()]
    .sort((a, b) => labels[a]!.length - labels[b]!.length)
    .flatMap((effect) => onlyLookup(program, effect) ?? [])
    .filter((lookup) => isNested(rows, by(lookup), takerOf));
  const single = lookups.filter((lookup) =>
    isNested(
      rows,
      (line, row) => (by(lookup)(line, row) < 0 ? -1 : takerOf(line, row)),
      by(lookup),
    ),
  );
  const several: number[] = [];
  for (const lookup of lookups.filter((lookup) => !single.includes(lookup))) {
    const { path } = program.effects[program.lookups[lookup]!.effect]!.family;
    if (path || several.every((outer) => isNested(rows, by(lookup), by(outer))))
      several.push(lookup);
  }
  return [...single, ...several];
}
