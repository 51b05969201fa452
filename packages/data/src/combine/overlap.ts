// The one rule for kicks that two files share. Kicks with ids are the same if their ids are. Others
// match, one to one, if they share date, taker and outcome and differ only in the spelling of names.
// If all of one file's kicks on the shared days match they count once, and anything less is a question.
import { nameWords, seasonsOf } from "@spotkick/core";
import { group } from "d3-array";
import { problemWith, ReadError } from "../reading/read-error.ts";
import { counted } from "../wording.ts";
import type { Combining } from "./dataset.ts";
import {
  comparer,
  haveOneTaker,
  type KickBatch,
  type Likeness,
  labelAt,
  type Roster,
} from "./same-kick.ts";

/** An earlier file and a later one, and a row of each. */
type Files = [KickBatch, KickBatch];
type Pair = [number, number];
export type Key = (batch: KickBatch, row: number) => unknown;
type Test = (...pair: Pair) => boolean;

/** Among more kicks of one taker than this, the search for a match would take too long. */
const MOST_COMPARED = 300;

/**
 * Pairs rows of two files that have the same key and pass `accepts`. Each row is used at most once,
 * and rows that are in `taken` or have no key are skipped.
 */
export function pairUp([a, b]: Files, keyOf: Key, accepts: Test, taken: Pair[] = []): Pair[] {
  const [usedA, usedB] = [0, 1].map((side) => new Set(taken.map((pair) => pair[side])));
  const unused = a.kept.filter((row) => !usedA!.has(row));
  const free = group(unused, (row) => keyOf(a, row));
  free.delete(undefined);
  return Array.from(b.kept).flatMap((row): Pair[] => {
    const others = (!usedB!.has(row) && free.get(keyOf(b, row))) || [];
    const at = others.slice(0, MOST_COMPARED).findIndex((other) => accepts(other, row));
    return at < 0 ? [] : [[others.splice(at, 1)[0]!, row]];
  });
}

/** The pairs that share a kick id, or undefined where the files do not number their kicks alike. */
function pairsById(files: Files, roster: Roster): Pair[] | undefined {
  const [{ columns: x, header }, { columns: y, header: other }] = files;
  if (!x.kickId || !y.kickId) return undefined;
  const idOf: Key = ({ columns }, row) => labelAt(columns.kickId, row);
  const pairs = pairUp(files, idOf, () => true);
  if (pairs.length === 0) return header === other ? [] : undefined;
  const isOneTaker = haveOneTaker(...files, roster);
  const areDated = x.date && y.date;
  const agrees = ([i, j]: Pair) =>
    isOneTaker(i, j) &&
    (areDated
      ? Object.is(x.date![i], y.date![j])
      : x.outcome[i] === y.outcome[j] &&
        !(x.season?.[i] && y.season?.[j] && x.season[i] !== y.season[j]));
  // The ids may be mere row numbers, so most pairs must agree in their other details.
  const share = pairs.filter(agrees).length / pairs.length;
  if (areDated ? share <= 0.5 : share < 0.9) return undefined;
  // A correction changes the taker or the date. With both changed, the id was used for another kick.
  return pairs.filter(
    ([i, j]) => !areDated || isOneTaker(i, j) || Object.is(x.date![i], y.date![j]),
  );
}

/**
 * A key for a kick's day. Without dates it is the match, if both files name their matches alike.
 */
function dayKey([{ columns: x, header }, { columns: y, header: other }]: Files): Key {
  const [ours, theirs] = [new Set(x.match?.values), y.match?.values ?? []];
  const shared = theirs.filter((match) => ours.has(match)).length;
  const areAlike = header === other || shared * 2 > Math.min(ours.size, theirs.length);
  if (areAlike && !(x.date && y.date)) return ({ columns }, row) => labelAt(columns.match, row);
  return ({ columns: { date } }, row) => (Number.isNaN(date?.[row]) ? undefined : date?.[row]);
}

/** A key for a kick's taker, and for its season too if both files give every kick one. */
function takerSeasonKey(files: Files, { sameAs }: Roster): Key {
  const seasons = new Map(files.map((batch) => [batch, seasonsOf(batch.columns)!]));
  const areKnown = files.every((batch) => batch.kept.every((row) => seasons.get(batch)?.[row]));
  return (batch, row) =>
    `${sameAs[batch.columns.taker[row]!]} ${areKnown && seasons.get(batch)![row]}`;
}

function resolveOverlap(files: Files, roster: Roster, { rule, log }: Combining): void {
  const [a, b] = files;
  const [dayOf, takerSeason, byId] = [
    dayKey(files),
    takerSeasonKey(files, roster),
    pairsById(files, roster),
  ];
  const likeness = comparer(a, b, roster, !!byId);
  function drop(batch: KickBatch, rows: Iterable<number>, why = "already in another file") {
    const dropped = new Set(rows);
    log.leaveOut(why, dropped.size);
    batch.kept = batch.kept.filter((row) => !dropped.has(row));
  }
  /** Keeps one kick of each pair: from the file with more columns, or else the later correction. */
  function countOnce(pairs: Pair[]): void {
    const [before, after] = files.map(
      ({ columns, further }) => Object.values({ ...columns, ...further }).filter(Boolean).length,
    );
    const corrects = (i: number, j: number) =>
      likeness(i, j) !== "same" || a.columns.taker[i] !== b.columns.taker[j];
    const losers = group(pairs, (pair) =>
      after! > before! || (after === before && corrects(...pair)) ? 0 : 1,
    );
    for (const [side, lost] of losers)
      drop(
        files[side],
        lost.map((pair) => pair[side]),
      );
  }
  countOnce(byId ?? []);
  if (rule === "replace") {
    const later = new Set(Array.from(b.kept, (row) => takerSeason(b, row)));
    const replaced = a.kept.filter((row) => later.has(takerSeason(a, row)));
    drop(a, replaced, `of ${a.file} that ${b.file} replaces`);
    return;
  }

  const is = (kinds: Likeness[]) => (i: number, j: number) => kinds.includes(likeness(i, j));
  const isDated = (batch: KickBatch, row: number) => dayOf(batch, row) !== undefined;
  const occasion: Key = (batch, row) =>
    isDated(batch, row)
      ? `${dayOf(batch, row)} ${roster.sameAs[batch.columns.taker[row]!]}`
      : undefined;
  const days = files.map((batch) => new Set(Array.from(batch.kept, (row) => dayOf(batch, row))));
  const onSharedDays = files.map(
    (batch, side) =>
      batch.kept.filter((row) => isDated(batch, row) && days[1 - side]!.has(dayOf(batch, row)))
        .length,
  );
  const same = pairUp(files, occasion, is(["same"]));
  const isWhole = onSharedDays.includes(same.length);
  const doubtful = isWhole ? [] : pairUp(files, occasion, is(["alike", "corrected"]), same);
  if (!isWhole) {
    const isOneTaker = haveOneTaker(a, b, roster);
    const isRespelt: Test = (i, j) => is(["same", "alike"])(i, j) && isOneTaker(i, j);
    doubtful.push(...pairUp(files, dayOf, isRespelt, [...same, ...doubtful]));
  }
  const looksAlike: Test = (i, j) =>
    !(isDated(a, i) && isDated(b, j)) && is(["same", "alike"])(i, j);
  const undated = days.some((each) => each.has(undefined))
    ? pairUp(files, takerSeason, looksAlike, same)
    : [];
  const all = [...same, ...doubtful, ...undated];
  const isCopy = doubtful.length === 0 && files.every(({ kept }) => kept.length === all.length);
  const isPlain = undated.length === 0 ? isWhole : isCopy && (all.length > 1 || a.file === b.file);
  if (all.length === 0 || isPlain || rule === "merge") {
    countOnce(all);
    return;
  }

  // Undated kicks of one taker and outcome are told apart only by whom they were against.
  const canTell =
    undated.length === 0 ||
    (["opponent", "keeper"] as const).some((name) => a.columns[name] && b.columns[name]);
  const share =
    all.length /
    (undated.length > 0 ? Math.min(a.kept.length, b.kept.length) : Math.max(...onSharedDays));
  const likely =
    share < (canTell ? 0.4 : 1)
      ? ["add"]
      : canTell && share > 0.6 && all.length > 1
        ? ["merge"]
        : [];
  const why =
    undated.length > 0
      ? "but without dates it is not certain that they are the same kicks"
      : "but not all of their kicks on those days agree";
  const problem = `${a.file} and ${b.file} seem to share ${counted(all.length, "kick")}, ${why}.`;
  const text =
    "Keep every kick (add), count look-alike kicks once (merge), or use only the later file for each taker and season that both have (replace)?";
  const question = { text, option: "combine", choices: ["add", "merge", "replace"] };
  throw new ReadError([problemWith(problem, question, likely)]);
}

export function dropSharedKicks(
  batches: KickBatch[],
  roster: Roster,
  combining: Combining,
  areSettled: (...files: Files) => boolean,
): void {
  if (combining.rule === "add") return;
  // Only files that share a kick id, or part of a taker's name on what could be one day, need be compared.
  const words = roster.takers.map((name) => nameWords(name));
  const holders = new Map<string, KickBatch[]>();
  for (const later of batches) {
    const { taker, date, kickId } = later.columns;
    const [held, sought] = [new Set(kickId?.values), new Set(kickId?.values)];
    for (const row of later.kept) {
      const who = roster.sameAs[taker[row]!];
      const day = (combining.rule !== "replace" && date?.[row]) || "undated";
      for (const word of day === "undated" ? [] : words[taker[row]!]!) {
        held.add(`${word} on ${day}`);
        sought.add(`${word} on ${day}`);
      }
      held.add(`${who} ${day}`).add(`${who} any`);
      sought.add(`${who} undated`).add(`${who} ${day === "undated" ? "any" : day}`);
    }
    for (const earlier of new Set([...sought].flatMap((key) => holders.get(key) ?? []))) {
      if (!areSettled(earlier, later)) resolveOverlap([earlier, later], roster, combining);
    }
    for (const key of held) if (!holders.get(key)?.push(later)) holders.set(key, [later]);
  }
}
