import { type Dataset, datasetFromKicks, type Kicks, type Labels, Outcome } from "@spotkick/core";
import type { KicksPart } from "../layouts/kicks.ts";
import type { Log } from "../log.ts";
import { listed } from "../wording.ts";
import { stackFurther, takerCovariates } from "./further.ts";
import { identify } from "./identity.ts";
import { dropOverlap, rowKeys } from "./overlap.ts";
import { type Batch, batchOf, namesIn, stack } from "./stack.ts";

/** Counts once the rows that share a kick id. An id that different kicks share is no kick id. */
function dropRepeatedIds(batch: Batch, log: Log): void {
  const ids = batch.columns.kickId as Labels | undefined;
  if (!ids || ids.values.length === ids.index.length) return;
  const keyOf = rowKeys(batch, namesIn(batch.columns));
  const firstRow = new Int32Array(ids.values.length).fill(-1);
  let isKickId = true;
  const kept = batch.kept.filter((row) => {
    const id = ids.index[row]!;
    if (id < 0 || !isKickId) return true;
    if (firstRow[id]! < 0) firstRow[id] = row;
    else isKickId = keyOf(row) === keyOf(firstRow[id]!);
    return firstRow[id] === row;
  });
  if (isKickId) {
    log.leaveOut("repeating a kick id, and counted once", batch.kept.length - kept.length);
    batch.kept = kept;
    return;
  }
  batch.columns.kickId = undefined;
  log.remark(
    `Different kicks in ${batch.file} share an id, so it was ignored. If it is the taker's, pass --column taker_id=HEADER.`,
  );
}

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

function dropSharedKicks(batches: readonly Batch[], log: Log): void {
  const ignored = idsDisagree(batches) ? ["outcome", "kickId"] : ["outcome"];
  // One file may know that a kick was saved where the other knows only that it failed.
  for (const { columns } of batches) {
    columns.goal = (columns.outcome as Uint8Array).map((outcome) =>
      Number(outcome === Outcome.goal),
    );
  }
  const isVague = batches.some(({ columns }) =>
    (columns.outcome as Uint8Array).includes(Outcome.failed),
  );
  const rule = {
    compare: (shared: string[]) =>
      shared.filter((name) => !ignored.includes(name) || (name === "outcome" && !isVague)),
    anchors: ["date", "match", "kickId"],
    doubt: "look like another file's. With no date, match or kick id to tell, all were counted.",
  };
  dropOverlap(batches, rule, log);
  for (const { columns } of batches) columns.goal = undefined;
}

/** The kicks of all files as one data set. */
export function combineKicks(parts: readonly KicksPart[], log: Log): Dataset {
  const takers = identify(
    parts.map(({ file, takers }) => ({ file, people: takers })),
    log,
  );
  const nobody = { index: new Int32Array(), mentions: [] };
  const keepers = identify(
    parts.map(({ file, keepers }) => ({ file, people: keepers ?? nobody })),
    log,
  );
  const batches = parts.map(({ file, columns, keepers: named }, at) =>
    batchOf(
      file,
      { taker: takers.rows[at], keeper: named && keepers.rows[at], ...columns },
      columns.outcome.length,
    ),
  );
  for (const batch of batches) dropRepeatedIds(batch, log);
  if (batches.length > 1) dropSharedKicks(batches, log);
  for (const { columns } of batches) columns.kickId = undefined;

  const kicks = stack(batches) as unknown as Kicks;
  const unflagged = batches.filter(({ columns, kept }) => !columns.shootout && kept.length > 0);
  if (kicks.shootout && unflagged.length > 0) {
    const files = listed(unflagged.map(({ file }) => file));
    log.remark(`Nothing marks shootouts in ${files}, so those kicks count as taken in play.`);
  }
  const further = stackFurther(
    batches.map((batch, at) => ({ ...batch, columns: parts[at]!.further })),
  );
  if (Object.keys(further).length > 0) kicks.columns = further;
  const covariates = takerCovariates(kicks, takers.players.id.length);
  return datasetFromKicks(kicks, { ...takers.players, covariates }, keepers.players);
}
