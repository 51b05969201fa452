import { Outcome } from "@spotkick/core";
import { cellCounts } from "../evidence/cells.ts";
import { isTitled, Rank } from "../evidence/titles.ts";
import { byCell, deriveColumn, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { SITUATION } from "../vocabulary/headers.ts";
import { isKeeperEvent } from "../vocabulary/situations.ts";

/** A keeper's event lies this near to the shot that it answers. */
const NEAR = 2;

/** For each penalty, the row of the feed that names its keeper, or -1. */
function keeperRows(
  frame: Frame,
  feed: Frame,
): { rows: number[]; areDirect: boolean[] } | undefined {
  const type = feed.columns.find(
    (column) =>
      isTitled(column, SITUATION) &&
      column.at !== frame.fields.outcome?.at &&
      cellCounts(column, 300)?.some(([text]) => isKeeperEvent(text)),
  );
  if (!type) return undefined;
  const inFeed = (field: string, row: number) =>
    textAt(feed.columns[frame.fields[field]?.at ?? -1], row);
  const byMatch = new Map<string, number[]>();
  for (const row of [...feed.tableRows.keys()].filter(byCell(type, isKeeperEvent))) {
    if (!byMatch.get(inFeed("match", row))?.push(row)) byMatch.set(inFeed("match", row), [row]);
  }
  const related = frame.columns.find((column) => isTitled(column, "related events"));
  const ids = feed.columns.find((column) => isTitled(column, "id"));
  const areDirect: boolean[] = [];
  const rows = Array.from(frame.tableRows, (place, kick) => {
    const team = frame.text("team", kick);
    const theirs = (byMatch.get(frame.text("match", kick)) ?? []).filter(
      (row) => !team || inFeed("team", row) !== team,
    );
    const gap = (row: number) => feed.tableRows[row]! - place;
    const direct =
      related && ids
        ? theirs.find((row) => textAt(related, kick).includes(textAt(ids, row)))
        : theirs.find((row) => gap(row) > 0 && gap(row) <= NEAR);
    areDirect.push(direct !== undefined);
    // A kick off target may call for no save, so its keeper is the last who acted for that team.
    return direct ?? (team && !related ? theirs.findLast((row) => gap(row) < 0) : undefined) ?? -1;
  });
  return { rows, areDirect };
}

/** Gives a feed's penalties their keepers, and those keepers' teams, from the keepers' own events. */
export function findKeepers(frame: Frame, feed: Frame, outcome: Uint8Array): void {
  const { keeper, keeper_id } = frame.fields;
  if (keeper || keeper_id || frame.isWaived("keeper") || feed.length === frame.length) return;
  const found = keeperRows(frame, feed);
  if (!found?.areDirect.includes(true)) return;
  // A feed that names the keeper only when he saves would make every keeper unbeaten.
  const goals = found.areDirect.filter((_, kick) => outcome[kick] === Outcome.goal);
  if (goals.filter(Boolean).length * 2 < goals.length) {
    frame.log.remark(
      `${frame.origin.file} names the keeper only for some outcomes, so none is kept.`,
    );
    return;
  }
  for (const [field, own] of Object.entries({
    keeper: "taker",
    keeper_id: "taker_id",
    opponent: "team",
  })) {
    const column = feed.columns[frame.fields[own]?.at ?? -1];
    if (!column || frame.fields[field] || frame.isWaived(field)) continue;
    const cell = (kick: number) => (found.rows[kick]! < 0 ? "" : textAt(column, found.rows[kick]!));
    frame.claim(field, deriveColumn(field, frame.length, cell), Rank.feed);
  }
}
