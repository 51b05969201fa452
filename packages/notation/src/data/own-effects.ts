import type { Program } from "../program.ts";
import type { Table } from "./cells.ts";
import type { Rows } from "./rows.ts";
import { onlyLookup } from "./twins.ts";

type LabelOf = (rows: Rows, row: number) => number;

const takerOf: LabelOf = ({ taker }, row) => taker[row]!;

/** Returns a row's label, or -1 if it is blank or the line does not use this lookup. */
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
 * Finds the lookups whose labels each belong to a single taker, whatever their columns are called.
 * Lookups with one label per taker come first. Those with several follow, each nested in the one
 * before, as matches are in seasons. A lookup that is not nested in that way is left out, unless it
 * is a path.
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
