import { checkByGroup, compareModels, effectsOf } from "@spotkick/eval";
import {
  type Blocks,
  curvePlot,
  effectsPlot,
  groupedCheckPlot,
  leaderboardPlot,
} from "@spotkick/report";
import * as table from "@spotkick/report/table";
import { predictKick } from "@spotkick/workflow/predict";
import { drawBlocks } from "./draw.ts";
import { type FitRequest, fitFiles } from "./fit.ts";
import { memoize } from "./memoize.ts";
import { candidateFor, contextFor } from "./models.ts";
import { readFiles } from "./read.ts";

/** A view of a fit: how the chance changes with a column, an effect for each group, or a predictive check by a column. */
export interface FitView {
  kind: "along" | "effects" | "check";
  name: string;
}

interface CompareRequest extends FitRequest {
  rivals: string[];
  leaveOut: "taker" | "kick";
  knownBefore: string[];
}

const MOST_ROWS = 100;

export async function fit(request: FitRequest) {
  const { fit } = await fitFiles(request);
  return {
    html: drawBlocks([table.parameterTable(fit.record.parameters)]),
    notes: table.notesOn(fit),
    effects: fit.effects()?.map(({ name }) => name) ?? [],
  };
}

export async function inspect({ kind, name, ...request }: FitRequest & FitView) {
  const fitted = await fitFiles(request);
  const numbers = (blocks: Blocks) => ({ folded: "The numbers", blocks });
  if (kind === "along") {
    const { prediction } = predictKick(fitted, { over: name }, contextFor(request.model));
    const curve = { label: "A typical taker", over: prediction.forecasts[0]!.over! };
    const plot = curvePlot(name, [curve], { subtitle: table.describePrediction(prediction) });
    return drawBlocks([plot, numbers(table.predictionSections(prediction))]);
  }
  if (kind === "effects") {
    const effects = effectsOf(fitted.fit, name);
    const isShort = effects.effects.length <= MOST_ROWS;
    return drawBlocks([effectsPlot(effects), isShort && numbers([table.effectsTable(effects)])]);
  }
  const check = checkByGroup(fitted.fit, name);
  return drawBlocks([
    table.describeCheck(check),
    groupedCheckPlot(check),
    numbers([table.groupedCheckTable(check)]),
  ]);
}

const compareOnce = memoize(async ({ input, model, rivals, ...settings }: CompareRequest) => {
  const { data } = (await readFiles(input)).evidence;
  const models = [...rivals, candidateFor(model)];
  return {
    data,
    board: await compareModels(contextFor(model).runner, data, { ...settings, models }),
  };
});

export async function compare(request: CompareRequest) {
  const { data, board } = await compareOnce(request);
  const details = [table.describeIncompleteFeeds(data), ...table.leaderboardDetails(board)];
  return {
    suspects: board.suspectColumns,
    html: drawBlocks([
      ...table.leaderboardSections(board),
      leaderboardPlot(board),
      { folded: "How this was worked out", blocks: details },
    ]),
  };
}

export async function saveScores(request: CompareRequest) {
  const { data, board } = await compareOnce(request);
  return table.toCsv(table.pointwiseTable(board, data));
}
