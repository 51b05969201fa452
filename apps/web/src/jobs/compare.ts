import { compareModels } from "@spotkick/eval";
import { leaderboardPlot } from "@spotkick/report";
import {
  describeIncompleteFeeds,
  leaderboardSections,
  notesOn,
  parameterTable,
} from "@spotkick/report/table";
import { drawBlocks } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { keepingLatest } from "./latest.ts";
import { candidateFor, contextFor } from "./models.ts";
import { readFiles } from "./read.ts";

export async function fit(request: FitRequest) {
  const { fit } = await fitFiles(request);
  return { html: drawBlocks([parameterTable(fit.record.parameters)]), notes: notesOn(fit) };
}

export const compare = keepingLatest(
  async ({ input, model, rivals }: FitRequest & { rivals: string[] }) => {
    const { data } = (await readFiles(input)).evidence;
    const board = await compareModels(contextFor(model).runner, data, {
      models: [...rivals, candidateFor(model)],
    });
    return drawBlocks([
      describeIncompleteFeeds(data),
      ...leaderboardSections(board),
      leaderboardPlot(board),
    ]);
  },
);
