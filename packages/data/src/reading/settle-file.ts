import { isSpotkickError, SpotkickError } from "@spotkick/core";
import type { Opened } from "../formats/open.ts";
import type { Table } from "../formats/table.ts";
import { findHeader, namesALayout } from "../table/header.ts";
import { Claim, type Layout } from "../table/layout.ts";
import { quoted } from "../wording.ts";
import { type Settled, settleTable } from "./settle-table.ts";
import { chooseSheet, findSheet, fittingSheets, type Weigh } from "./sheets.ts";

/** The tables of a file that are meant: one, unless the reading asks for all of its sheets. */
export function settleFile(opened: Opened, layouts: readonly Layout[], weigh: Weigh): Settled[] {
  const { tables, optional, ...resolved } = opened;
  const { file: name, options } = resolved;
  const settle = (...splits: Table[]) => settleTable(splits, layouts, resolved);
  if (tables.length === 0) {
    throw new SpotkickError(
      "input",
      `${name} holds no table. It needs a header and at least one row.`,
    );
  }
  if (tables[0]!.title === undefined) return [settle(...tables)];
  // Among several files, the name of a sheet is not meant for a workbook that has only one.
  if (options.sheet !== undefined && (tables.length > 1 || resolved.isSingledOut)) {
    const table = findSheet(name, tables, options.sheet);
    const visible = tables.filter(({ isHidden }) => !isHidden);
    return table ? [settle(table)] : fittingSheets(visible, settle);
  }
  if (tables.length === 1) return [settle(tables[0]!)];
  const fitting = fittingSheets(tables, settle);
  const [first] = fitting as [Settled];
  if (first.claim >= Claim.vague || first.frame.origin.table.isHidden) {
    return [chooseSheet(name, fitting, weigh)];
  }
  first.frame.open.unshift({
    problem: `The nearest sheet of ${name} is ${quoted(first.frame.origin.table.title!)}.`,
    guesses: [[]],
  });
  return fitting;
}

/** The tables of a file in a folder, which may hold anything. One that looks like ours must be read. */
export function settleIfOurs(opened: Opened, layouts: readonly Layout[], weigh: Weigh): Settled[] {
  const looksLikeOurs = (table: Table) =>
    namesALayout(findHeader([table], layouts, opened.options));
  try {
    return settleFile(opened, layouts, weigh).filter(({ claim }) => claim >= Claim.vague);
  } catch (error) {
    if (!isSpotkickError(error) || error.code !== "input" || opened.tables.some(looksLikeOurs))
      throw error;
    return [];
  }
}
