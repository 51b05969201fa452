// The one rule for kicks that two files share. Kicks with ids are the same if their ids are. Others
// match, one to one, if they share date, taker and outcome and differ only in the spelling of names.
// If all of one file's kicks on the shared days match they count once, and anything less is a question.
import { seasonsOf } from "@spotkick/core";
import { group } from "d3-array";
import { pointOf, Refusal } from "../reading/refusal.ts";
import { counted } from "../wording.ts";
import type { Combining } from "./dataset.ts";
import { comparer, type KickBatch, type Likeness, labelAt, type Roster } from "./same-kick.ts";

/** A row of the earlier file and one of the later. */
type Pair = [number, number];
type Key = (batch: KickBatch, row: number) => unknown;

/** Among more kicks of one taker than this, the search for a match would take too long. */
const MOST_COMPARED = 300;

/** Pairs rows of one key, each row at most once. A row whose key is undefined has no partner. */
function pairUp(
  a: KickBatch,
  b: KickBatch,
  keyOf: Key,
  accepts: (...pair: Pair) => boolean,
  earlier: Pair[] = [],
): Pair[] {
  const [usedA, usedB] = [0, 1].map((side) => new Set(earlier.map((pair) => pair[side])));
  const free = group(
    a.kept.filter((row) => !usedA!.has(row)),
    (row) => keyOf(a, row),
  );
  free.delete(undefined);
  const pairs: Pair[] = [];
  for (const row of b.kept) {
    const others = (!usedB!.has(row) && free.get(keyOf(b, row))) || [];
    const at = others.slice(0, MOST_COMPARED).findIndex((other) => accepts(other, row));
    if (at >= 0) pairs.push([others.splice(at, 1)[0]!, row]);
  }
  return pairs;
}

function drop(batch: KickBatch, rows: Iterable<number>, reason: string, { log }: Combining): void {
  const dropped = new Set(rows);
  log.leaveOut(reason, dropped.size);
  if (dropped.size > 0) batch.kept = batch.kept.filter((row) => !dropped.has(row));
}

/** Keeps one of each pair: that of the file with more columns, or else the later if it mends the earlier. */
function countOnce(
  a: KickBatch,
  b: KickBatch,
  pairs: Pair[],
  haveIds: boolean,
  combining: Combining,
): void {
  const [few, many] = [a, b].map(
    ({ columns, further }) => Object.values({ ...columns, ...further }).filter(Boolean).length,
  ) as Pair;
  const isLaterKept = ([i, j]: Pair) =>
    few === many ? haveIds || a.columns.taker[i] !== b.columns.taker[j] : few < many;
  const reason = "that another file has too";
  drop(
    a,
    pairs.filter(isLaterKept).map(([row]) => row),
    reason,
    combining,
  );
  drop(
    b,
    pairs.filter((pair) => !isLaterKept(pair)).map(([, row]) => row),
    reason,
    combining,
  );
}

/** The pairs that share a kick id, or undefined where the files do not number their kicks alike. */
function pairsById(a: KickBatch, b: KickBatch, { sameAs }: Roster): Pair[] | undefined {
  if (!a.columns.kickId || !b.columns.kickId) return undefined;
  const pairs = pairUp(
    a,
    b,
    ({ columns }, row) => labelAt(columns.kickId, row),
    () => true,
  );
  if (pairs.length === 0) return a.header === b.header ? [] : undefined;
  const [x, y] = [a.columns, b.columns];
  const agrees = ([i, j]: Pair) =>
    x.date && y.date
      ? Object.is(x.date[i], y.date[j])
      : sameAs[x.taker[i]!] === sameAs[y.taker[j]!] && x.outcome[i] === y.outcome[j];
  // Row numbers pass for ids, and stand for other kicks in another file.
  return pairs.filter(agrees).length >= (x.date && y.date ? 0.5 : 0.9) * pairs.length
    ? pairs
    : undefined;
}

/** A taker and season, as far as both files know the season. */
function spellKey(a: KickBatch, b: KickBatch, { sameAs }: Roster): Key {
  const seasons = new Map([a, b].map((batch) => [batch, seasonsOf(batch.columns)]));
  const areKnown = [a, b].every(
    (batch) => seasons.get(batch) && batch.kept.every((row) => seasons.get(batch)![row]! >= 0),
  );
  return (batch, row) =>
    sameAs[batch.columns.taker[row]!]! + (areKnown ? sameAs.length * seasons.get(batch)![row]! : 0);
}

function settlePair(
  a: KickBatch,
  b: KickBatch,
  roster: Roster,
  isOnlyPair: boolean,
  combining: Combining,
): void {
  const byId = pairsById(a, b, roster);
  if (byId) countOnce(a, b, byId, true, combining);
  const likeness = comparer(a, b, roster, !!byId);
  const is =
    (...kinds: Likeness[]) =>
    (i: number, j: number) =>
      kinds.includes(likeness(i, j));
  // Within one source, the id of a match dates a kick well enough.
  const dayOf: Key = ({ columns }, row) =>
    Number.isNaN(columns.date?.[row] ?? Number.NaN)
      ? a.header === b.header
        ? labelAt(columns.match, row)
        : undefined
      : columns.date![row];
  const dayAndTaker: Key = (batch, row) =>
    dayOf(batch, row) === undefined
      ? undefined
      : `${dayOf(batch, row)} ${roster.sameAs[batch.columns.taker[row]!]}`;
  const spell = spellKey(a, b, roster);
  const later = new Set(Array.from(b.kept, (row) => spell(b, row)));
  const replaced = a.kept.filter((row) => later.has(spell(a, row)));
  if (combining.rule === "replace") {
    drop(a, replaced, `of ${a.file} that ${b.file} replaces`, combining);
    return;
  }

  const same = pairUp(a, b, dayAndTaker, is("same"));
  const days = [a, b].map((batch) => new Set(Array.from(batch.kept, (row) => dayOf(batch, row))));
  const onSharedDays = [a, b].map(
    (batch, side) =>
      batch.kept.filter(
        (row) => dayOf(batch, row) !== undefined && days[1 - side]!.has(dayOf(batch, row)),
      ).length,
  );
  const isWhole = onSharedDays.includes(same.length);
  const doubtful = isWhole ? [] : pairUp(a, b, dayAndTaker, is("alike", "corrected"), same);
  const lacksDay = (i: number, j: number) => dayOf(a, i) === undefined || dayOf(b, j) === undefined;
  const undated = days.some((each) => each.has(undefined))
    ? pairUp(a, b, spell, (i, j) => lacksDay(i, j) && is("same", "alike")(i, j), same)
    : [];
  const all = [...same, ...doubtful, ...undated];
  const isCopy =
    [a, b].every(({ kept }) => kept.length === all.length) &&
    doubtful.length === 0 &&
    (all.length > 1 || a.file === b.file);
  if (all.length === 0 || isCopy || (isWhole && undated.length === 0)) {
    countOnce(a, b, all, false, combining);
    return;
  }

  // Only an answer that would neither lose kicks nor count many twice is advised.
  const share =
    all.length /
    (undated.length > 0 ? Math.min(a.kept.length, b.kept.length) : Math.max(...onSharedDays));
  const canTell =
    undated.length === 0 ||
    (["opponent", "keeper"] as const).some((name) => a.columns[name] && b.columns[name]);
  const areApart = canTell ? share < 0.4 : share < 1;
  const isUpdate = canTell && share > 0.6 && isOnlyPair && replaced.length <= 1.05 * all.length;
  const why =
    undated.length > 0
      ? "and without dates that cannot be checked"
      : "but not all of their kicks on those days agree";
  const problem = `${a.file} and ${b.file} seem to share ${counted(all.length, "kick")}, ${why}.`;
  const text =
    "Are they different kicks, to be added? Or does the later file replace the other for each taker and season? If so, give the fuller file last.";
  const question = { text, option: "combine", choices: ["add", "replace"] };
  throw new Refusal([pointOf(problem, question, areApart ? ["add"] : isUpdate ? ["replace"] : [])]);
}

export function dropSharedKicks(
  batches: readonly KickBatch[],
  roster: Roster,
  combining: Combining,
): void {
  if (combining.rule === "add") return;
  const isOnlyPair = new Set(batches.map(({ columns }) => columns)).size === 2;
  // Only files with a taker or a kick id in common need be compared.
  const holders = new Map<unknown, KickBatch[]>();
  for (const later of batches) {
    const { taker, kickId } = later.columns;
    const keys = new Set([
      ...Array.from(later.kept, (row) => roster.sameAs[taker[row]!]),
      ...(kickId?.values ?? []),
    ]);
    const others = new Set([...keys].flatMap((key) => holders.get(key) ?? []));
    // The sources of one saved fit were settled when it was made.
    for (const earlier of others)
      if (earlier.columns !== later.columns)
        settlePair(earlier, later, roster, isOnlyPair, combining);
    for (const key of keys) if (!holders.get(key)?.push(later)) holders.set(key, [later]);
  }
}
