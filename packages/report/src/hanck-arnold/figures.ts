import { dot, line, rectY, ruleY } from "@observablehq/plot";
import type { Totals } from "@spotkick/core";
import { betaCdf } from "@spotkick/core/math";
import { COLORS, type Figure, type LegendItem } from "../figure/figure.ts";
import { formatShapes } from "../plots/contour.ts";
import { densitiesOf, densityAxes } from "../plots/densities.ts";
import { experienceColors } from "../plots/experience.ts";
import type { Shapes } from "../plots/hyperposterior.ts";
import { distinct, evenlySpaced } from "../plots/thinning.ts";
import { MOMENT_MATCHING } from "./printed.ts";
import type { Fitted } from "./study.ts";

const RATE_BINS = 20;

function histogram(values: Float64Array, from: number, step: number, bins: number, unit: number) {
  const counts = new Float64Array(bins);
  for (const value of values)
    counts[Math.min(Math.floor((value - from) / step + 1e-9), bins - 1)]!++;
  return rectY(counts, {
    x1: (_, bin) => from + bin * step,
    x2: (_, bin) => from + (bin + 1) * step,
    y: (count) => count * unit,
    fill: COLORS.grey,
    fillOpacity: 0.5,
  });
}

/** A beta density as its average over short steps, which stays finite at 0 and 1. */
function betaCurve([alpha, beta]: Shapes): number[][] {
  const steps = 60;
  return Array.from({ length: steps }, (_, step) => [
    (step + 0.5) / steps,
    steps * (betaCdf((step + 1) / steps, alpha, beta) - betaCdf(step / steps, alpha, beta)),
  ]);
}

/** Fig. 1: histograms of kicks taken and of raw rates, with the moment-matching priors. */
export function recordsPlot({ taken, scored }: Totals, ours?: Shapes): Figure {
  const most = taken.reduce((a, b) => Math.max(a, b));
  const step = Math.ceil(most / 70);
  const rates = scored.map((goals, row) => goals / taken[row]!);
  const priors = [
    { name: "Printed", shapes: MOMENT_MATCHING.prior as Shapes, color: COLORS.orange },
    ...(ours?.every(Number.isFinite) ? [{ name: "Our", shapes: ours, color: COLORS.blue }] : []),
  ];
  return {
    title: "Kicks taken, and raw rates",
    legend: priors.map(
      ({ name, shapes, color }): LegendItem => ({
        label: `${name} moment-matching prior, Beta${formatShapes(shapes)}`,
        color,
        shape: "line",
      }),
    ),
    columns: 2,
    panels: [
      {
        height: 260,
        x: { label: "Kicks taken", ticks: 5 },
        y: { label: "Takers", grid: true, ticks: 5 },
        marks: [histogram(taken, 0.5, step, Math.ceil(most / step), 1), ruleY([0])],
      },
      {
        height: 260,
        x: { label: "Raw rate", ticks: 5 },
        y: { label: "Density", grid: true, ticks: 5 },
        marks: [
          histogram(rates, 0, 1 / RATE_BINS, RATE_BINS, RATE_BINS / rates.length),
          priors.map(({ shapes, color }) =>
            line(betaCurve(shapes), { stroke: color, strokeWidth: 2 }),
          ),
          ruleY([0]),
        ],
      },
    ],
  };
}

/** The right halves of Fig. 2, 5 and 6: the posteriors of records from the best to the worst. */
export function posteriorsPlot({ fit, players }: Fitted): Figure {
  const records = distinct(players, ({ rank }) => rank);
  const shown = evenlySpaced(records, 30);
  const { colorOf, legend } = experienceColors(
    shown.map(({ taken }) => taken),
    "line",
  );
  const curves = densitiesOf(
    fit,
    shown.map(({ id }) => ({ taker: id })),
    8000,
  );
  return {
    title: "The takers' posteriors",
    subtitle: `${shown.length} of ${records.length} distinct estimates under ${fit.model.id}`,
    legend,
    panels: [
      {
        ...densityAxes("Chance of scoring"),
        height: 360,
        marks: [
          curves.map((curve, row) =>
            line(curve, { stroke: colorOf(shown[row]!.taken), strokeWidth: 1 }),
          ),
          ruleY([0]),
        ],
      },
    ],
  };
}

interface Pair {
  x: number;
  y: number;
  taken: number;
}

/** Two estimates of each taker against each other. They agree on the diagonal. */
export function agreementPlot(
  title: string,
  pairs: readonly Pair[],
  xLabel: string,
  yLabel: string,
): Figure {
  const { colorOf, legend } = experienceColors(pairs.map(({ taken }) => taken));
  const points = distinct(pairs, ({ x, y }) => `${Math.round(400 * x)} ${Math.round(400 * y)}`);
  const xs = points.map(({ x }) => x);
  return {
    title,
    legend,
    panels: [
      {
        height: 340,
        x: { label: xLabel, grid: true, nice: true, ticks: 6 },
        y: { label: yLabel, grid: true, nice: true, ticks: 6 },
        marks: [
          line([Math.min(...xs), Math.max(...xs)], { x: (p) => p, y: (p) => p, strokeWidth: 1 }),
          dot(points, { x: "x", y: "y", r: 3, fill: ({ taken }) => colorOf(taken) }),
        ],
      },
    ],
    caption: "On the line the two estimates are equal.",
  };
}
