import { compareModels } from "@spotkick/eval";
import { leaderboardPlot } from "@spotkick/report";
import {
  describeIncompleteFeeds,
  leaderboardSections,
  parameterTable,
} from "@spotkick/report/table";
import { drawBlocks, drawBothWidths } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { runnerFor } from "./models.ts";
import { readFiles } from "./read.ts";

export async function fit(request: FitRequest) {
  const { fit, warnings } = await fitFiles(request);
  return { html: drawBlocks([parameterTable(fit.record.parameters)]), warnings };
}

export async function compare({ input, model, rivals }: FitRequest & { rivals: string[] }) {
  const { data } = await readFiles(input);
  const { runner, candidate } = runnerFor(model);
  const board = await compareModels(runner, data, { models: [...rivals, candidate] });
  return {
    html: drawBlocks([describeIncompleteFeeds(data), ...leaderboardSections(board)]),
    plot: drawBothWidths(leaderboardPlot(board)),
  };
}
