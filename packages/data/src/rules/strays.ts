// Small rules about columns that are not what they seem, or that the user may miss.
import { readDate } from "../cells/dates.ts";
import { isReadable } from "../cells/problem.ts";
import { Rank } from "../columns/titles.ts";
import { cellCounts, gives, isRowNumber, mostly } from "../columns/validators.ts";
import { readZone } from "../placement/words.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { saysTraining } from "../vocabulary/situations.ts";
import { wordsIn } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";
import { holdsFullNames } from "./player.ts";

/** Under any header, a cell such as "Training" marks the kicks that were not taken in a match. */
export function findTraining(frame: Frame): void {
  if (frame.fields.training || frame.isWaived("training")) return;
  const isBare = ([text]: [string, number]) => saysTraining(text) && wordsIn(text).length <= 2;
  const column = frame.unclaimed.find((each) => cellCounts(each)?.some(isBare));
  // A copy, since the column may be the competition or the opponent as well.
  if (column) frame.claim("training", { ...column }, Rank.cells);
}

/** Notes a table that has a row for each player and outcome, and says in a column how often. */
export function checkOneKickPerRow(frame: Frame): void {
  const { taker, outcome } = frame.fields;
  const counts = frame.titled("count, n, freq, frequency, anzahl, cantidad", frame.unclaimed);
  if (!taker || !outcome || !counts?.values.some((text) => Number(text) > 1)) return;
  const pairs = new Set(Array.from(taker.index, (code, row) => `${code} ${outcome.index[row]}`));
  if (pairs.size < 0.9 * frame.length || isRowNumber(counts)) return;
  frame.open.push({
    problem: `In ${frame.origin.file} the column ${quoted(counts.title)} seems to say how many kicks each row stands for. Give one row per kick, or one per player with the columns taken and scored.`,
  });
}

const sideIn = (text: string) => (isReadable(text, readZone) ? readZone(text).side : undefined);

/** Whether takers keep to one side, as they do to one foot. Real takers change in about half their kicks. */
function isConstantWithinTakers({ fields }: Frame, column: Column, fewestRepeats: number): boolean {
  const takers = (fields.taker ?? fields.taker_id)?.index ?? [];
  const sideAt = byCell(column, sideIn);
  const latest = new Map<number, string>();
  let [repeats, changes] = [0, 0];
  for (const [row, taker] of takers.entries()) {
    const side = sideAt(row);
    if (!side) continue;
    if (latest.has(taker)) repeats++;
    if ((latest.get(taker) ?? side) !== side) changes++;
    latest.set(taker, side);
  }
  return latest.size > 1 && repeats >= fewestRepeats && changes * 20 <= repeats;
}

export function checkSidesVary(frame: Frame): void {
  for (const field of ["shot_side", "dive"]) {
    const column = frame.fields[field];
    if (!column || frame.rankOf(field) === Rank.own || !isConstantWithinTakers(frame, column, 8))
      continue;
    const problem = `In ${frame.origin.file} each taker always has the same side under ${quoted(column.title)}, so it is the foot and not the ${field}.`;
    if (frame.rankOf(field) === Rank.user) frame.open.push({ problem });
    else frame.log.remark(`${problem} It was not used.`);
    frame.fields[field] = undefined;
  }
}

const holdsSides = gives((text) => sideIn(text) && sideIn(text) !== "centre", 0.4);
const holdsDates = (column: Column) =>
  mostly(
    column,
    (text) => /\d\D+\w+\D+\d/.test(text) && isReadable(text, (date) => readDate(date, "either")),
  );

/** Mentions the free columns that look like a field which the table lacks. */
export function mentionUnused(frame: Frame): void {
  const { fields, origin } = frame;
  function mention(what: string, wanted: string[], holds: (column: Column) => boolean): void {
    const lacking = wanted.filter((field) => !fields[field] && !frame.isWaived(field));
    const titles =
      lacking.length > 0 ? frame.unclaimed.filter(holds).map(({ title }) => title) : [];
    if (!titles.some(Boolean)) return;
    frame.log.remark(
      `Did not use the ${what} in ${listed(titles.map(quoted))}. To use them, name the column as ${lacking.join(" or ")}, whichever it is.`.replace(
        lacking.length > 1 ? "\0" : ", whichever it is",
        "",
      ),
    );
  }
  mention(
    "dates",
    ["date"],
    (column) => !/birth|born|dob/i.test(column.title) && holdsDates(column),
  );
  if (!fields.situation && !fields.keeper_id)
    mention("names", ["keeper", "opponent"].slice(0, fields.keeper ? 0 : 2), holdsFullNames);
  if (!origin.options.needsSides) return;
  const isFoot = (column: Column) =>
    /foot|feet|body|leg/i.test(column.title) || isConstantWithinTakers(frame, column, 1);
  mention(
    "sides",
    fields.shot_y ? ["dive"] : ["shot_side", "dive"],
    (column) => holdsSides(column) && !isFoot(column),
  );
}
