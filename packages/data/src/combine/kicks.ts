import {
  cellAt,
  type Dataset,
  datasetFromKicks,
  type KickColumn,
  type Kicks,
  type Labels,
  seasonsOf,
} from "@spotkick/core";
import { sum } from "d3-array";
import type { KicksPart } from "../layouts/kicks.ts";
import type { Log } from "../log.ts";
import { baseName } from "../source.ts";
import { listed } from "../wording.ts";
import type { Combining } from "./dataset.ts";
import { likelySame, suggestAliases } from "./duplicate-names.ts";
import { type Identified, identify, peopleOf } from "./identity.ts";
import { dropSharedKicks } from "./overlap.ts";
import type { KickBatch } from "./same-kick.ts";
import { batchOf, type Columns, stack, takerCovariates } from "./stack.ts";
import { replaceOwnKicks } from "./updated-file.ts";

/** Counts rows with the same kick id once. If such rows differ, the ids are ignored instead. */
function dropRepeatedIds(batch: KickBatch, log: Log): void {
  const { kickId: ids, ...columns } = batch.columns;
  if (!ids || ids.values.length === ids.index.length) return;
  const firstRow = new Int32Array(ids.values.length).fill(-1);
  const filled = Object.values(columns).filter(Boolean) as KickColumn[];
  let isKickId = true;
  const kept = batch.kept.filter((row) => {
    const id = ids.index[row]!;
    if (id < 0 || !isKickId) return true;
    if (firstRow[id]! < 0) firstRow[id] = row;
    else isKickId = filled.every((column) => cellAt(column, row) === cellAt(column, firstRow[id]!));
    return firstRow[id] === row;
  });
  if (isKickId) log.leaveOut("repeating a kick id", batch.kept.length - kept.length);
  else log.detail(`Different kicks in ${batch.file} share an id, so the kick ids were ignored.`);
  if (isKickId) batch.kept = kept;
  else batch.columns.kickId = undefined;
}

/** Decides who each file's takers, or keepers, are. */
function identifySide(parts: KicksPart[], side: "takers" | "keepers", combining: Combining) {
  const files = parts.map(({ file, header, columns, [side]: people }) => ({
    ...{ file, header, people: people ?? { index: new Int32Array(), mentions: [] } },
    team: side === "takers" ? columns.team : columns.opponent,
    recordAt: (row: number) =>
      columns.date?.[row] ? `${columns.date[row]} ${columns.outcome[row]}` : "",
    get season() {
      return seasonsOf(columns);
    },
  }));
  return identify(combining.renamer.renameAll(files), combining);
}

/** Kicks that were read before, as a part to be combined with others. */
export function partOfKicks(file: string, data: Dataset): KicksPart {
  const { taker, keeper, columns: further = {}, ...columns } = data.kicks!;
  const isKnown = sum(data.sources ?? [], ({ kicks }) => kicks) === taker.length;
  const sources = isKnown ? data.sources! : [{ name: "", header: file, kicks: taker.length }];
  const takers = peopleOf(data.takers, taker);
  const keepers = keeper && data.keepers && peopleOf(data.keepers, keeper);
  return { file, header: sources[0]!.header, sources, columns, further, takers, keepers };
}

/** A file's kicks as one batch, and a saved fit's as one for each file that it was made from. */
function batchesOf(part: KicksPart, taker: Int32Array, keeper?: Int32Array) {
  const { file, further } = part;
  const columns = { taker, keeper: part.keepers && keeper, ...part.columns };
  const rows = batchOf(file, {}, taker.length).kept;
  const { sources = [{ name: baseName(file), header: part.header, kicks: rows.length }] } = part;
  let end = 0;
  return sources.map(({ name, header, kicks }) => {
    const kept = rows.subarray(end, end + kicks);
    end += kicks;
    return { file, name, header, columns, further, kept, isEarlier: !!part.sources };
  });
}

/** The kicks of all files as one data set. */
export function combineKicks(parts: KicksPart[], combining: Combining): Dataset {
  const { log } = combining;
  const takers = identifySide(parts, "takers", combining);
  const keepers = identifySide(parts, "keepers", combining);
  const batches = parts.flatMap((part, at) => batchesOf(part, takers.rows[at]!, keepers.rows[at]));
  for (const batch of batches) dropRepeatedIds(batch, log);
  if (parts.length > 1) {
    const { taker, team } = stack(batches, ["taker", "team"]) as Kicks & Columns;
    const sameAs = likelySame(takers.players, { player: taker, team });
    const roster = { sameAs, takers: takers.players.name, keepers: keepers.players.name };
    const newVersions = new Map<KickBatch, KickBatch | undefined>();
    for (const earlier of batches.filter(({ isEarlier }) => isEarlier)) {
      const namesakes = batches.filter(
        ({ isEarlier, name }) => !isEarlier && name === earlier.name,
      );
      newVersions.set(
        earlier,
        namesakes.find((file) => replaceOwnKicks(earlier, file, roster, combining)),
      );
    }
    // Overlaps among a saved fit's own files were resolved when it was made.
    const areSettled = (a: KickBatch, b: KickBatch) =>
      a.columns === b.columns || newVersions.get(a) === b;
    dropSharedKicks(batches, roster, combining, areSettled);
  }

  const left = batches.filter(({ kept }, at) => kept.length > 0 || at === batches.length - 1);
  const { kickId, ...kicks } = stack(left) as Kicks & Columns;
  const unflagged = left.filter(({ columns, kept }) => !columns.shootout && kept.length > 0);
  if (kicks.shootout && unflagged.length > 0) {
    const files = listed([...new Set(unflagged.map(({ file }) => file))]);
    log.note(`Nothing marks shootouts in ${files}, so those kicks count as taken in play.`);
  }
  const further = stack(left.map((batch) => ({ ...batch, columns: batch.further })));
  const all = { ...kicks, ...(Object.keys(further).length > 0 && { columns: further }) } as Kicks;
  const { competition } = all;
  const duplicates = (players: Identified, player: Int32Array, team?: Labels) =>
    suggestAliases(players, { player, team, season: team && seasonsOf(all), competition });
  combining.suggest.push(() => duplicates(takers.players, all.taker, all.team));
  if (all.keeper)
    combining.suggest.push(() => duplicates(keepers.players, all.keeper!, all.opponent));
  const covariates = takerCovariates(all, takers.players.id.length);
  const sources = left.map(({ name, header, kept }) => ({ name, header, kicks: kept.length }));
  return { ...datasetFromKicks(all, { ...takers.players, covariates }, keepers.players), sources };
}
