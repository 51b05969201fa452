// Picks the tables to read from a file, and finds the header, rows and layout of each.
import { isSpotkickError } from "@spotkick/core";
import { Rank } from "../columns/titles.ts";
import type { Opened } from "../formats/open.ts";
import type { Table } from "../formats/table.ts";
import { chooseLayout, type InterpretedTable } from "../rules/choose-layout.ts";
import type { Frame } from "../table/frame.ts";
import { findHeader, namesALayout } from "../table/header.ts";
import { type Layout, SAME_FIELDS } from "../table/layout.ts";
import { scan } from "../table/scan.ts";
import { keepWanted } from "../table/where.ts";
import { badInput, quoted } from "../wording.ts";
import { problemWith } from "./read-error.ts";
import type { Resolved } from "./resolve.ts";
import { chooseSheet, findSheet, fittingSheets } from "./sheets.ts";

const noTable = (file: string) =>
  badInput(`${file} holds no table. It needs a header and at least one row.`);

/** Gives the user's columns their fields. */
function assignChosenColumns(frame: Frame, { fields }: Layout): void {
  const chosen = frame.origin.options.columns ?? {};
  for (const field of Object.keys(fields)) {
    const name = [field, ...(SAME_FIELDS[field] ?? [])].find((each) => Object.hasOwn(chosen, each));
    if (name === undefined) continue;
    const column = chosen[name] ? frame.find(chosen[name]) : undefined;
    if (chosen[name] === "") frame.ignored.add(field);
    if (!column) continue;
    frame.claim(field, column, Rank.user);
    frame.chosen.add(name);
  }
}

function interpretTable(
  splits: Table[],
  layouts: readonly Layout[],
  resolved: Resolved,
): InterpretedTable {
  const { file, options } = resolved;
  const header = findHeader(splits, layouts, options);
  if (header.titles.length === 0) throw noTable(file);
  const body = scan({ ...resolved, table: header.table }, header);
  keepWanted(body);
  const settled = chooseLayout(body, layouts, (layout) => {
    const frame = body.fork();
    assignChosenColumns(frame, layout);
    frame.hasResults = layout.assign(frame);
    return frame;
  });
  if (header.dataCells === undefined) return settled;
  const text = "If the first line is a header, say which column has which role. If it is data:";
  const problem = `${file} seems to have no header: its first line looks like the rest.`;
  // One cell like those below it may be chance, as a header "Goal" over goals is.
  const likely = header.dataCells > 1 ? [true as const] : [];
  settled.frame.problems.unshift(
    problemWith(problem, { text, option: "noHeader", choices: [] }, likely),
  );
  return { ...settled, sign: undefined };
}

/** The tables of a file that are meant: one, unless the reading asks for all of its sheets. */
export function interpretFile(opened: Opened, layouts: readonly Layout[]): InterpretedTable[] {
  const { tables, optional, ...resolved } = opened;
  const { file, options } = resolved;
  const interpret = (...splits: Table[]) => interpretTable(splits, layouts, resolved);
  if (tables.length === 0) throw noTable(file);
  if (tables[0]!.title === undefined) return [interpret(...tables)];
  // Among several files, the name of a sheet is not meant for a workbook that has only one.
  if (options.sheet !== undefined && (tables.length > 1 || resolved.hasOwnReading)) {
    const table = findSheet(file, tables, options.sheet);
    const visible = tables.filter(({ isHidden }) => !isHidden);
    return table ? [interpret(table)] : fittingSheets(visible, interpret);
  }
  if (tables.length === 1) return [interpret(tables[0]!)];
  const fitting = fittingSheets(tables, interpret);
  const { sign, frame } = fitting[0]!;
  if (sign || frame.origin.table.isHidden) return [chooseSheet(file, fitting)];
  const problem = `No sheet of ${file} clearly has the columns that are needed. The closest is ${quoted(frame.origin.table.title!)}.`;
  frame.problems.unshift({ problem, guesses: [[]] });
  return fitting;
}

/**
 * Like `interpretFile`, for a file found in a folder: a file that is not penalty data gives no tables,
 * and no error.
 */
export function interpretIfData(opened: Opened, layouts: readonly Layout[]): InterpretedTable[] {
  const looksLikeOurs = (table: Table) =>
    namesALayout(findHeader([table], layouts, opened.options));
  try {
    return interpretFile(opened, layouts).filter(({ sign, frame }) => sign || frame.hasNoPenalty);
  } catch (error) {
    if (!isSpotkickError(error) || error.code !== "input" || opened.tables.some(looksLikeOurs))
      throw error;
    return [];
  }
}
