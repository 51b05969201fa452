import type { ShootoutResult } from "@spotkick/core";
import type { SartorStudy } from "@spotkick/shootout";
import { formatNumber, type Table, tabulate } from "../table/table.ts";

interface Cell {
  round: number;
  second: boolean;
  lead: number;
}

const LEADS = ["behind", "level", "ahead"];

/** The layout of Tables II and III: a row per round, and a column per slot and lead. */
function bySituation<T extends Cell>(cells: readonly T[], show: (cell: T) => string): Table {
  const columns = [false, true].flatMap((second) =>
    LEADS.map((words, index) => {
      const find = (round: number) =>
        cells.find(
          (cell) => cell.round === round && cell.second === second && cell.lead === index - 1,
        );
      return {
        key: `${second ? "Second" : "First"}, ${words}`,
        value: (round: number) => round,
        text: (round: number) => (find(round) ? show(find(round)!) : ""),
      };
    }),
  );
  const round = { key: "Round", value: (round: number) => (round < 6 ? `${round}` : "6+") };
  return tabulate([1, 2, 3, 4, 5, 6], [round, ...columns]);
}

const beside = (ours: number, printed: number) =>
  `${formatNumber(100 * ours, 1)} (${formatNumber(100 * printed, 1)})`;

/** A row of Table I. */
export type Tie = ShootoutResult & { year: number; competition: string; stage: string };

export function tiesTable(ties: readonly Tie[]): Table {
  return tabulate(ties, [
    { key: "year", label: "Year" },
    { key: "category", label: "Category" },
    { key: "competition", label: "Competition" },
    { key: "team", label: "Team" },
    { key: "stage", label: "Stage" },
    { key: "opponent", label: "Rival" },
    { key: "won", label: "Outcome", text: ({ won }) => (won ? "Won" : "Lost") },
  ]);
}

export const countsTable = ({ table2 }: SartorStudy) =>
  bySituation(table2, ({ scored, taken }) => `${scored} of ${taken}`);

export const sharesTable = ({ table2 }: SartorStudy) =>
  bySituation(table2, ({ scored, taken, printed }) => beside(scored / taken, printed));

export const logitTable = ({ table3 }: SartorStudy) =>
  bySituation(table3, ({ ours, printed }) => beside(ours, printed));

export function boostTable({ rows }: SartorStudy["table4"]): Table {
  return tabulate(rows, [
    { key: "boost", label: "Added", digits: 2 },
    { key: "toA", label: "To A", digits: 4 },
    { key: "printedToA", label: "Printed", digits: 4 },
    { key: "toB", label: "To B", digits: 4 },
    { key: "printedToB", label: "Printed", digits: 4 },
  ]);
}

/** A table of the study's headline numbers, ours beside the printed ones. */
export function sartorSummary(study: SartorStudy): Table {
  const { records, slope, sampleSize, logit, table4, table5 } = study;
  const [abab, abba] = [table4.rows[0]!, table5.rows[0]!];
  const removed = (before: number, after: number) => (before - after) / (before - 0.5);
  const rows: [string, number, number][] = [
    [
      `Uruguay's senior teams, ${records.major.won} of ${records.major.played}: p`,
      records.major.p,
      records.major.printedP,
    ],
    [
      `All Uruguay's teams, ${records.all.won} of ${records.all.played}: p`,
      records.all.p,
      records.all.printedP,
    ],
    [`Slope of the win chance at a rate of ${slope.rate}`, slope.ours, slope.printed],
    ["Shootouts to simulate for a margin of 0.0001", sampleSize.ours, sampleSize.printed],
    ["The logit's p-value", logit.likelihoodRatioP!, logit.printedP],
    ["First team wins, ABAB", abab.toA, abab.printedToA],
    ["First team wins, ABBA", abba.toA, abba.printedToA],
    [
      "Share of the bias that ABBA removes",
      removed(abab.toA, abba.toA),
      removed(abab.printedToA, abba.printedToA),
    ],
  ];
  return tabulate(
    rows.map(([figure, ours, printed]) => ({ figure, ours, printed })),
    [
      { key: "figure", label: "Figure" },
      { key: "ours", label: "Ours" },
      { key: "printed", label: "Printed" },
    ],
  );
}

/** Says how far the printed Tables IV and V are from the exact values. */
export function sartorVerdict({ table4, table5 }: SartorStudy): string {
  const gaps = [...table4.rows, ...table5.rows].flatMap((row) => [
    Math.abs(row.toA - row.printedToA),
    Math.abs(row.toB - row.printedToB),
  ]);
  return `Tables IV and V do not follow from Table III. Solved exactly, the model as described differs from the printed cells by up to ${formatNumber(Math.max(...gaps), 4)}, although the paper gives its simulation a margin of error of 0.0001. The cause is unknown, and the paper's conclusions stand.`;
}
