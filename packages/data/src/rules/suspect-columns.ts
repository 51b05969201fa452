// Small rules about columns that are not what they seem, or that the user may miss.
import { readDate } from "../cells/dates.ts";
import { isReadable } from "../cells/problem.ts";
import { Rank } from "../columns/titles.ts";
import { gives, isRowNumber } from "../columns/validators.ts";
import { readFoot, readZone } from "../placement/words.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { quoted, titlesOf } from "../wording.ts";
import { holdsFullNames } from "./player.ts";

/** Refuses a table that has a row per player and outcome, with a column that counts the kicks. */
export function checkOneKickPerRow(frame: Frame): void {
  const { taker, outcome } = frame.fields;
  const counts = frame.titled("count, n, freq, frequency, anzahl, cantidad", frame.unclaimed);
  if (!taker || !outcome || !counts?.values.some((text) => Number(text) > 1)) return;
  const pairs = new Set(Array.from(taker.index, (code, row) => `${code} ${outcome.index[row]}`));
  if (pairs.size < 0.9 * frame.length || isRowNumber(counts)) return;
  frame.problems.push({
    problem: `In ${frame.origin.file} the column ${quoted(counts.title)} seems to say how many kicks each row stands for. Give one row per kick, or one per player with the columns taken and scored.`,
  });
}

const sideIn = (text: string) => (isReadable(text, readZone) ? readZone(text).side : undefined);

/** Whether a column of sides is really the foot, because each taker always has the same side. */
function holdsFeet(frame: Frame, column: Column, fewestRepeats: number): boolean {
  const { taker, taker_id, foot } = frame.fields;
  const sideAt = byCell(column, sideIn);
  const footAt = foot && byCell(foot, (text) => isReadable(text, readFoot) && readFoot(text));
  const latest = new Map<number, string>();
  let [repeats, changes] = [0, 0];
  for (const [row, who] of (taker ?? taker_id)?.index.entries() ?? []) {
    const side = sideAt(row);
    if (!side) continue;
    if (side === "centre" || (footAt?.(row) || side) !== side) return false;
    if (latest.has(who)) repeats++;
    if ((latest.get(who) ?? side) !== side) changes++;
    latest.set(who, side);
  }
  // Real takers change sides in about half their kicks.
  return latest.size > 1 && repeats >= fewestRepeats && changes * 20 <= repeats;
}

export function checkSidesVary(frame: Frame): void {
  for (const field of ["shot_side", "dive"]) {
    const column = frame.fields[field];
    if (!column || frame.rankOf(field) === Rank.own || !holdsFeet(frame, column, 8)) continue;
    const problem = `In ${frame.origin.file} each taker always has the same side under ${quoted(column.title)}, so that column seems to be the kicking foot and was not used. If it is really the ${field === "dive" ? "keeper's dive" : "side of the shot"}, change its header to "${field}".`;
    if (frame.rankOf(field) === Rank.user) frame.problems.push({ problem });
    else frame.log.note(problem);
    frame.fields[field] = undefined;
  }
}

const isSide = gives((text) => sideIn(text) && sideIn(text) !== "centre", 0.4);
const isDate = gives((text) => /\d\D+\w+\D+\d/.test(text) && readDate(text, "either"), 0.8);

/** Notes unused columns that look like a date, keeper or side that the table otherwise lacks. */
export function mentionUnused(frame: Frame): void {
  const { fields, origin } = frame;
  function mention(what: string, wanted: string[], holds: (column: Column) => boolean): void {
    const lacking = wanted.filter((field) => !fields[field] && !frame.isIgnored(field));
    const unused = lacking.length > 0 ? frame.unclaimed.filter((it) => it.title && holds(it)) : [];
    const remedy = `To use such a column, change its header to ${lacking.map(quoted).join(" or ")}, if that is what it holds.`;
    if (unused.length > 0)
      frame.log.note(`Did not use the ${what} in ${titlesOf(unused)}. ${remedy}`);
  }
  const repeatsShot = (column: Column) => {
    const [own, shot] = [column, fields.shot_side].map((each) => each && byCell(each, sideIn));
    return shot && frame.tableRows.every((_, row) => own!(row) === shot(row));
  };
  const isFoot = (it: Column) => /foot|feet|body|leg/i.test(it.title) || holdsFeet(frame, it, 1);
  const holdsSides = (column: Column) => isSide(column) && !isFoot(column) && !repeatsShot(column);
  mention("dates", ["date"], (column) => !/birth|born|dob/i.test(column.title) && isDate(column));
  if (!fields.situation && !fields.keeper_id) mention("names", ["keeper"], holdsFullNames);
  if (origin.options.needsSides)
    mention("sides", fields.shot_y ? ["dive"] : ["shot_side", "dive"], holdsSides);
}
