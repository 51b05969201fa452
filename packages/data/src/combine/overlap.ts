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

/** Too few rows could agree by chance in the columns that two different layouts share. */
const FEWEST_TELLING_ROWS = 5;

function contentOf(batch: Batch, names: readonly string[]): string {
  return Array.from(batch.kept, rowKeys(batch, names)).sort().join("\n");
}

/** Empties each file whose rows are those of an earlier one, in whatever order, format and layout. */
function dropCopies(batches: readonly Batch[], log: Log): void {
  for (const sameSize of groupBy(batches, ({ kept }) => kept.length)) {
    if (sameSize.length < 2) continue;
    const layouts = sameSize.map(({ columns }) => namesIn(columns).sort());
    const shared = layouts[0]!.filter((name) => layouts.every((names) => names.includes(name)));
    const isPair = sameSize.length === 2 && sameSize[0]!.kept.length >= FEWEST_TELLING_ROWS;
    const contents = new Set<string>();
    for (const [at, batch] of sameSize.entries()) {
      const names = isPair ? shared : layouts[at]!;
      const content = `${names}\n${contentOf(batch, names)}`;
      if (contents.has(content)) {
        log.skipFile("given twice, and counted once", batch.file);
        batch.kept = new Int32Array();
      }
      contents.add(content);
    }
  }
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups.values()];
}

export interface OverlapRule {
  /** The columns to compare, out of those that both files have. */
  compare(shared: string[]): string[];
  /** A row can be recognised in another file only if one of these is filled in. */
  anchors: readonly string[];
  /** Says that rows which look alike were all counted. */
  doubt: string;
}

function hasAnchor({ columns }: Batch, anchors: readonly string[]): (row: number) => boolean {
  const present = anchors.map((name) => columns[name]!);
  return (row) =>
    present.some((column) =>
      "index" in column ? column.index[row]! >= 0 : !Number.isNaN(column[row]),
    );
}

/**
 * Drops the rows that an earlier side already has. Identical rows within a side are separate, so
 * of a row that one side has twice and the next three times, three remain.
 */
function dropShared(sides: Batch[][], shared: string[], rule: OverlapRule, log: Log): void {
  const names = rule.compare(shared);
  const anchors = rule.anchors.filter((name) => names.includes(name));
  const most = new Map<string, number>();
  const doubted = new Set<string>();
  for (const side of sides) {
    const counts = new Map<string, number>();
    for (const batch of side) {
      const [keyOf, isAnchored] = [rowKeys(batch, names), hasAnchor(batch, anchors)];
      const before = batch.kept.length;
      batch.kept = batch.kept.filter((row) => {
        const key = keyOf(row);
        const count = (counts.get(key) ?? 0) + 1;
        counts.set(key, count);
        if (count > (most.get(key) ?? 0)) return true;
        if (isAnchored(row)) return false;
        doubted.add(batch.file);
        return true;
      });
      log.leaveOut("overlapping with another file, and counted once", before - batch.kept.length);
    }
    for (const [key, count] of counts) most.set(key, Math.max(count, most.get(key) ?? 0));
  }
  if (doubted.size > 0) log.remark(`Some rows of ${listed([...doubted])} ${rule.doubt}`);
}

/** Counts once a file that is given twice, and the rows that several files share. */
export function dropOverlap(all: readonly Batch[], rule: OverlapRule, log: Log): void {
  const batches = all.filter(({ kept }) => kept.length > 0);
  if (batches.length < 2) return;
  dropCopies(batches, log);
  const kinds = groupBy(batches, ({ columns }) => namesIn(columns).sort().join());
  for (const [at, kind] of kinds.entries()) {
    const names = namesIn(kind[0]!.columns);
    if (kind.length > 1)
      dropShared(
        kind.map((batch) => [batch]),
        names,
        rule,
        log,
      );
    for (const earlier of kinds.slice(0, at)) {
      const shared = names.filter((name) => earlier[0]!.columns[name]);
      dropShared([earlier, kind], shared, rule, log);
    }
  }
}
