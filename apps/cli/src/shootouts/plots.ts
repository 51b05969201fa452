import {
  endingsPlot,
  type Figure,
  fairnessPlot,
  planPlot,
  recordPlot,
  winnersPlot,
} from "@spotkick/report";
import { drawFigure } from "../output/draw.ts";

const drawn =
  <Args extends unknown[]>(plot: (...args: Args) => Figure) =>
  (...args: Args) =>
    drawFigure(plot(...args));

export const plotEndings = drawn(endingsPlot);
export const plotFairness = drawn(fairnessPlot);
export const plotRecord = drawn(recordPlot);
export const plotPlan = drawn(planPlot);
export const plotWinners = drawn(winnersPlot);
