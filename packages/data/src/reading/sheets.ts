// Which of a workbook's sheets, or of a page's tables, is meant.
import { isSpotkickError, type SpotkickError } from "@spotkick/core";
import { sort } from "d3-array";
import type { Table } from "../formats/table.ts";
import type { InterpretedTable } from "../rules/choose-layout.ts";
import { wordKey } from "../vocabulary/words.ts";
import { badInput, listed, quoted } from "../wording.ts";
import { problemWith, ReadError } from "./read-error.ts";

const ALL = "all";

const titleOf = ({ frame }: InterpretedTable) => frame.origin.table.title!;
const named = (sheets: readonly InterpretedTable[]) => listed(sheets.map(titleOf).map(quoted), 12);

function ask(problem: string, choices: string[], likely?: string[]): ReadError {
  const question = { text: "Which sheet is meant?", option: "sheet", choices };
  return new ReadError([problemWith(problem, question, likely)]);
}

/** The sheet that the user named, or undefined for "all". */
export function findSheet(file: string, tables: Table[], sheet: string): Table | undefined {
  const titles = tables.map(({ title }) => title!);
  const at = [titles.indexOf(sheet), titles.map(wordKey).indexOf(wordKey(sheet)), +sheet - 1];
  const table = at.map((place) => tables[place]).find(Boolean);
  if (table || wordKey(sheet) === ALL) return table;
  throw ask(`${file} has no sheet ${quoted(sheet)}.`, titles);
}

/** The sheets that match a layout. If none does, the closest sheet alone. */
export function fittingSheets(
  tables: readonly Table[],
  interpret: (table: Table) => InterpretedTable,
) {
  let failure: SpotkickError | undefined;
  const all = tables.flatMap((table) => {
    try {
      return interpret(table);
    } catch (error) {
      if (!isSpotkickError(error) || error.code !== "input") throw error;
      failure ??= error;
      return [];
    }
  });
  const fitting = all.filter(({ sign }) => sign);
  // A page may have a table of takers and one of keepers, and `keepers` says which is wanted.
  const suited = fitting.filter(({ frame: { fields, origin }, layout }) =>
    origin.options.keepers ? layout.name === "keepers" || fields.keeper : layout.name !== "keepers",
  );
  if (fitting.length > 0) return suited.length > 0 ? suited : fitting;
  const cannotBeAnswered = ({ frame }: InterpretedTable) =>
    frame.problems.some(({ guesses }) => !guesses?.length);
  const [nearest] = sort(all, cannotBeAnswered, ({ frame }) => -frame.length);
  if (nearest) return [nearest];
  throw failure ?? badInput("The file holds no table. It needs a header and at least one row.");
}

/** A fingerprint of the players' counts, to detect two sheets that hold the same totals. */
function recordsIn({ frame }: InterpretedTable): string | undefined {
  const { player, taken, scored } = frame.fields;
  const cellsAt = (row: number) => ["player", "taken", "scored"].map((it) => frame.text(it, row));
  const rows = [...frame.tableRows.keys()].map(cellsAt).filter(([, kicks]) => Number(kicks) > 0);
  return player && taken && scored && rows.sort().join();
}

/** The one sheet that is meant, out of those that fit. */
export function chooseSheet(file: string, fitting: readonly InterpretedTable[]): InterpretedTable {
  const hidden = fitting.filter(({ frame }) => frame.origin.table.isHidden);
  const visible = fitting.filter((sheet) => !hidden.includes(sheet));
  const choices = [...visible, ...hidden].map(titleOf);
  const [chosen, ...others] = visible;
  if (!chosen) {
    const problem = `In ${file} only a hidden sheet has the columns that are needed: ${named(hidden)}.`;
    throw ask(problem, choices, choices);
  }
  // A sheet for each season has the same columns, unless one of them adds up the others.
  const areAlike = others.every(({ frame }) => frame.header === chosen.frame.header);
  const records = others.length > 0 && !areAlike && recordsIn(chosen);
  if (others.some((other) => !records || recordsIn(other) !== records)) {
    const isPart = (sheet: InterpretedTable) =>
      !areAlike || !/total|\ball\b|combined/i.test(titleOf(sheet));
    const isOfTotals = ({ layout }: InterpretedTable) => layout.name !== "kicks";
    const titles = sort(visible, isPart, isOfTotals, ({ frame }) => -frame.length).map(titleOf);
    const likely = areAlike && visible.every(isPart) ? [ALL, ...titles] : titles;
    const problem = `${file} has several sheets that could be meant: ${named(visible)}.`;
    throw ask(problem, [...choices, ALL], likely);
  }
  const copies = others.length > 0 ? `; the same kicks are in ${named(others)}` : "";
  chosen.frame.log.note(`Used the sheet ${quoted(titleOf(chosen))}${copies}.`);
  if (hidden.length > 0)
    chosen.frame.log.note(`Did not use these hidden sheets: ${named(hidden)}.`);
  return chosen;
}
