import { rectY, ruleY } from "@observablehq/plot";
import { logChoose } from "@spotkick/core/math";
import type { RecordTest } from "@spotkick/shootout";
import { COLORS, type Figure } from "../figure/figure.ts";
import { formatNumber } from "../table/table.ts";

/** Plots a team's number of wins against the distribution that tossing a coin would give. */
export function recordPlot({ won, played, p }: RecordTest, team: string): Figure {
  const bars = Array.from({ length: played + 1 }, (_, wins) => ({
    from: wins - 0.45,
    to: wins + 0.45,
    probability: Math.exp(logChoose(played, wins) - played * Math.LN2),
    color: wins <= won ? COLORS.orange : COLORS.grey,
  })).filter(({ probability }, wins) => probability > 1e-6 || wins === won);
  return {
    title: `${team}: won ${won} of ${played}`,
    subtitle: "How many of these shootouts a team wins if each is the toss of a coin",
    legend: [{ label: `This many wins or fewer: p = ${formatNumber(p)}`, color: COLORS.orange }],
    panels: [
      {
        x: {
          label: "Shootouts won",
          tickFormat: (wins: number) => (Number.isInteger(wins) ? `${wins}` : ""),
        },
        y: { label: "Probability", grid: true },
        marks: [rectY(bars, { x1: "from", x2: "to", y: "probability", fill: "color" }), ruleY([0])],
      },
    ],
  };
}
