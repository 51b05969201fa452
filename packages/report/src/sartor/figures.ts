import { dot, line } from "@observablehq/plot";
import { closedFormSlope, type SartorStudy } from "@spotkick/shootout";
import { COLORS, type Figure } from "../figure/figure.ts";
import { formatNumber } from "../table/table.ts";

export function slopeFigure({ slope }: SartorStudy): Figure {
  const rates = Array.from({ length: 91 }, (_, step) => 0.05 + step / 100);
  return {
    title: "Figure 1. How much a better scoring rate helps",
    subtitle: "The slope of A's win probability in its own rate, between two equal teams",
    legend: [
      { label: "Ours", color: COLORS.blue, shape: "line" },
      { label: `Printed: ${slope.printed} at ${slope.rate}`, color: COLORS.ink, shape: "ring" },
    ],
    panels: [
      {
        x: { label: "Both teams' rate", domain: [0, 1] },
        y: { label: "Slope", grid: true, zero: true, nice: true },
        marks: [
          line(rates, {
            x: (p) => p,
            y: (p) => closedFormSlope(p, p),
            stroke: COLORS.blue,
            strokeWidth: 2,
          }),
          dot([slope], { x: "rate", y: "printed", r: 4.5 }),
        ],
      },
    ],
  };
}

export function boostFigure(title: string, table: SartorStudy["table4"]): Figure {
  const { rows, slopeA, slopeB, printedSlopeA, printedSlopeB } = table;
  return {
    title,
    legend: [
      { label: "A improves", color: COLORS.blue, shape: "line" },
      { label: "B improves", color: COLORS.orange, shape: "line" },
      { label: "Printed", color: COLORS.ink, shape: "ring" },
    ],
    panels: [
      {
        x: { label: "Added to every kick's chance", ticks: 5, inset: 6 },
        y: { label: "A's win probability", grid: true, domain: [0.3, 0.8] },
        marks: [
          line(rows, { x: "boost", y: "toA", stroke: COLORS.blue, strokeWidth: 2 }),
          line(rows, { x: "boost", y: "toB", stroke: COLORS.orange, strokeWidth: 2 }),
          dot(rows, { x: "boost", y: "printedToA", r: 3.5 }),
          dot(rows, { x: "boost", y: "printedToB", r: 3.5 }),
        ],
      },
    ],
    caption: `Least-squares slopes: ${formatNumber(slopeA, 2)} for A (printed ${formatNumber(printedSlopeA, 2)}) and ${formatNumber(slopeB, 2)} for B (printed ${formatNumber(printedSlopeB, 2)}).`,
  };
}
