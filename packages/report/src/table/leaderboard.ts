import type { Estimate, Leaderboard, LeaderboardRow, ScoredRow } from "@spotkick/eval";
import { type Column, formatCount, formatNumber, type Table, tabulate } from "./table.ts";

type Row = Partial<Omit<ScoredRow, "error">> & { model: string; error?: string };

function markOf(row: Row): string {
  return row.usesOutcome ? " †" : row.usesOutcome === null ? " ?" : "";
}

/** One column for people, and the estimate and its standard error apart for CSV. */
function difference(
  key: "elpdVsBest" | "elpdVsPooled" | "logLossVsBest" | "logLossVsPooled",
  label: string,
  digits: number,
): Column<Row>[] {
  const spell = ({ estimate, se }: Estimate) =>
    estimate === 0 && !se
      ? "0"
      : `${estimate > 0 ? "+" : ""}${formatNumber(estimate, digits)}${se === null ? "" : ` ± ${formatNumber(se, digits)}`}`;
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

const LOO: Column<Row>[] = [
  { key: "looRank", label: "#" },
  { key: "looic", label: "LOOIC", digits: 1 },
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

function footnotes(rows: readonly LeaderboardRow[]): string[] {
  const modelsByNote = new Map<string, string[]>();
  for (const row of rows) {
    const hidden =
      row.error === undefined && row.outcomeUse?.declared === false
        ? [`Caught using ${row.outcomeUse.uses.join(", ")} without declaring it.`]
        : [];
    for (const note of row.error === undefined
      ? [...hidden, ...row.notes]
      : [`Not ranked. ${row.error}`]) {
      modelsByNote.set(note, [...(modelsByNote.get(note) ?? []), row.model]);
    }
  }
  return [...modelsByNote].map(([note, models]) => `${models.join(", ")}: ${note}`);
}

/** A leaderboard for people: the two rankings with the deciding one first, notes, and the verdict. */
export function leaderboardSections(board: Leaderboard): (string | Table)[] {
  const { test, models } = board;
  const byLoo = ranking(board, "looRank", LOO);
  const loo =
    byLoo.rows.length > 0
      ? [
          "By LOOIC, leaving out one taker at a time. Lower is better; ± is one paired standard error.",
          byLoo,
        ]
      : [];
  const loss = test
    ? [
        `By log loss on ${formatCount(test.kicks, "kick")}: ${test.description}. Lower is better.`,
        ranking(board, "logLossRank", LOG_LOSS),
      ]
    : [];
  const marks = (models as Row[]).map(markOf);
  return [
    ...(board.orderedBy === "looic" ? [...loo, ...loss] : [...loss, ...loo]),
    ...(marks.includes(" †")
      ? [
          "† Uses covariates that depend on the outcomes, which flatters any test that can see them.",
        ]
      : []),
    ...(marks.includes(" ?") ? ["? Could not be probed for leaks, so it is set apart."] : []),
    ...footnotes(models),
    board.verdict,
  ];
}
