import { type Labels, Outcome } from "@spotkick/core";
import type { Log } from "../log.ts";
import { counted, listed } from "../wording.ts";
import { dropOverlap, isFilled, rowKeys } from "./overlap.ts";
import type { Batch } from "./stack.ts";

/** Sources spell these in their own ways, so they never tell two kicks apart. */
const SPELT_FREELY = ["team", "opponent", "keeper", "outcome"];

/** Whether an id stands for different kicks in different files, as row numbers do. */
function idsDisagree(batches: readonly Batch[]): boolean {
  const takers = new Map<string, number>();
  return batches.some(({ columns, kept }) => {
    const { kickId, taker } = columns as { kickId?: Labels; taker: Int32Array };
    return kept.some((row) => {
      const id = kickId?.values[kickId.index[row]!];
      if (id === undefined) return false;
      if (!takers.has(id)) takers.set(id, taker[row]!);
      return takers.get(id) !== taker[row];
    });
  });
}

/** A later file may have corrected an outcome, or a taker may really have kicked twice that day. */
function remarkOnConflicts(batches: readonly Batch[], log: Log): void {
  const outcomes = new Map<string, { batch: Batch; goal: number }[]>();
  for (const batch of batches) {
    const keyOf = rowKeys(batch, ["date", "taker"]);
    for (const row of batch.kept.filter((row) => isFilled(batch, "date", row))) {
      const kick = { batch, goal: (batch.columns.goal as Uint8Array)[row]! };
      if (!outcomes.get(keyOf(row))?.push(kick)) outcomes.set(keyOf(row), [kick]);
    }
  }
  const conflicts = [...outcomes.values()].filter(
    ([a, b, more]) => b && !more && a!.batch !== b.batch && a!.goal !== b.goal,
  );
  if (conflicts.length === 0) return;
  const files = listed([...new Set(conflicts.flat().map(({ batch }) => batch.file))]);
  log.remark(
    `On ${counted(conflicts.length, "day")}, a taker scores in one of ${files} and fails in another. Both kicks were counted: if one is a correction, delete the other.`,
  );
}

/** No match has so many takers in play who also kick in its shootout. */
const TELLING_TAKERS = 3;

/** The dated files that mark no shootouts, and do not hold those of the files that do. */
function lackingShootouts(batches: readonly Batch[]): Batch[] {
  const dated = batches.filter(({ columns }) => columns.date);
  const inShootouts = new Set(
    dated.flatMap((batch) => {
      const flags = batch.columns.shootout as Uint8Array | undefined;
      return Array.from(
        batch.kept.filter((row) => flags?.[row]),
        rowKeys(batch, ["date", "taker"]),
      );
    }),
  );
  return dated.filter((batch) => {
    if (batch.columns.shootout || inShootouts.size === 0) return false;
    const kicks = new Set(Array.from(batch.kept, rowKeys(batch, ["date", "taker"])));
    const takers = new Map<string, number>();
    for (const kick of kicks) {
      const [day = ""] = kick.split("\0");
      if (inShootouts.has(kick)) takers.set(day, (takers.get(day) ?? 0) + 1);
    }
    return [...takers.values()].every((count) => count < TELLING_TAKERS);
  });
}

/** Counts once the kicks that several files hold. One with a date is known by its day, its taker and whether it went in. */
export function dropSharedKicks(batches: readonly Batch[], log: Log): void {
  // One file may know that a kick was saved where the other knows only that it failed.
  for (const { columns } of batches) {
    columns.goal = (columns.outcome as Uint8Array).map((outcome) =>
      Number(outcome === Outcome.goal),
    );
  }
  const rule = {
    dated: ["date", "taker", "goal", "shootout"],
    ignored: idsDisagree(batches) ? [...SPELT_FREELY, "kickId"] : SPELT_FREELY,
    anchors: ["match", "kickId"],
    doubt: "look like another file's. With no date, match or kick id to tell, all were counted.",
  };
  const inPlay = lackingShootouts(batches);
  for (const { columns } of inPlay)
    columns.shootout = new Uint8Array((columns.goal as Uint8Array).length);
  dropOverlap(batches, rule, log);
  for (const { columns } of inPlay) columns.shootout = undefined;
  remarkOnConflicts(
    batches.filter(({ columns }) => columns.date),
    log,
  );
  for (const { columns } of batches) columns.goal = undefined;
}
