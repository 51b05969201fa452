import { orderBy } from "@spotkick/core/math";
import type { Program } from "../program.ts";
import { columnsOf } from "./cases.ts";
import { recordsOf } from "./cells.ts";
import type { Rows } from "./rows.ts";

/** An effect's lookup, if it has only one. */
export function onlyLookup({ lookups }: Program, effect: number): number | undefined {
  const own = [...lookups.keys()].filter((lookup) => lookups[lookup]!.effect === effect);
  return own.length === 1 ? own[0] : undefined;
}

/**
 * For each of `count` labels or takers, the first whose rows are the very same but for the lookups
 * in `ignored`. The two have one posterior, so one answer serves both and equal records tie exactly.
 */
export function twinsAmong(
  count: number,
  lines: readonly Rows[],
  ownerOf: (rows: Rows) => Int32Array,
  ignored: readonly number[],
): Int32Array {
  const signatures = Array.from({ length: count }, () => "");
  for (const [line, rows] of lines.entries()) {
    const owners = ownerOf(rows);
    if (owners.length === 0) continue;
    const labels = rows.labels.filter((_, lookup) => !ignored.includes(lookup));
    const { recordOf } = recordsOf(rows, columnsOf({ ...rows, labels }));
    for (const row of orderBy(recordOf)) {
      if (owners[row]! >= 0) signatures[owners[row]!] += `${line}:${recordOf[row]} `;
    }
  }
  const first = new Map<string, number>();
  return Int32Array.from(signatures, (signature, owner) => {
    if (!first.has(signature)) first.set(signature, owner);
    return first.get(signature)!;
  });
}
