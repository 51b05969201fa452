import { fitEvidence } from "@spotkick/workflow";
import { keepingLatest } from "./latest.ts";
import { candidateFor, contextFor, type ModelChoice } from "./models.ts";
import { type Input, readFiles } from "./read.ts";

export interface FitRequest {
  input: Input;
  model: ModelChoice;
  keepers?: boolean;
}

/** The app's choice of a model, as the workflow takes it. */
export function choiceOf({ model: chosen, keepers }: Omit<FitRequest, "input">) {
  const { model, options } = candidateFor(chosen);
  return { model: model || undefined, keepers, optionsFor: () => options };
}

const fitOnce = keepingLatest(async (request: Required<FitRequest>) => {
  const { evidence } = await readFiles(request.input);
  return fitEvidence(evidence, choiceOf(request), contextFor(request.model));
}, 3);

export const fitFiles = ({ input, model, keepers = false }: FitRequest) =>
  fitOnce({ input, model, keepers });
