import { fitEvidence } from "@spotkick/workflow";
import { memoize } from "./memoize.ts";
import { candidateFor, contextFor, type ModelChoice } from "./models.ts";
import { type Input, readFiles } from "./read.ts";

export interface FitRequest {
  input: Input;
  model: ModelChoice;
  keepers?: boolean;
}

/** Converts the model chosen in the app to the workflow's `ModelChoice`. */
export function choiceOf({ model: chosen, keepers }: Omit<FitRequest, "input">) {
  const { model, options } = candidateFor(chosen);
  return { model: model || undefined, keepers, optionsFor: () => options };
}

const fitOnce = memoize(async (request: Required<FitRequest>) => {
  const { evidence } = await readFiles(request.input);
  return fitEvidence(evidence, choiceOf(request), contextFor(request.model));
}, 3);

export const fitFiles = ({ input, model, keepers = false }: FitRequest) =>
  fitOnce({ input, model, keepers });
