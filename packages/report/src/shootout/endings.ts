import { cell, rectY, ruleY, text } from "@observablehq/plot";
import type { Solution } from "@spotkick/shootout";
import { COLORS, type Figure, type Panel } from "../figure/figure.ts";
import { formatNumber, formatPercent } from "../table/table.ts";

/** The likeliest endings are drawn, up to this many of each kind. */
const MAX_SCORES = 20;
const MAX_LENGTHS = 20;

const likeliest = <T extends { probability: number }>(rows: readonly T[], count: number) =>
  rows.toSorted((a, b) => b.probability - a.probability).slice(0, count);

function scorePanel({ scores }: Solution): Panel {
  const shown = likeliest(scores, MAX_SCORES);
  const top = shown[0]?.probability ?? 1;
  return {
    heading: "Final score, in percent",
    x: { type: "band", label: "A's goals", tickSize: 0, padding: 0.04 },
    y: { type: "band", label: "B's goals", tickSize: 0, padding: 0.04, reverse: true },
    opacity: { type: "identity" },
    marks: [
      cell(shown, {
        x: "a",
        y: "b",
        fill: ({ a, b }) => (a > b ? COLORS.blue : COLORS.orange),
        fillOpacity: ({ probability }) => 0.08 + (0.62 * probability) / top,
      }),
      text(shown, {
        x: "a",
        y: "b",
        text: ({ probability }) => formatNumber(100 * probability, 1),
      }),
    ],
  };
}

function lengthPanel({ lengths }: Solution): Panel {
  const bar = {
    x1: (row: { kicks: number }) => row.kicks - 0.4,
    x2: (row: { kicks: number }) => row.kicks + 0.4,
  };
  return {
    heading: "Length",
    x: {
      label: "Kicks in all",
      tickFormat: (kicks: number) => (Number.isInteger(kicks) ? `${kicks}` : ""),
    },
    y: {
      label: "Probability",
      grid: true,
      tickFormat: (share: number) => `${formatNumber(100 * share)}%`,
    },
    marks: [
      rectY(likeliest(lengths, MAX_LENGTHS), { ...bar, y: "probability", fill: COLORS.grey }),
      ruleY([0]),
    ],
  };
}

/** How a shootout may end: its final score and its length. */
export function endingsPlot(solution: Solution, subtitle?: string): Figure {
  return {
    title: `A wins with probability ${formatPercent(solution.winA, 1)}`,
    subtitle,
    legend: [
      { label: "A has more goals", color: COLORS.blue, shape: "band" },
      { label: "B has as many or more", color: COLORS.orange, shape: "band" },
    ],
    columns: 2,
    panels: [scorePanel(solution), lengthPanel(solution)],
    caption: "Exact probabilities. Only the likeliest endings are drawn.",
  };
}
