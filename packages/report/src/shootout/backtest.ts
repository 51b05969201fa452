import { dot, line, ruleX, ruleY } from "@observablehq/plot";
import type { WinnerScore } from "@spotkick/eval";
import { COLORS, type Figure } from "../figure/figure.ts";
import { formatCount, formatNumber } from "../table/table.ts";

/** How often the team that kicked first won, against how often the plan said that it would. */
export function winnersPlot({ n, logLoss, coin, calibration }: WinnerScore, basis: string): Figure {
  const reach = Math.max(...calibration.map(({ predicted }) => Math.abs(predicted - 0.5))) + 0.02;
  const ends = [0.5 - reach, 0.5 + reach];
  return {
    title: "Calibration of the plan's win chance",
    subtitle: `${formatCount(n, "shootout")} ${basis}. Log loss ${formatNumber(logLoss, 4)}, against ${formatNumber(coin, 4)} for a coin`,
    legend: [
      { label: "Share won, with a 95% interval", color: COLORS.blue },
      { label: "As forecast", color: COLORS.ink, shape: "dashed" },
      { label: "A coin", color: COLORS.grey, shape: "line" },
    ],
    panels: [
      {
        height: 340,
        x: { label: "Forecast for the team that kicked first", domain: ends, grid: true, ticks: 5 },
        y: { label: "Share won", nice: true, grid: true, ticks: 6 },
        marks: [
          ruleY([0.5], { stroke: COLORS.grey, strokeWidth: 1.5 }),
          line(ends, { x: (p) => p, y: (p) => p, strokeWidth: 1, strokeDasharray: "4 3" }),
          ruleX(calibration, { x: "predicted", y1: "lower", y2: "upper", stroke: COLORS.blue }),
          dot(calibration, { x: "predicted", y: "observed", r: 4, fill: COLORS.blue }),
        ],
      },
    ],
    caption:
      "Each dot is a bin of shootouts with similar forecasts, made from each side's first three takers and its keeper. Where the intervals cover both lines, the data cannot show that the forecasts beat tossing a coin.",
  };
}
