import { isSpotkickError, SpotkickError } from "@spotkick/core";
import type { Table } from "../formats/table.ts";
import type { Settled } from "../rules/choose-layout.ts";
import type { Tally } from "../rules/plausible.ts";
import { wordKey } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";
import { pointOf, Refusal } from "./refusal.ts";

const ALL = "all";

/** Each player's kicks and goals, by name. */
export type Records = Map<string, Tally>;

/** A table's records, if it can be read and has such a thing. */
export type Weigh = (settled: Settled) => Records | undefined;

const includes = (whole: Tally | undefined, part: Tally) =>
  !!whole && whole.goals >= part.goals && whole.kicks - whole.goals >= part.kicks - part.goals;

const tableOf = ({ frame }: Settled) => frame.origin.table;
const titleOf = (settled: Settled) => tableOf(settled).title!;
const named = (sheets: readonly Settled[]) => listed(sheets.map(titleOf).map(quoted), 12);

/** The sheet that the user named, or undefined for "all". */
export function findSheet(
  file: string,
  tables: readonly Table[],
  sheet: string,
): Table | undefined {
  const table =
    tables.find(({ title }) => title === sheet) ??
    tables.find(({ title }) => wordKey(title!) === wordKey(sheet)) ??
    tables[Number(sheet) - 1];
  if (table || wordKey(sheet) === ALL) return table;
  const choices = tables.map(({ title }) => title!);
  const question = { text: "Which sheet is meant?", option: "sheet", choices };
  throw new Refusal([pointOf(`${file} has no sheet ${quoted(sheet)}.`, question)]);
}

/** The sheets that are tables of ours. If none is, it throws what is wrong with the nearest. */
export function fittingSheets(tables: readonly Table[], settle: (table: Table) => Settled) {
  let failure: SpotkickError | undefined;
  const all = tables.flatMap((table) => {
    try {
      return settle(table);
    } catch (error) {
      if (!isSpotkickError(error) || error.code !== "input") throw error;
      failure ??= error;
      return [];
    }
  });
  const fitting = all.filter(({ sign }) => sign);
  // A page may have tables of takers, of keepers and of teams, and the job says which is wanted.
  const suited = fitting.filter(({ frame: { fields, origin }, layout }) =>
    origin.options.keepers ? layout.name === "keepers" || fields.keeper : layout.name !== "keepers",
  );
  if (fitting.length > 0) return suited.length > 0 ? suited : fitting;
  const found = ({ frame }: Settled) =>
    Number(frame.hasResults) + Number(frame.open.every(({ guesses }) => guesses?.length));
  const [nearest] = all.sort((a, b) => found(b) - found(a) || b.frame.length - a.frame.length);
  if (nearest) return [nearest];
  throw failure ?? new SpotkickError("input", "The file holds no table.");
}

/** The sheets' titles, the likeliest first, and whether they all hold the same kicks. */
function compareSheets(sheets: readonly Settled[], weigh: Weigh) {
  const weighed = sheets
    .map((sheet) => ({ sheet, kicks: weigh(sheet) }))
    .map((each) => ({
      ...each,
      size: [...(each.kicks?.values() ?? [])].reduce((sum, { kicks }) => sum + kicks, 0),
    }))
    .sort((a, b) => b.size - a.size);
  const [largest, ...others] = weighed as [(typeof weighed)[0], ...typeof weighed];
  const titles = weighed.map(({ sheet }) => titleOf(sheet));
  const covers = others.every(
    ({ kicks }) =>
      kicks && [...kicks].every(([name, record]) => includes(largest.kicks?.get(name), record)),
  );
  const areSame = covers && others.every(({ size }) => size === largest.size);
  // A sheet for each season has the same columns, and one season may chance to cover another.
  const headers = sheets.map(({ frame }) => frame.columns.map(({ title }) => title).join());
  const rest = others.reduce((sum, { size }) => sum + size, 0);
  const isSummary = covers && (rest >= largest.size || /total|all|combined/i.test(titles[0]!));
  const areParts = largest.kicks && new Set(headers).size === 1 && !isSummary;
  return {
    likely: areParts ? [ALL, ...titles] : titles,
    same: areSame && new Set(headers).size > 1 ? largest.sheet : undefined,
  };
}

/** The one sheet that is meant, out of those that fit. */
export function chooseSheet(file: string, fitting: readonly Settled[], weigh: Weigh): Settled {
  const visible = fitting.filter((sheet) => !tableOf(sheet).isHidden);
  const hidden = fitting.filter((sheet) => tableOf(sheet).isHidden);
  const choices = [...visible, ...hidden].map(titleOf);
  const ask = (problem: string, likely: string[]) => {
    const all = visible.length > 1 ? [ALL] : [];
    const question = {
      text: "Which sheet is meant?",
      option: "sheet",
      choices: [...choices, ...all],
    };
    return new Refusal([pointOf(problem, question, likely)]);
  };
  if (visible.length === 0) {
    throw ask(
      `In ${file} only a hidden sheet has the columns that are needed: ${named(hidden)}.`,
      choices,
    );
  }
  let chosen = visible[0]!;
  if (visible.length > 1) {
    const { likely, same } = compareSheets(visible, weigh);
    if (!same)
      throw ask(`${file} has several sheets that could be meant: ${named(visible)}.`, likely);
    chosen = same;
  }
  const others = visible.filter((sheet) => sheet !== chosen);
  const { log } = chosen.frame;
  log.remark(
    others.length > 0
      ? `Used the sheet ${quoted(titleOf(chosen))}; the same kicks are in ${named(others)}.`
      : `Used the sheet ${quoted(titleOf(chosen))}.`,
  );
  if (hidden.length > 0) log.remark(`Did not use what is hidden: ${named(hidden)}.`);
  return chosen;
}
