import { PLOT } from "./flags.ts";
import type { Flag } from "./spec.ts";

export const FIT_PLOT_KINDS = [
  "ranking",
  "shrinkage",
  "densities",
  "convergence",
  "contour",
  "traces",
  "predictive",
  "prior",
] as const;
export type FitPlotKind = (typeof FIT_PLOT_KINDS)[number];

export const LEADERBOARD_PLOT_KINDS = ["leaderboard", "calibration"] as const;

/** The flags `--plot` and `--plot-kind`, for a command that has several plots. */
export function plotFlags<Kind extends string>(
  choices: readonly Kind[],
  byDefault: string = choices[0]!,
) {
  return [
    PLOT,
    {
      syntax: "--plot-kind <kind>",
      description: `which plot: ${choices.join(", ")} (default: ${byDefault})`,
      value: { type: "string", choices },
    },
  ] as const satisfies Flag[];
}
