import { dot, ruleX, ruleY, text } from "@observablehq/plot";
import { SpotkickError } from "@spotkick/core";
import type { Criterion, Leaderboard, ScoredRow } from "@spotkick/eval";
import { COLORS, type Figure, type Panel } from "../figure/figure.ts";
import { fitText } from "../figure/text.ts";
import { formatNumber } from "../table/table.ts";
import { labelledRows } from "./rows.ts";

export function scoredRows({ models }: Leaderboard): ScoredRow[] {
  return models.filter((row) => row.error === undefined);
}

export function modelLabel({ model, usesOutcome }: ScoredRow): string {
  return `${fitText(model, 130)}${usesOutcome ? " †" : usesOutcome === null ? " ?" : ""}`;
}

export const modelColor = ({ usesOutcome }: ScoredRow) =>
  usesOutcome === false ? COLORS.blue : COLORS.orange;

/** Each model's difference from the best model, with a range of two standard errors. Lower is better. */
function gapsOf(rows: readonly ScoredRow[], criterion: Criterion) {
  const factor = criterion === "looic" ? -2 : 1;
  return rows.flatMap((row, index) => {
    const difference = criterion === "looic" ? row.elpdVsBest : row.logLossVsBest;
    if (!difference) return [];
    const gap = factor * difference.estimate;
    const reach = 2 * Math.abs(factor) * (difference.se ?? 0);
    return { index, color: modelColor(row), gap, lower: gap - reach, upper: gap + reach };
  });
}

function panelOf(rows: readonly ScoredRow[], criterion: Criterion, heading: string): Panel {
  const gaps = gapsOf(rows, criterion).sort((a, b) => a.gap - b.gap);
  // One hopeless model, as `raw` is, would squeeze all the others into a point.
  const [runnerUp, worst] = gaps.slice(-2);
  const far = gaps.length > 2 && worst!.gap > 6 * Math.max(runnerUp!.upper, -gaps[0]!.lower, 1e-9);
  const near = far ? gaps.slice(0, -1) : gaps;
  return {
    ...labelledRows(rows.map(modelLabel), 24),
    heading,
    x: { label: "Difference (lower is better)", grid: true, nice: true, inset: 6, ticks: 3 },
    marks: [
      ruleX([0], { strokeOpacity: 0.6 }),
      ruleY(near, { y: "index", x1: "lower", x2: "upper", stroke: "color", strokeWidth: 2 }),
      dot(near, { y: "index", x: "gap", r: 4.5, fill: "color" }),
      text(gaps.slice(near.length), {
        y: "index",
        text: ({ gap }) => `+${formatNumber(gap, criterion === "looic" ? 0 : 3)} →`,
        frameAnchor: "right",
      }),
    ],
  };
}

/** Both rankings side by side, the deciding one first, as paired differences. */
export function leaderboardPlot(board: Leaderboard): Figure {
  const rows = scoredRows(board);
  const headings: Record<Criterion, string> = {
    looic: "LOOIC",
    "log-loss": board.test?.forward ? "Log loss, forward test" : "Log loss, held-out kicks",
  };
  const panels = [...new Set([board.orderedBy, "looic", "log-loss"] as const)]
    .filter((criterion) => gapsOf(rows, criterion).length > 0)
    .map((criterion) => panelOf(rows, criterion, headings[criterion]));
  if (panels.length === 0) {
    throw new SpotkickError(
      "data",
      "No model could be scored, so there is no leaderboard to plot. Run the comparison without a plot to see why each model failed.",
    );
  }
  const marks = [
    rows.some(({ usesOutcome }) => usesOutcome) && "† Uses the outcomes that it predicts",
    rows.some(({ usesOutcome }) => usesOutcome === null) && "? Could not be checked",
  ].flatMap((label) => (label ? { label, color: COLORS.orange } : []));
  const onMarks = " A model marked † or ? can count as the best only in a test on later seasons.";
  return {
    title: "Leaderboard",
    subtitle: board.verdict,
    legend:
      marks.length > 0
        ? [{ label: "No use of the outcomes was found", color: COLORS.blue }, ...marks]
        : [],
    columns: 2,
    panels,
    caption: `Each dot is a model's difference from the best model, and its line spans ± 2 standard errors.${marks.length > 0 ? onMarks : ""}`,
  };
}
