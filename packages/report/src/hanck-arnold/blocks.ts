import type { Fit, RankedPlayer, Summary } from "@spotkick/core";
import type { Figure } from "../figure/figure.ts";
import type { Block, Blocks } from "../page/page.ts";
import { type Column, formatInterval, formatNumber, type Table, tabulate } from "../table/table.ts";
import { type Attempt, type Fitted, reasonOf } from "./study.ts";

const missing = (what: string, reason: string): Block => ({
  note: `Not computed: ${what}. ${reason}`,
});

/** The fit's warnings followed by the blocks from `make`. If the fit failed, a note that says why. */
export function ifFitted(
  what: string,
  attempt: Attempt<Fitted>,
  make: (fitted: Fitted) => Blocks,
): Blocks {
  if (attempt.reason !== undefined) return [missing(what, attempt.reason)];
  const { model, warnings } = attempt.fit.record;
  return [...warnings.map((warning) => ({ note: `${model}: ${warning}` })), ...make(attempt)];
}

/** A plot under the number that the paper gives it, or a note on why the data does not allow it. */
export function numbered(number: string, make: () => Figure): Block {
  try {
    const figure = make();
    return { ...figure, title: `Fig. ${number}. ${figure.title}` };
  } catch (error) {
    return missing(`Fig. ${number}`, reasonOf(error).reason);
  }
}

export const captioned = (caption: string, table: Table): Block => ({ ...table, caption });

export function parameterOf(fit: Fit, wanted: string) {
  return fit.record.parameters.find(({ name }) => name === wanted)!;
}

export function withInterval({ mean, lower, upper }: Omit<Summary, "sd">): string {
  return `${formatNumber(mean, 3)} ${formatInterval(lower, upper)}`;
}

/** A column of printed numbers, with the digits that the paper gives them. */
export function asPrinted<Row>(key: keyof Row & string, label: string): Column<Row> {
  return { key, label, value: (row) => Number(row[key]), text: (row) => String(row[key]) };
}

export const sideBySide = (left: Block, right: Block): Block => ({ beside: [[left], [right]] });

export type Comparison = [quantity: string, printed: string, ours: string];

export function comparisonTable(rows: readonly Comparison[]): Table<Comparison> {
  return tabulate(rows, [
    { key: "0", label: "Quantity" },
    { key: "1", label: "Printed" },
    { key: "2", label: "Ours" },
  ]);
}

/** The first and the last ten rows side by side, as the paper's rankings are laid out. */
export function topAndBottom(caption: string, table: Table): Block {
  const { rows } = table;
  if (rows.length <= 20) return captioned(caption, table);
  return sideBySide(
    captioned(`${caption}: top ten`, { ...table, rows: rows.slice(0, 10) }),
    captioned("Bottom ten", { ...table, rows: rows.slice(-10) }),
  );
}

export function rankingEnds(caption: string, players: readonly RankedPlayer[]): Block {
  const table = tabulate(players, [
    { key: "player", label: "Player" },
    { key: "scored", label: "Scored", text: ({ scored, taken }) => `${scored}/${taken}` },
    { key: "mean", label: "Mean [95%]", text: withInterval },
  ]);
  return topAndBottom(caption, table);
}
