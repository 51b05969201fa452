import { type Dataset, listed, Outcome } from "@spotkick/core";
import type { Estimate, Leaderboard, ScoredRow } from "@spotkick/eval";
import { groups } from "d3-array";
import { type Column, formatCount, formatNumber, type Table, tabulate } from "./table.ts";

type Row = Partial<Omit<ScoredRow, "error">> & { model: string; error?: string };

function markOf(row: Row): string {
  return row.usesOutcome ? " †" : row.usesOutcome === null ? " ?" : "";
}

/** The columns for a difference: "estimate ± SE" on screen, and two columns in CSV. A `factor` of -2 shows an ELPD as a LOOIC. */
function difference(
  key: "elpdVsBest" | "elpdVsPooled" | "logLossVsBest" | "logLossVsPooled",
  label: string,
  digits: number,
  factor = 1,
): Column<Row>[] {
  const spell = ({ estimate, se }: Estimate) =>
    estimate === 0 && !se
      ? "0"
      : `${factor * estimate > 0 ? "+" : ""}${formatNumber(factor * estimate, digits)}${se === null ? "" : ` ± ${formatNumber(Math.abs(factor) * se, digits)}`}`;
  return [
    {
      key,
      label,
      value: (row) => row[key]?.estimate,
      text: (row) => (row[key] ? spell(row[key]) : ""),
    },
    { key: `${key}Se`, value: (row) => row[key]?.se, only: "csv" },
  ];
}

const csvOnly = (...keys: string[]): Column<Row>[] => keys.map((key) => ({ key, only: "csv" }));

const MODEL: Column<Row> = { key: "model", label: "Model", text: (row) => row.model + markOf(row) };

const LOOIC: Column<Row> = { key: "looic", label: "LOOIC", digits: 1 };

const LOO: Column<Row>[] = [
  { key: "looRank", label: "#" },
  LOOIC,
  ...csvOnly("elpdLoo", "elpdLooSe"),
  ...difference("elpdVsBest", "ELPD vs best", 1),
  ...difference("elpdVsPooled", "vs baseline", 1),
  { key: "stackingWeight", label: "Stacking", digits: 2 },
  { key: "pLoo", label: "p_loo", digits: 1 },
  { key: "maxParetoK", label: "Max k", digits: 2 },
  ...csvOnly("waic"),
  { key: "looMethod", label: "Method" },
];

const LOG_LOSS: Column<Row>[] = [
  { key: "logLossRank", label: "#" },
  { key: "logLoss", label: "Log loss", digits: 4 },
  ...difference("logLossVsBest", "vs best", 4),
  ...difference("logLossVsPooled", "vs baseline", 4),
  { key: "brier", label: "Brier", digits: 4 },
];

/** Every figure of every model, one row each, for CSV. */
export function leaderboardTable({ models, recommended }: Leaderboard): Table<Row> {
  const isRecommended: Column<Row> = {
    key: "recommended",
    value: ({ model }) => model === recommended,
  };
  return tabulate<Row>(models, [
    MODEL,
    isRecommended,
    { key: "usesOutcome" },
    ...LOO,
    ...LOG_LOSS,
    { key: "error" },
  ]);
}

function ranking(
  board: Leaderboard,
  rank: "looRank" | "logLossRank",
  columns: Column<Row>[],
): Table<Row> {
  const markedApart = rank === "looRank" || !board.test?.forward;
  const tier = (row: Row) => Number(markedApart && row.usesOutcome !== false);
  const rows = (board.models as Row[])
    .filter((row) => row[rank])
    .sort((a, b) => tier(a) - tier(b) || a[rank]! - b[rank]!);
  const filled = columns.filter(({ key }) => rows.some((row) => row[key as keyof Row] !== null));
  const named = filled.map((column) =>
    column.key.endsWith("VsPooled") ? { ...column, label: `vs ${board.baseline}` } : column,
  );
  return tabulate(rows, [named[0], MODEL, ...named.slice(1)]);
}

/** Lists each distinct note once, as in "eb, hb: the note". */
function byModel(rows: readonly Row[], notesOf: (row: Row) => readonly string[]): string[] {
  const notes = rows.flatMap((row) => notesOf(row).map((note) => ({ note, model: row.model })));
  return groups(notes, ({ note }) => note).map(
    ([note, some]) => `${some.map(({ model }) => model).join(", ")}: ${note}`,
  );
}

/** The models that need columns which the data lacks, to be reported in one sentence. It is empty unless there are several. */
function unsuitedOf(rows: readonly Row[]): Row[] {
  const unsuited = rows.filter(({ model, error }) => error?.startsWith(`Model ${model} needs `));
  return unsuited.length > 1 ? unsuited : [];
}

/** Whether a note only explains a score and does not affect the verdict. */
const isDetail = (note: string) =>
  /^No (?:difference|spread|LOOIC)\b|is a baseline to beat/.test(note);

function marksNote(rows: readonly Row[]): string {
  const uses = [...new Set(rows.flatMap(({ outcomeUse }) => outcomeUse?.uses ?? []))];
  return [
    uses.length > 0 &&
      `† This model uses ${listed(uses)}, which may give away the outcomes, so its scores look better than they should.`,
    rows.some(({ usesOutcome }) => usesOutcome === null) &&
      "? This model could not be checked for using the outcomes that it predicts, so it is never recommended.",
  ]
    .filter(Boolean)
    .join(" ");
}

function failuresNote(rows: readonly Row[]): string {
  const failed = rows.filter(({ error }) => error !== undefined);
  const unsuited = unsuitedOf(rows);
  const others = failed.filter((row) => !unsuited.includes(row));
  return [
    ...byModel(others, ({ error }) => [`Not ranked. ${error}`]),
    ...(unsuited.length > 0
      ? [
          `${listed(unsuited.map(({ model }) => model))} were not ranked, because they need columns that this data lacks.`,
        ]
      : []),
  ].join(" ");
}

/** A leaderboard to read: the verdict, one table with the deciding score first, and at most three notes. */
export function leaderboardSections(board: Leaderboard): (string | Table)[] {
  const { test, leaveOut, orderedBy } = board;
  const all = board.models as Row[];
  const rows = all.filter(({ error }) => error === undefined);
  const scores = [
    test && {
      words: `Log loss scores forecasts of ${formatCount(test.kicks, "kick")}: ${test.description}.`,
      columns: LOG_LOSS.filter(({ key }) => ["logLoss", "logLossVsBest"].includes(key)),
    },
    rows.some(({ looic }) => looic !== null) && {
      words: `LOOIC scores how well each ${leaveOut} is predicted when left out of the fit.`,
      columns: [LOOIC, difference("elpdVsBest", "vs best", 1, -2)[0]!],
    },
  ].filter((score) => !!score);
  if (orderedBy === "looic") scores.reverse();
  return [
    board.verdict,
    ...(scores.length > 0
      ? [
          tabulate(rows, [MODEL, ...scores.flatMap(({ columns }) => columns)]),
          `${scores.map(({ words }) => words).join(" ")} Lower is better. The ± is one standard error of the difference from the best model.`,
        ]
      : []),
    ...[
      marksNote(rows),
      failuresNote(all),
      byModel(rows, ({ notes = [] }) => notes.filter((note) => !isDetail(note))).join(" "),
    ].filter(Boolean),
  ];
}

/** What `leaderboardSections` leaves out: each ranking in full, and the other notes. */
export function leaderboardDetails(board: Leaderboard): (string | Table)[] {
  const rankings = [
    ["By log loss:", ranking(board, "logLossRank", LOG_LOSS)],
    ["By LOOIC:", ranking(board, "looRank", LOO)],
  ] as const;
  return [
    ...rankings.filter(([, { rows }]) => rows.length > 0).flat(),
    ...byModel(unsuitedOf(board.models as Row[]), ({ error }) => [`Not ranked. ${error}`]),
    ...byModel(board.models as Row[], (row) => [
      ...(row.outcomeUse?.declared === false
        ? [
            `The forecasts depend on the outcomes through ${listed(row.outcomeUse.uses)}, although the model does not declare this.`,
          ]
        : []),
      ...(row.notes?.filter(isDetail) ?? []),
    ]),
  ];
}

/** Each model's leave-one-out score for each taker or kick, under the names that R's loo gives them. */
export function pointwiseTable(
  { pointwise, leaveOut }: Leaderboard,
  { takers, kicks }: Dataset,
): Table {
  const rows = pointwise.flatMap(({ model, elpd, paretoK }) =>
    Array.from(elpd, (score, row) => ({ model, row, score, shape: paretoK?.[row] })),
  );
  const byKick = leaveOut === "kick";
  const takerOf = (row: number) => (byKick ? kicks!.taker[row]! : row);
  return tabulate(rows, [
    { key: "model" },
    { key: "row", value: ({ row }) => row + 1 },
    { key: "id", value: ({ row }) => takers.id[takerOf(row)] },
    { key: "taker", value: ({ row }) => takers.name[takerOf(row)] },
    byKick && { key: "goal", value: ({ row }) => Number(kicks!.outcome[row] === Outcome.goal) },
    { key: "elpd_loo", value: ({ score }) => score },
    { key: "pareto_k", value: ({ shape }) => shape },
  ]);
}
