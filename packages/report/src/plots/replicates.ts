import { barY, dot, ruleX, ruleY } from "@observablehq/plot";
import type { Totals } from "@spotkick/core";
import { summarizeSample } from "@spotkick/core/math";
import { COLORS, type Figure } from "../figure/figure.ts";

const BINS = ["0", "0–20", "20–40", "40–60", "60–70", "70–80", "80–90", "90–100", "100"];
const EDGES = [0, 20, 40, 60, 70, 80, 90, 100];

/** Large data gets fewer replicates: its counts vary less, and each replicate costs more. */
export const replicatesFor = (chances: number) =>
  Math.min(500, Math.max(60, Math.floor(1e6 / chances)));

function binOf(scored: number, taken: number): number {
  if (scored === taken) return BINS.length - 1;
  return EDGES.findIndex((edge) => 100 * scored <= edge * taken);
}

export function histogram(scored: Float64Array, taken: Float64Array): number[] {
  const counts = BINS.map(() => 0);
  for (let row = 0; row < taken.length; row++) counts[binOf(scored[row]!, taken[row]!)]!++;
  return counts;
}

export const REPLICATE_LEGEND: Figure["legend"] = [
  { label: "Observed", color: COLORS.grey, shape: "band" },
  { label: "Mean of the replicates", color: COLORS.blue },
  { label: "90% of the replicates", color: COLORS.blue, shape: "line" },
];

/** The raw rates that were seen, beside the histograms of replicates. */
export function ratesPanel(
  takers: Totals,
  player: string,
  replicates: number[][],
): Figure["panels"][number] {
  const bins = histogram(takers.scored, takers.taken).map((seen, bin) => {
    const counts = replicates.map((replicated) => replicated[bin]!);
    return { bin: BINS[bin], seen, ...summarizeSample(counts, 0.9) };
  });
  return (width) => ({
    marginLeft: 64,
    marginBottom: width < 480 ? 64 : 42,
    x: { type: "band", domain: BINS, label: "Raw rate, %", tickRotate: width < 480 ? -45 : 0 },
    y: { label: `Number of ${player}s`, grid: true, nice: true, ticks: 6 },
    marks: [
      barY(bins, { x: "bin", y: "seen", fill: COLORS.grey, fillOpacity: 0.4 }),
      ruleY([0]),
      ruleX(bins, {
        x: "bin",
        y1: "lower",
        y2: "upper",
        stroke: COLORS.blue,
        strokeWidth: 2.5,
      }),
      dot(bins, { x: "bin", y: "mean", r: 3.5, fill: COLORS.blue }),
    ],
  });
}
