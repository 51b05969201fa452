import { extent } from "d3-array";
import type { LegendItem } from "../figure/figure.ts";

const SHADES = ["#e9a23b", "#dd6b4d", "#b8538f", "#7560cf", "#2f8fd6"];

/** Colours for numbers of kicks, in bands that grow by a constant factor, and their legend. */
export function experienceColors(counts: readonly number[], shape?: LegendItem["shape"]) {
  const [least, most] = extent(counts) as [number, number];
  const rounded = (value: number) => Math.ceil(Number(value.toPrecision(value < 100 ? 2 : 1)));
  const steps = SHADES.map((_, band) =>
    band === 0 ? least : rounded(least * (most / least) ** (band / SHADES.length)),
  );
  const starts = [...new Set(steps)].filter((start) => start >= least && start <= most);
  const shade = (band: number) =>
    SHADES[Math.round((band * (SHADES.length - 1)) / Math.max(1, starts.length - 1))]!;
  return {
    colorOf: (kicks: number) => shade(starts.findLastIndex((start) => start <= kicks)),
    legend: starts.map((start, band): LegendItem => {
      const end = (starts[band + 1] ?? most + 1) - 1;
      const label = end === start ? `${start}` : `${start}–${end}`;
      return { label: `${label} kick${end === 1 ? "" : "s"}`, color: shade(band), shape };
    }),
  };
}
