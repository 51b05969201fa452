import { dot, ruleY } from "@observablehq/plot";
import type { Plan, Side } from "@spotkick/shootout";
import { COLORS, type Figure, type Panel } from "../figure/figure.ts";
import { fitText } from "../figure/text.ts";
import { labelledRows, rowIndex } from "../plots/rows.ts";
import { whoStarts } from "../sheet/advice.ts";
import { percent, range } from "../sheet/numbers.ts";

/** Both sides' takers in kicking order, on one scale. */
export function planPlot(plan: Plan, teams: Record<Side, string>): Figure {
  const ends = [...plan.takers.us, ...plan.takers.them].flatMap(({ lower, upper }) => [
    lower,
    upper,
  ]);
  const domain = [Math.max(0, Math.min(...ends) - 0.02), Math.min(1, Math.max(...ends) + 0.02)];
  const panel = (side: Side, color: string): Panel => {
    const takers = plan.takers[side].map((taker) => ({
      ...taker,
      color: taker.source === "newcomer" || taker.source === "typical" ? COLORS.grey : color,
    }));
    return {
      ...labelledRows(takers.map(({ place, player }) => fitText(`${place}. ${player}`, 150))),
      heading: teams[side],
      x: { label: "Chance of scoring", domain, grid: true, ticks: 4 },
      marks: [
        ruleY(takers, { y: rowIndex, x1: "lower", x2: "upper", stroke: "color", strokeWidth: 2 }),
        dot(takers, { y: rowIndex, x: "mean", r: 4, fill: "color" }),
      ],
    };
  };
  return {
    title: `Our chance of winning ${whoStarts(plan)}: ${percent(plan.win.mean)}`,
    subtitle: range(plan.win) ? `95% interval ${range(plan.win)}` : undefined,
    legend:
      plan.newcomers.length + plan.unnamed.us + plan.unnamed.them > 0
        ? [{ label: "No record", color: COLORS.grey }]
        : [],
    columns: 2,
    panels: [panel("us", COLORS.blue), panel("them", COLORS.orange)],
    caption: `Each taker against the other side's keeper, ${plan.seesShootouts ? "in a shootout" : "on penalties like those in the data"}, with a 95% interval.`,
  };
}
