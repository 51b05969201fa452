import { dot, ruleX, ruleY, text } from "@observablehq/plot";
import type { RankedPlayer } from "@spotkick/core";
import { COLORS, type Figure } from "../figure/figure.ts";
import { fitText, marginFor } from "../figure/text.ts";
import { formatNumber } from "../table/table.ts";
import { labelledRows, rowIndex } from "./rows.ts";
import { averageEstimate, headcount, type RankingLabels, wordsFor } from "./wording.ts";

const MOST_ROWS = 60;

/** Plots the best players' estimates and intervals, with their raw rates for comparison. */
export function rankingPlot(
  players: readonly RankedPlayer[],
  { top = 20, ...labels }: RankingLabels & { top?: number } = {},
): Figure {
  const words = wordsFor(labels);
  const shown = players.slice(0, Math.min(top, MOST_ROWS));
  const records = shown.map(({ scored, taken }) => `${scored}/${taken}`);
  const average = averageEstimate(labels.field ?? players);
  return {
    title: `Penalty ${words.player}s, best first`,
    subtitle: headcount(shown.length, players, labels),
    legend: [
      { label: "Estimate", color: COLORS.blue },
      { label: words.interval, color: COLORS.blue, shape: "band" },
      { label: "Raw rate, on all their kicks", color: COLORS.orange, shape: "ring" },
      {
        label: `Average ${words.player} (${formatNumber(average, 3)})`,
        color: COLORS.grey,
        shape: "dashed",
      },
    ],
    panels: [
      (width) => ({
        ...labelledRows(shown.map(({ player }) => fitText(player, Math.min(190, width * 0.39)))),
        marginRight: marginFor(records) + 4,
        x: { label: words.chance, grid: true, inset: 6, ticks: width / 110 },
        marks: [
          ruleX([average], { stroke: COLORS.grey, strokeWidth: 1.5, strokeDasharray: "4 3" }),
          ruleY(shown, {
            y: rowIndex,
            x1: "lower",
            x2: "upper",
            stroke: COLORS.blue,
            strokeWidth: 7,
            strokeOpacity: 0.35,
          }),
          dot(shown, {
            y: rowIndex,
            x: ({ scored, taken }) => scored / taken,
            r: 3.5,
            stroke: COLORS.orange,
          }),
          dot(shown, { y: rowIndex, x: "mean", r: 4.5, fill: COLORS.blue }),
          text(records, { y: rowIndex, frameAnchor: "right", textAnchor: "start", dx: 10 }),
        ],
      }),
    ],
    caption: "Where intervals overlap widely, the data says little about the order.",
  };
}
