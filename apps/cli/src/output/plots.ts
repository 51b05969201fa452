import { type Fit, type RankedPlayer, rankPlayers, SpotkickError } from "@spotkick/core";
import type { Effects, GroupedCheck, Leaderboard } from "@spotkick/eval";
import * as report from "@spotkick/report";
import { describeCircumstances, type Prediction, warningsOf } from "@spotkick/report/table";
import type { FitPlotKind, LeaderboardPlotKind } from "../program/plot-flags.ts";
import { drawFigure } from "./draw.ts";

interface FitView extends report.RankingLabels {
  /** The players that the command's filters left, and everyone. The default is all of the fit's. */
  players?: RankedPlayer[];
  field?: RankedPlayer[];
  top?: number;
}

function playersOf(fit: Fit, view: FitView): RankedPlayer[] {
  const players = view.players ?? rankPlayers(fit, view);
  if (players.length > 0) return players;
  throw new SpotkickError("usage", "Nobody is left to plot. Loosen the filters.");
}

const FIT_PLOTS: Record<FitPlotKind, (fit: Fit, view: FitView) => report.Figure> = {
  ranking: (fit, view) => report.rankingPlot(playersOf(fit, view), view),
  shrinkage: (fit, view) => report.shrinkagePlot(playersOf(fit, view), view),
  densities: (fit, view) =>
    report.rankingDensityPlot(fit, playersOf(fit, view).slice(0, view.top), view),
  convergence(fit, { keepers }) {
    if (!keepers) return report.convergencePlot(fit.record.data);
    throw new SpotkickError("usage", "The convergence plot is of takers. Leave out --keepers.");
  },
  contour: report.contourPlot,
  traces: report.tracePlot,
  predictive: report.predictivePlot,
  prior: report.priorPlot,
};

const drawFit = (fit: Fit, figure: report.Figure) =>
  drawFigure(report.withWarnings(figure, warningsOf(fit)));

/** With no kind, a sampler's fit gets its traces, and any other its predictive check. */
export function plotFit(fit: Fit, kind: FitPlotKind | undefined, view: FitView): string {
  const { model, parameters, data } = fit.record;
  const sampled = parameters.some((parameter) => "rhat" in parameter);
  const keepers = Boolean(view.keepers || data.takersAreKeepers);
  const plot = FIT_PLOTS[kind ?? (sampled ? "traces" : "predictive")];
  return drawFit(
    fit,
    plot(fit, { circumstances: describeCircumstances(fit, { keepers }), ...view, keepers, model }),
  );
}

export const plotPrediction = (fit: Fit, prediction: Prediction) =>
  drawFit(fit, report.predictionPlot(fit, prediction));

export const plotEffects = (fit: Fit, effects: Effects) =>
  drawFit(fit, report.effectsPlot(effects));

export const plotCheck = (fit: Fit, check: GroupedCheck) =>
  drawFit(fit, report.groupedCheckPlot(check));

export function plotLeaderboard(board: Leaderboard, kind?: LeaderboardPlotKind): string {
  const plot = kind === "calibration" ? report.calibrationPlot : report.leaderboardPlot;
  return drawFigure(plot(board));
}
