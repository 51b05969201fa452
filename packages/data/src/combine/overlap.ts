// Rows that several files hold are counted once.
import type { Log } from "../log.ts";
import { listed } from "../wording.ts";
import { type Batch, namesIn } from "./stack.ts";

/** A text that two rows share if they agree in these columns. */
export function rowKeys({ columns }: Batch, names: readonly string[]): (row: number) => string {
  const cells = names.map((name) => {
    const column = columns[name]!;
    return "index" in column
      ? (row: number) => column.values[column.index[row]!]
      : (row: number) => column[row];
  });
  return (row) => cells.map((cell) => cell(row)).join("\0");
}

/** Too few rows could agree by chance: in one layout, and in the columns that two layouts share. */
const FEWEST_TELLING_ROWS = { alike: 2, unlike: 5 };

function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Empties each file whose rows are those of an earlier one, in whatever order, format and layout. */
function dropCopies(batches: readonly Batch[], log: Log): void {
  for (const sameSize of groupBy(batches, ({ kept }) => kept.length)) {
    if (sameSize.length < 2) continue;
    const size = sameSize[0]!.kept.length;
    const layouts = sameSize.map(({ columns }) => namesIn(columns).sort());
    const shared = layouts[0]!.filter((name) => layouts.every((names) => names.includes(name)));
    const isPair = sameSize.length === 2 && size >= FEWEST_TELLING_ROWS.unlike;
    const contents = new Set<string>();
    for (const [at, batch] of sameSize.entries()) {
      const names = isPair ? shared : layouts[at]!;
      const rows = Array.from(batch.kept, rowKeys(batch, names)).sort();
      const content = [size < FEWEST_TELLING_ROWS.alike && batch.file, names, ...rows].join("\n");
      if (contents.has(content)) {
        log.skipFile("given twice, and counted once", batch.file);
        batch.kept = new Int32Array();
      }
      contents.add(content);
    }
  }
}

export function isFilled({ columns }: Batch, name: string, row: number): boolean {
  const column = columns[name];
  return !!column && ("index" in column ? column.index[row]! >= 0 : !Number.isNaN(column[row]));
}

/**
 * Drops the rows that an earlier side already has in these columns, where `isRepeat` agrees. Identical
 * rows within a side are separate, so of a row that one side has twice and the next three times, three remain.
 */
function dropShared(
  sides: readonly (readonly Batch[])[],
  names: readonly string[],
  isRepeat: (batch: Batch, row: number) => boolean,
  log: Log,
): void {
  const most = new Map<string, number>();
  for (const side of sides) {
    const counts = new Map<string, number>();
    for (const batch of side) {
      const keyOf = rowKeys(batch, names);
      const before = batch.kept.length;
      batch.kept = batch.kept.filter((row) => {
        const key = keyOf(row);
        const count = (counts.get(key) ?? 0) + 1;
        counts.set(key, count);
        return count > (most.get(key) ?? 0) || !isRepeat(batch, row);
      });
      log.leaveOut("overlapping with another file, and counted once", before - batch.kept.length);
    }
    for (const [key, count] of counts) most.set(key, Math.max(count, most.get(key) ?? 0));
  }
}

export interface OverlapRule {
  /** What a row with a date is known by, so far as both files have these columns. */
  dated: readonly string[];
  /** A row with no date must agree in all the shared columns but these... */
  ignored: readonly string[];
  /** ...and have one of these filled in. */
  anchors: readonly string[];
  /** Says that rows which look alike were all counted. */
  doubt: string;
}

/** Counts once a file that is given twice, and the rows that several files share. */
export function dropOverlap(all: readonly Batch[], rule: OverlapRule, log: Log): void {
  const batches = all.filter(({ kept }) => kept.length > 0);
  if (batches.length < 2) return;
  dropCopies(batches, log);

  const doubted = new Set<string>();
  function compare(sides: Batch[][], shared: string[]): void {
    const isDated = (batch: Batch, row: number) =>
      shared.includes("date") && isFilled(batch, "date", row);
    if (shared.includes("date")) {
      dropShared(
        sides,
        rule.dated.filter((name) => shared.includes(name)),
        isDated,
        log,
      );
      if (sides.flat().every((batch) => batch.kept.every((row) => isDated(batch, row)))) return;
    }
    const names = shared.filter((name) => !rule.ignored.includes(name));
    const anchors = rule.anchors.filter((name) => names.includes(name));
    const isAnchored = (batch: Batch, row: number) => {
      if (isDated(batch, row)) return false;
      if (anchors.some((name) => isFilled(batch, name, row))) return true;
      doubted.add(batch.file);
      return false;
    };
    dropShared(sides, names, isAnchored, log);
  }

  const kinds = groupBy(batches, ({ columns }) => namesIn(columns).sort().join());
  for (const [at, kind] of kinds.entries()) {
    const names = namesIn(kind[0]!.columns);
    if (kind.length > 1)
      compare(
        kind.map((batch) => [batch]),
        names,
      );
    for (const earlier of kinds.slice(0, at)) {
      compare(
        [earlier, kind],
        names.filter((name) => earlier[0]!.columns[name]),
      );
    }
  }
  if (doubted.size > 0) log.remark(`Some rows of ${listed([...doubted])} ${rule.doubt}`);
}
