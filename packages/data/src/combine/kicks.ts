import { type Dataset, datasetFromKicks, type Kicks, type Labels, seasonsOf } from "@spotkick/core";
import type { KicksPart } from "../layouts/kicks.ts";
import type { Log } from "../log.ts";
import { listed } from "../wording.ts";
import type { Combining } from "./combining.ts";
import { suggestAliases } from "./doubles.ts";
import { stackFurther, takerCovariates } from "./further.ts";
import { identify, peopleOf } from "./identity.ts";
import { rowKeys } from "./overlap.ts";
import { dropSharedKicks } from "./shared-kicks.ts";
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
  log.remark(`Different kicks in ${batch.file} share an id, so it was ignored.`);
}

/** Decides who each file's takers, or keepers, are. */
function identifySide(
  parts: readonly KicksPart[],
  side: "takers" | "keepers",
  { log, renamer }: Combining,
) {
  const casts = parts.map(({ file, columns, [side]: people }) => ({
    file,
    people: people ?? { index: new Int32Array(), mentions: [] },
    team: side === "takers" ? columns.team : columns.opponent,
    get season() {
      return seasonsOf(columns);
    },
  }));
  return identify(renamer.renameAll(casts), log);
}

/** Kicks that were read before, as a part to be combined with others. */
export function partOfKicks(file: string, data: Dataset): KicksPart {
  const { taker, keeper, columns: further = {}, ...columns } = data.kicks!;
  return {
    file,
    takers: peopleOf(data.takers, taker),
    keepers: keeper && data.keepers && peopleOf(data.keepers, keeper),
    columns,
    further,
  };
}

/** The kicks of all files as one data set. */
export function combineKicks(parts: readonly KicksPart[], combining: Combining): Dataset {
  const { log } = combining;
  const takers = identifySide(parts, "takers", combining);
  const keepers = identifySide(parts, "keepers", combining);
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
  const { taker, keeper, team, opponent, competition } = kicks;
  const season = team || opponent ? seasonsOf(kicks) : undefined;
  combining.suggestions.push(
    ...suggestAliases(takers.players, { player: taker, team, season, competition }),
    ...(keeper
      ? suggestAliases(keepers.players, { player: keeper, team: opponent, season, competition })
      : []),
  );
  const covariates = takerCovariates(kicks, takers.players.id.length);
  return datasetFromKicks(kicks, { ...takers.players, covariates }, keepers.players);
}
