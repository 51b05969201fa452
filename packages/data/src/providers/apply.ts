// Fills in the fields of a feed's penalties from its provider's format, and finds their keepers.
import { least } from "d3-array";
import { isTitled, Rank } from "../columns/titles.ts";
import { cellCounts } from "../columns/validators.ts";
import { meaningsIn } from "../layouts/outcomes.ts";
import { byCell, deriveColumn, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { SITUATION } from "../vocabulary/headers.ts";
import { isKeeperEvent } from "../vocabulary/situations.ts";
import { PROVIDERS } from "./providers.ts";

/** Each of the frame's rows as a row of the whole feed. */
function rowsInFeed({ tableRows, feed }: Frame): Int32Array {
  let row = 0;
  return tableRows.map((place) => {
    while (feed.tableRows[row]! < place) row++;
    return row;
  });
}

/** A view of a feed that notes the place of each column whose rows are read. */
function watched(feed: Frame, read: Set<number>): Frame {
  const columns = feed.columns.map((column) => ({
    ...column,
    get index() {
      read.add(column.at);
      return column.index;
    },
  }));
  return Object.create(feed, { columns: { value: columns } });
}

/** Fills the fields in `only`, or else all that have no column, from the providers' formats. */
export function applyProviders(frame: Frame, only?: readonly string[]): void {
  for (const [name, provider] of Object.entries(PROVIDERS)) {
    const read = new Set<number>();
    for (const [field, cell] of Object.entries(provider(watched(frame.feed, read)) ?? {})) {
      if (frame.fields[field] || frame.isIgnored(field) || only?.includes(field) === false)
        continue;
      const rows = rowsInFeed(frame);
      const column = deriveColumn(field, frame.length, (row) => {
        const value = cell(rows[row]!, frame.keeperRows?.[row] ?? -1);
        return value || value === 0 ? String(value) : "";
      });
      if (!only && !column.values.some(Boolean)) continue;
      frame.claim(field, column, Rank.provider, name);
      for (const at of read) frame.consulted.set(at, name);
    }
  }
}

/** A keeper's event lies this many rows before or after the shot that it answers. */
const NEAR = 2;

/**
 * For each penalty, the row of the keeper's own event (`direct`), and the nearest event by that
 * team's keeper (`any`).
 */
function keeperEvents(frame: Frame) {
  const { feed, fields } = frame;
  const type = feed.columns
    .filter((column) => column.at !== fields.outcome?.at && isTitled(column, SITUATION))
    .find((column) => cellCounts(column, 300)?.some(([text]) => isKeeperEvent(text)));
  if (!type) return [];
  const inFeed = (field: string, row: number) => textAt(feed.columns[fields[field]?.at ?? -1], row);
  const isKeeper = byCell(type, isKeeperEvent);
  const related = frame.titled("related events");
  const ids = related && feed.titled("id");
  const keeperRows = ids ? [...feed.tableRows.keys()].filter(isKeeper) : [];
  const byId = new Map(keeperRows.map((row) => [textAt(ids, row), row]));
  const isFaced = (row: number) => /faced/i.test(textAt(type, row));
  const used = new Set<number | undefined>();
  return Array.from(rowsInFeed(frame), (own) => {
    const [match, team] = [inFeed("match", own), inFeed("team", own)];
    const isOpposite = (row: number) =>
      isKeeper(row) && inFeed("match", row) === match && (!team || inFeed("team", row) !== team);
    const gap = (row: number) => Math.abs(feed.tableRows[row]! - feed.tableRows[own]!);
    const nearby = ids
      ? textAt(feed.columns[related.at], own)
          .split(/[^\w-]+/)
          .flatMap((id) => byId.get(id) ?? [])
      : [own + 1, own - 1, own + 2, own - 2].filter(
          (row) => gap(row) <= NEAR && (row > own || isFaced(row)),
        );
    const answers = nearby.filter((row) => isOpposite(row) && !used.has(row));
    const direct = answers.find(isFaced) ?? answers[0];
    used.add(direct);
    if (direct !== undefined || !team || !match || ids) return { direct, any: direct };
    // A kick off target may call for no save. Opta's "Save" may be a defender's block.
    const scan = (step: number) => {
      for (let row = own; inFeed("match", row) === match; row += step)
        if (isOpposite(row) && !/^save$|'Save'/i.test(textAt(type, row))) return [row];
      return [];
    };
    return { direct, any: least([...scan(-1), ...scan(1)], gap) };
  });
}

/** Gives a feed's penalties their keepers, and those keepers' teams, from the keepers' own events. */
export function findKeepers(frame: Frame): void {
  const { feed, fields } = frame;
  const events = fields.outcome && feed.length > frame.length ? keeperEvents(frame) : [];
  if (!events.some(({ any }) => any !== undefined)) return;
  frame.keeperRows = events.map(({ direct }) => direct ?? -1);
  if (fields.keeper || fields.keeper_id || frame.isIgnored("keeper")) return;
  // A feed that names the keeper only for saves would make every keeper unbeaten.
  const meaningAt = byCell(fields.outcome!, meaningsIn(frame, fields.outcome!));
  const goals = events.filter((_, kick) => meaningAt(kick) === "goal");
  if (goals.filter(({ any }) => any !== undefined).length * 2 < goals.length) {
    frame.log.note(
      `${frame.origin.file} names the keeper only for some outcomes, which would bias the keepers' records, so the keepers were left out.`,
    );
    return;
  }
  const counterparts = { keeper: "taker", keeper_id: "taker_id", opponent: "team" };
  for (const [field, own] of Object.entries(counterparts)) {
    const column = feed.columns[fields[own]?.at ?? -1];
    if (!column || fields[field] || frame.isIgnored(field)) continue;
    const cell = (kick: number) => textAt(column, events[kick]!.any ?? -1) ?? "";
    const derived = deriveColumn(field, frame.length, cell);
    frame.claim(field, derived, Rank.provider, "the keeper's own event");
  }
}
