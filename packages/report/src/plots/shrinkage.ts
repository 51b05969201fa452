import { dot, line, ruleX, ruleY } from "@observablehq/plot";
import type { RankedPlayer } from "@spotkick/core";
import { COLORS, type Figure } from "../figure/figure.ts";
import { experienceColors } from "./experience.ts";
import { distinct } from "./thinning.ts";
import { averageEstimate, headcount, type RankingLabels, wordsFor } from "./wording.ts";

const MOST_BARS = 400;

/** Each player's estimate against their raw rate: how far the model pulls them to the middle. */
export function shrinkagePlot(
  players: readonly RankedPlayer[],
  labels: RankingLabels = {},
): Figure {
  const words = wordsFor(labels);
  const { colorOf, legend } = experienceColors(players.map(({ taken }) => taken));
  const low = players.reduce((least, { lower }) => Math.min(least, lower), 1);
  const high = players.reduce((most, { upper }) => Math.max(most, upper), 0);
  // Draw at most one dot per three pixels, so that the file stays small with any number of players.
  const points = distinct(
    players
      .map((player) => ({ ...player, raw: player.scored / player.taken }))
      .sort((a, b) => b.taken - a.taken),
    ({ raw, mean }) =>
      Math.round(200 * raw) * 1000 + Math.round((100 * (mean - low)) / (high - low)),
  ).reverse();
  const withBars = points.length <= MOST_BARS;
  return {
    title: "Shrinkage: estimates against raw rates",
    subtitle: headcount(players.length, players, labels),
    legend: [
      ...legend,
      ...(withBars ? [{ label: words.interval, color: COLORS.grey, shape: "band" } as const] : []),
    ],
    panels: [
      {
        height: 360,
        x: { label: "Raw rate", domain: [0, 1], inset: 6, grid: true, ticks: 5 },
        y: { label: `${words.chance}, estimated`, nice: true, grid: true, ticks: 6 },
        marks: [
          withBars
            ? ruleX(points, {
                x: "raw",
                y1: "lower",
                y2: "upper",
                stroke: COLORS.grey,
                strokeOpacity: 0.25,
              })
            : null,
          line([low, high], { x: (rate) => rate, y: (rate) => rate, strokeWidth: 1 }),
          ruleY([averageEstimate(labels.field ?? players)], { strokeDasharray: "4 3" }),
          dot(points, {
            x: "raw",
            y: "mean",
            r: withBars ? 3.2 : 2.2,
            fill: ({ taken }) => colorOf(taken),
            fillOpacity: 0.9,
          }),
        ],
      },
    ],
    caption: `On the solid line an estimate equals the raw rate on all their kicks. The dashed line is the average ${words.player}'s estimate. Players who coincide share a dot.`,
  };
}
