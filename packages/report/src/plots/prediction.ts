import type { Fit } from "@spotkick/core";
import type { Figure } from "../figure/figure.ts";
import { describePrediction, forecastNames, type Prediction } from "../table/prediction.ts";
import { densityPlot } from "./densities.ts";
import { curvePlot } from "./intervals.ts";

/** Each player's posterior density, or their curve if the prediction is along a column. */
export function predictionPlot(fit: Fit, prediction: Prediction): Figure {
  const { forecasts, matchups, overColumn, role, level } = prediction;
  const keepers = role === "keeper";
  const curves = forecastNames(prediction).map((name, at) => {
    const { scored, taken, over = [] } = forecasts[at]!;
    const label = taken === undefined ? name : `${name} (${scored}/${taken})`;
    return { label, over, matchup: matchups[at]! };
  });
  const subtitle = describePrediction(prediction);
  return overColumn
    ? curvePlot(overColumn, curves, { keepers, level, subtitle })
    : { ...densityPlot(fit, curves, { keepers }), subtitle };
}
