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
  const { data, training, saved } = await readFiles(input);
  const chosen = model || saved?.record.model || defaultModel(data, { keepers });
  const { runner, candidate } = runnerFor(chosen);
  // As in a terminal, a saved fit keeps its model and options, and is fitted afresh only to other data.
  const same = saved?.record.model === chosen ? saved : undefined;
  const options = same?.record.options ?? candidate.options;
  const fitTo = async (part: Dataset) =>
    same?.record.data === part ? same : runner.fit(candidate.model, part, { options });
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
