import { fitEvidence } from "@spotkick/workflow";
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
  const { runner, candidate } = runnerFor(model);
  const choice = {
    model: candidate.model || undefined,
    keepers,
    optionsFor: () => candidate.options,
  };
  return { ...(await fitEvidence({ data, training, saved }, choice, { runner })), training };
}, 3);

export const fitFiles = ({ input, model, keepers = false }: FitRequest) =>
  fitOnce({ input, model, keepers });
