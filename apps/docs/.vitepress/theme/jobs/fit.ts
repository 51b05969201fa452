import { type Dataset, defaultModel, fitKeepers } from "@spotkick/core";
import { warningsOf } from "@spotkick/report/table";
import { keepingLatest } from "./latest.ts";
import { type ModelChoice, runnerFor } from "./models.ts";
import { type Input, readFiles } from "./read.ts";

export interface FitRequest {
  input: Input;
  model: ModelChoice;
  keepers?: boolean;
}

const fitOnce = keepingLatest(async ({ input, model, keepers }: Required<FitRequest>) => {
  const { data, training } = await readFiles(input);
  const { runner, candidate } = runnerFor(model || defaultModel(data, { keepers }));
  const fitTo = (part: Dataset) =>
    runner.fit(candidate.model, part, { options: candidate.options });
  const fit = await (keepers
    ? fitKeepers(runner.model(candidate.model).model, data, fitTo)
    : fitTo(data));
  return {
    fit: training ? fit.withTraining(training) : fit,
    data,
    training,
    warnings: warningsOf(fit),
  };
}, 3);

export const fitFiles = ({ input, model, keepers = false }: FitRequest) =>
  fitOnce({ input, model, keepers });
