import { findTwins, orderBy } from "@spotkick/core/math";
import { startsOf } from "@spotkick/mixed";
import type { Program } from "../program.ts";
import { columnsOf } from "./cases.ts";
import { recordsOf, type Table } from "./cells.ts";
import type { Rows } from "./rows.ts";

/** Returns an effect's lookup if it has exactly one, and otherwise undefined. */
export function onlyLookup({ lookups }: Program, effect: number): number | undefined {
  const own = [...lookups.keys()].filter((lookup) => lookups[lookup]!.effect === effect);
  return own.length === 1 ? own[0] : undefined;
}

/** Numbers the rows so that equal rows share a number, ignoring the lookups in `ignored`. */
function kindsOf(rows: Rows, ignored: readonly number[]): Int32Array {
  const labels = rows.labels.filter((_, lookup) => !ignored.includes(lookup));
  return recordsOf(rows, columnsOf({ ...rows, labels })).recordOf;
}

/**
 * For each effect, maps each label to the first label that has equivalent data. See `findTwins`.
 */
export function twinLabels(program: Program, { labels, rows: lines }: Table): Int32Array[] {
  // The labels of a path have an order, so no two are alike.
  const lookups = program.effects.flatMap(({ family }, effect) =>
    family.path ? [] : (onlyLookup(program, effect) ?? []),
  );
  const starts = startsOf(lines.map(({ count }) => count));
  const stacked = (columnOf: (rows: Rows, line: number) => Int32Array) => {
    const all = new Int32Array(starts.at(-1)!).fill(-1);
    for (const [line, rows] of lines.entries()) all.set(columnOf(rows, line), starts[line]);
    return all;
  };
  const twins = findTwins(
    stacked((rows, line) => kindsOf(rows, lookups).map((kind) => kind + starts[line]!)),
    lookups.map((lookup) => ({
      size: labels[program.lookups[lookup]!.effect]!.length,
      labelOf: stacked((rows) => rows.labels[lookup]!),
    })),
  );
  return labels.map(
    (own, effect) =>
      twins[lookups.indexOf(onlyLookup(program, effect)!)] ?? Int32Array.from(own.keys()),
  );
}

/** Copies the rows, renumbering the labels of the `own` lookups to start at 0 for each taker. */
function withLabelsWithinTakers(count: number, lines: readonly Rows[], own: readonly number[]) {
  const copies = lines.map((rows) => ({ ...rows, labels: [...rows.labels] }));
  for (const lookup of own) {
    const firsts = new Float64Array(count).fill(Number.POSITIVE_INFINITY);
    for (const { labels, taker } of lines) {
      labels[lookup]!.forEach((label, row) => {
        if (label >= 0) firsts[taker[row]!] = Math.min(firsts[taker[row]!]!, label);
      });
    }
    for (const { labels, taker } of copies)
      labels[lookup] = labels[lookup]!.map((label, row) =>
        label < 0 ? -1 : label - firsts[taker[row]!]!,
      );
  }
  return copies;
}

/**
 * Maps each taker to the first taker with identical rows, ignoring the names of their `own` labels.
 */
export function twinTakers(
  count: number,
  lines: readonly Rows[],
  own: readonly number[],
): Int32Array {
  const signatures = Array.from({ length: count }, () => "");
  for (const [line, rows] of withLabelsWithinTakers(count, lines, own).entries()) {
    const kinds = kindsOf(rows, []);
    for (const row of orderBy(kinds)) signatures[rows.taker[row]!] += `${line}:${kinds[row]} `;
  }
  const first = new Map<string, number>();
  return Int32Array.from(signatures, (signature, taker) => {
    if (!first.has(signature)) first.set(signature, taker);
    return first.get(signature)!;
  });
}
