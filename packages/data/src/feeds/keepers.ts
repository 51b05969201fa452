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
  const isKeeper = byCell(type, isKeeperEvent);
  const related = frame.columns.find((column) => isTitled(column, "related events"));
  const ids = related && feed.columns.find((column) => isTitled(column, "id"));
  const byId = new Map(
    [...feed.tableRows.keys()]
      .filter((row) => ids && isKeeper(row))
      .map((row) => [textAt(ids, row), row]),
  );
  /** For each match, each team's latest keeper event so far. */
  const latest = new Map<string, Map<string, number>>();
  const areDirect: boolean[] = [];
  let own = 0;
  const rows = Array.from(frame.tableRows, (place, kick) => {
    for (; feed.tableRows[own]! < place; own++) {
      if (!isKeeper(own)) continue;
      const teams = latest.get(inFeed("match", own)) ?? new Map<string, number>();
      latest.set(inFeed("match", own), teams.set(inFeed("team", own), own));
    }
    const [match, team] = [frame.text("match", kick), frame.text("team", kick)];
    const nearby = ids
      ? textAt(related, kick)
          .split(/[^\w-]+/)
          .flatMap((id) => byId.get(id) ?? [])
      : [own + 1, own + 2].filter((row) => feed.tableRows[row]! - place <= NEAR && isKeeper(row));
    const direct = nearby.find(
      (row) => inFeed("match", row) === match && (!team || inFeed("team", row) !== team),
    );
    areDirect.push(direct !== undefined);
    // A kick off target may call for no save, so its keeper is the last who acted for that team.
    const teams = team && !ids ? latest.get(match) : undefined;
    const others = teams && teams.size <= 2 ? [...teams].filter(([name]) => name !== team) : [];
    return direct ?? (others.length === 1 ? others[0]![1] : -1);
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
