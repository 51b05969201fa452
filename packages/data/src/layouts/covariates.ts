import type { KickColumn } from "@spotkick/core";
import { type DecimalMark, readEitherNumber, readNumber } from "../cells/numbers.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { KICKS_HEADERS, ROW_NUMBERS } from "../vocabulary/headers.ts";
import { keysOf, wordKey } from "../vocabulary/words.ts";
import { quoted } from "../wording.ts";

const MARKS = ["point", "comma"] as const;

/** pandas's columns without a header, and the estimates printed beside Hanck and Arnold's counts. */
const NO_COVARIATE = /^Unnamed: \d|^paper_/;

function filledCells({ index, values }: Column): string[] {
  return [...new Set(index)].map((code) => values[code]!).filter((text) => !isBlank(text));
}

/** The decimal marks under which every cell is a number. */
function marksFor(cells: readonly string[]): DecimalMark[] {
  return MARKS.filter((mark) => cells.every((text) => !Number.isNaN(readNumber(text, mark))));
}

/** Says so if a few cells keep a column of numbers from being one. */
function remarkOnStrays(frame: Frame, { title }: Column, cells: readonly string[]): void {
  const strays = cells.filter((text) => Number.isNaN(readEitherNumber(text)));
  if (strays.length === 0 || strays.length * 4 > cells.length) return;
  frame.origin.log.remark(
    `${quoted(title)} is not kept as a covariate, because ${quoted(strays[0]!)} is not a number.`,
  );
}

function readExtras(frame: Frame, withLabels: boolean): Record<string, KickColumn> {
  const candidates = frame.extras
    .filter(({ title }) => title && !NO_COVARIATE.test(title))
    .filter(({ title }) => !keysOf(ROW_NUMBERS).includes(wordKey(title)))
    .map((column) => ({ column, cells: filledCells(column) }))
    .map((each) => ({ ...each, marks: marksFor(each.cells) }));
  for (const { column, cells, marks } of candidates) {
    if (marks.length === 0 && !withLabels) remarkOnStrays(frame, column, cells);
  }
  const numeric = candidates.filter(({ cells, marks }) => cells.length > 0 && marks.length > 0);
  // "1.234" fits both marks. The other columns settle it, or else the separator may.
  const proven = new Set(numeric.flatMap(({ marks }) => (marks.length === 1 ? marks : [])));
  if (proven.size === 0 && !frame.origin.table.decimalComma) proven.add("point");

  const covariates = new Map<string, KickColumn>();
  for (const { column, cells, marks } of withLabels ? candidates : numeric) {
    if (cells.length === 0) continue;
    const isPlain = marks.length === 1 || !cells.some((text) => /[.,]/.test(text));
    const mark = isPlain ? marks[0] : proven.size === 1 ? [...proven][0] : undefined;
    if (!mark && !withLabels) {
      frame.origin.log.remark(
        `${quoted(column.title)} is not kept as a covariate, because its numbers could be decimals or thousands.`,
      );
      continue;
    }
    let name = column.title;
    for (
      let copy = 2;
      covariates.has(name) || (withLabels && Object.hasOwn(KICKS_HEADERS, name));
      copy++
    )
      name = `${column.title}_${copy}`;
    const values = new Float64Array(frame.length);
    covariates.set(
      name,
      mark
        ? frame.fill(values, column, (text) => readNumber(text, mark))
        : frame.labelsOf(column, readLabel)!,
    );
  }
  return Object.fromEntries(covariates);
}

/** The further columns that hold only numbers and blanks, under their own headers. */
export function readCovariates(frame: Frame): Record<string, Float64Array> {
  return readExtras(frame, false) as Record<string, Float64Array>;
}

/** All the further columns, as numbers or else as labels. */
export function readFurtherColumns(frame: Frame): Record<string, KickColumn> {
  return readExtras(frame, true);
}
