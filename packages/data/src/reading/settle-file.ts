import { isSpotkickError, SpotkickError } from "@spotkick/core";
import type { Opened } from "../formats/open.ts";
import type { Table } from "../formats/table.ts";
import { findHeader, namesALayout } from "../table/header.ts";
import { Claim, type Layout } from "../table/layout.ts";
import { quoted } from "../wording.ts";
import { type Settled, settleTable } from "./settle-table.ts";
import { chooseSheet, findSheet, fittingSheets, type Weigh } from "./sheets.ts";
import { isShared, type UnusedSettings } from "./unused.ts";

export interface Context {
  layouts: readonly Layout[];
  isTrial: boolean;
  isAlone: boolean;
  unused: UnusedSettings;
  weigh: Weigh;
}

/** The tables of a file that are meant: one, unless the reading asks for all of its sheets. */
export function settleFile({ name, tables, options }: Opened, context: Context): Settled[] {
  const { layouts, isTrial, isAlone, unused, weigh } = context;
  const { sheet } = options;
  const settle = (...splits: Table[]) =>
    settleTable(splits, layouts, { file: name, options, isTrial, isAlone });
  if (tables.length === 0) {
    throw new SpotkickError(
      "input",
      `${name} holds no table. It needs a header and at least one row.`,
    );
  }
  if (tables[0]!.title === undefined) {
    if (sheet !== undefined)
      unused.report("sheet", `${name} has no sheets, so none is ${quoted(sheet)}.`);
    return [settle(...tables)];
  }
  if (sheet !== undefined) {
    let table: Table | undefined | null = null;
    try {
      table = findSheet(name, tables, sheet);
      unused.report("sheet");
    } catch (error) {
      if (!isSpotkickError(error) || !isShared(options, "sheet")) throw error;
    }
    if (table) return [settle(table)];
    if (table === undefined)
      return fittingSheets(
        tables.filter(({ isHidden }) => !isHidden),
        settle,
      );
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
export function settleIfOurs(opened: Opened, context: Context): Settled[] {
  const looksLikeOurs = (table: Table) =>
    namesALayout(findHeader([table], context.layouts, opened.options));
  try {
    return settleFile(opened, context).filter(({ claim }) => claim >= Claim.vague);
  } catch (error) {
    if (!isSpotkickError(error) || error.code !== "input" || opened.tables.some(looksLikeOurs))
      throw error;
    return [];
  }
}
