import type { KickColumn } from "@spotkick/core";
import { type DecimalMark, readEitherNumber, readNumber } from "../cells/numbers.ts";
import { createSpellers } from "../cells/spellings.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import type { Fields } from "../columns/assign.ts";
import { matchOf } from "../columns/titles.ts";
import { cellCounts, isRowNumber } from "../columns/validators.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { ROW_NUMBERS } from "../vocabulary/headers.ts";
import { wordList } from "../vocabulary/words.ts";
import { quoted } from "../wording.ts";

const MARKS = ["point", "comma"] as const;

/** The index of pandas or R, and the estimates printed beside Hanck and Arnold's counts. */
const NOT_KEPT = /^Unnamed: \d|^__index_level_\d+__$|^\.\.\.\d+$|^paper[_ ]/i;
const numbersRows = wordList(ROW_NUMBERS);

/** Fields that only serve to work out others. Their columns are also kept as further columns. */
const AUXILIARY = ["period", "side", "home_team", "away_team", "born", "first"];

/** A further column under one of these names would not read back as itself. */
const isReserved = wordList(`id, date, season, competition, match, team, opponent, taker, taker_id,
  keeper, keeper_id, shootout, kick, outcome, taken, faced, training, video, foot, shot_side, shot_height,
  shot_y, shot_z, dive`);

/** A minute such as "90+2" or "45'" is a number too. */
function readFigure(text: string, mark: DecimalMark): number {
  const [, minute, added = 0] =
    /^(\d{1,3})(?:['’′]| ?\+ ?(\d\d?)['’′]?)$/.exec(text.replace(/['’′](?= ?\+)/, "")) ?? [];
  return minute ? Number(minute) + Number(added) : readNumber(text, mark);
}

/** The decimal marks under which every cell is a number. */
function marksFor(cells: readonly string[]): DecimalMark[] {
  return MARKS.filter((mark) => cells.every((text) => !Number.isNaN(readFigure(text, mark))));
}

/** Each column that has a filled cell, with the decimal mark of its numbers if that is certain. */
function classify(frame: Frame, columns: readonly Column[]) {
  const isHeadless = frame.origin.options.noHeader;
  const filled = columns
    .map((column) =>
      isHeadless && !isRowNumber(column) ? { ...column, title: `column_${column.at + 1}` } : column,
    )
    .filter(({ title }) => title && !NOT_KEPT.test(title) && !numbersRows(title))
    .filter((column) => column.title !== "X" || !isRowNumber(column))
    .map((column) => {
      const used = cellCounts(column, Number.POSITIVE_INFINITY)!;
      const cells = used.map(([text]) => text).filter((text) => !isBlank(text));
      return { column, cells, marks: marksFor(cells) };
    })
    .filter(({ cells }) => cells.length > 0);
  // "1.234" fits both marks. The other columns settle it, or else the separator may.
  const proven = new Set(filled.flatMap(({ marks }) => (marks.length === 1 ? marks : [])));
  if (proven.size === 0 && !frame.origin.table.decimalComma) proven.add("point");
  return filled.map(({ column, cells, marks }) => {
    const isPlain = marks.length < 2 || !cells.some((text) => /[.,]/.test(text));
    return {
      column,
      cells,
      mark: isPlain ? marks[0] : proven.size === 1 ? [...proven][0] : undefined,
    };
  });
}

function numbersOf(frame: Frame, column: Column, mark: DecimalMark): Float64Array {
  return frame.fill(new Float64Array(frame.length), column, (text) => readFigure(text, mark));
}

function byTitle<T>(entries: [Column, T][], isTaken = (_: Column) => false): Record<string, T> {
  const named = new Map<string, T>();
  for (const [column, values] of entries) {
    let copy = isTaken(column) ? 2 : 1;
    const name = () => (copy > 1 ? `${column.title}_${copy}` : column.title);
    while (named.has(name())) copy++;
    named.set(name(), values);
  }
  return Object.fromEntries(named);
}

/** Says why a column that is mostly numbers is not read as such. */
function noteNonNumbers({ log }: Frame, { title }: Column, cells: string[], result: string): void {
  const nonNumbers = cells.filter((text) => Number.isNaN(readEitherNumber(text)));
  const why = nonNumbers[0]
    ? `${quoted(nonNumbers[0])} is not a number`
    : "a number such as 1.234 in it could be a decimal or in the thousands";
  if (nonNumbers.length * 4 <= cells.length)
    log.note(`The column ${quoted(title)} ${result}, because ${why}.`);
}

/** The further columns that hold only numbers and blanks, under their own headers. */
export function readCovariates(frame: Frame): Record<string, Float64Array> {
  const columns = frame.unclaimed.concat(frame.fields.born ?? []);
  const numeric = classify(frame, columns).flatMap(({ column, cells, mark }) => {
    if (!mark) noteNonNumbers(frame, column, cells, "was left out");
    return mark ? [[column, numbersOf(frame, column, mark)] as [Column, Float64Array]] : [];
  });
  return byTitle(numeric, ({ title }) => /^(?:id|taken|scored|saved|missed)$/i.test(title));
}

/** A column with more labels than this may hold codes, so letter case is kept. */
const MOST_WORDS = 200;

/** All the further columns, as numbers or else as labels. `fields` are those of the table's layout. */
export function readFurtherColumns(
  frame: Frame,
  fields: Fields,
  speller = createSpellers(),
): Record<string, KickColumn> {
  const kept = new Set([...frame.unclaimed, ...AUXILIARY.map((field) => frame.fields[field])]);
  const further = classify(
    frame,
    frame.columns.filter((column) => kept.has(column)),
  );
  const isIgnored = (column: Column) =>
    [...frame.ignored].some((field) => fields[field] && matchOf(column, field, fields[field]));
  return byTitle(
    further.map(({ column, cells, mark }): [Column, KickColumn] => {
      if (mark) return [column, numbersOf(frame, column, mark)];
      noteNonNumbers(frame, column, cells, "was read as text and not as numbers");
      const spell = cells.length > MOST_WORDS ? readLabel : speller(column.title);
      return [column, frame.labelsOf(column, spell)!];
    }),
    (column) => isReserved(column.title) || isIgnored(column),
  );
}
