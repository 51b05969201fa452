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
export type LeaderboardPlotKind = (typeof LEADERBOARD_PLOT_KINDS)[number];

/** `--plot`, and the choice among a command's plots. */
export function plotFlags(choices: readonly string[], byDefault = choices[0]): Flag[] {
  return [
    PLOT,
    {
      syntax: "--plot-kind <kind>",
      description: `${choices.join(", ")} (default: ${byDefault})`,
      value: { type: "string", choices },
    },
  ];
}
