import { type Fit, type RankedPlayer, rankPlayers, SpotkickError } from "@spotkick/core";
import * as report from "@spotkick/report";
import { describeCircumstances, warningsOf } from "@spotkick/report/table";
import type { FitPlotKind } from "../program/plot-flags.ts";

interface FitView extends report.RankingLabels {
  /** The players who passed the command's filters. The default is every player in the fit. */
  players?: RankedPlayer[];
  top?: number;
}

function playersOf(fit: Fit, view: FitView): RankedPlayer[] {
  const players = view.players ?? rankPlayers(fit, view);
  if (players.length > 0) return players;
  throw new SpotkickError(
    "usage",
    "No player passes your filters, so there is nothing to plot. Remove or relax a filter such as --min-taken or --team.",
  );
}

const FIT_PLOTS: Record<FitPlotKind, (fit: Fit, view: FitView) => report.Figure> = {
  ranking: (fit, view) => report.rankingPlot(playersOf(fit, view), view),
  shrinkage: (fit, view) => report.shrinkagePlot(playersOf(fit, view), view),
  densities: (fit, view) =>
    report.rankingDensityPlot(fit, playersOf(fit, view).slice(0, view.top), view),
  convergence(fit, { keepers }) {
    if (!keepers) return report.convergencePlot(fit.record.data);
    throw new SpotkickError(
      "usage",
      "The convergence plot shows only takers. Leave out --keepers, or choose another --plot-kind.",
    );
  },
  contour: report.contourPlot,
  traces: report.tracePlot,
  predictive: report.predictivePlot,
  prior: report.priorPlot,
};

/** A plot of a fit, with the fit's warnings. The default is the trace plot for a sampled fit, and otherwise the predictive check. */
export function plotFit(fit: Fit, kind: FitPlotKind | undefined, view: FitView): report.Figure {
  const { model, parameters, data } = fit.record;
  const sampled = parameters.some((parameter) => "rhat" in parameter);
  const keepers = Boolean(view.keepers || data.takersAreKeepers);
  const plot = FIT_PLOTS[kind ?? (sampled ? "traces" : "predictive")];
  const circumstances = describeCircumstances(fit, { keepers });
  const figure = plot(fit, { circumstances, ...view, keepers, model });
  return report.withWarnings(figure, warningsOf(fit));
}
