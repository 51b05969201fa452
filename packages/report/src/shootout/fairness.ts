import { dot, ruleX, ruleY } from "@observablehq/plot";
import type { RecordTest, RuleBias } from "@spotkick/shootout";
import { COLORS, type Figure } from "../figure/figure.ts";
import { fitText } from "../figure/text.ts";
import { labelledRows, rowIndex } from "../plots/rows.ts";

/**
 * Plots the first team's chance under each rule and, if given, the share that first teams really
 * won.
 */
export function fairnessPlot(
  rules: readonly RuleBias[],
  pressure: string,
  observed?: RecordTest,
): Figure {
  const rows = rules.map((row) => ({
    ...row,
    label: fitText(row.rule, 200),
    color: COLORS.blue as string,
  }));
  if (observed) {
    const label = `Observed: ${observed.won} of ${observed.played}`;
    rows.push({ ...rows[0]!, ...observed, winA: observed.share, label, color: COLORS.orange });
  }
  const hasIntervals = rows.some(({ lower, upper }) => upper > lower);
  return {
    title: "How fair is each rule?",
    subtitle: `Pressure model: ${pressure}`,
    panels: [
      {
        ...labelledRows(
          rows.map(({ label }) => label),
          28,
        ),
        x: { label: "The first team's chance of winning", grid: true, nice: true, inset: 8 },
        marks: [
          ruleX([0.5], { strokeDasharray: "4 3" }),
          ruleY(rows, { y: rowIndex, x1: "lower", x2: "upper", stroke: "color", strokeWidth: 2 }),
          dot(rows, { y: rowIndex, x: "winA", r: 4.5, fill: "color" }),
        ],
      },
    ],
    caption: `A fair rule is on the dashed line.${hasIntervals ? " Lines are 95% intervals." : ""}`,
  };
}
