// Checks on what a model returns. The runner adds the plugin's name to any error that they throw.
import type { FitResult } from "../contract/model.ts";
import { counted } from "../wording.ts";

/**
 * Calls one of a model's methods. Any error is rethrown with the names of the plugin and the
 * method.
 */
export type CallModel = <T>(method: string, call: () => T) => T;

export function checkFitResult(result: FitResult): Required<FitResult> {
  if (result?.state === undefined)
    throw new Error("fit must return an object with a state, such as { state: { rate: 0.75 } }.");
  const { state, parameters = [], diagnostics = {}, warnings = [] } = result;
  if (!Array.isArray(parameters) || parameters.some((entry) => typeof entry?.name !== "string"))
    throw new Error(
      "the parameters that fit returns must be a list such as [{ name, estimate, sd }].",
    );
  if (!Array.isArray(warnings) || warnings.some((warning) => typeof warning !== "string"))
    throw new Error("the warnings that fit returns must be a list of strings.");
  const broken = parameters.find(
    ({ estimate }) => typeof estimate !== "number" || Number.isNaN(estimate),
  );
  if (broken)
    throw new Error(
      `it returned ${broken.estimate} for parameter ${broken.name}, whose estimate must be a number.`,
    );
  return { state, parameters, diagnostics, warnings };
}

export function checkChances<T extends ArrayLike<number>>(chances: T, expected: number): T {
  if (chances instanceof Promise) throw new Error("it returned a promise. Only fit may be async.");
  if (chances?.length !== expected) {
    throw new Error(
      `it must return one chance per matchup. It was given ${counted(expected, "matchup")} and returned ${chances?.length ?? "no list"}.`,
    );
  }
  for (let i = 0; i < expected; i++) {
    const chance = chances[i];
    if (typeof chance !== "number" || !(chance >= 0 && chance <= 1)) {
      throw new Error(`it returned ${chance}, which is not a probability from 0 to 1.`);
    }
  }
  return chances;
}

/**
 * Throws if a score is above `most`. That limit is 0, unless the scores include log C(taken,
 * scored).
 */
export function checkLogScores(scores: ArrayLike<number>, most = 0): void {
  for (let i = 0; i < scores.length; i++) {
    if (!(scores[i]! <= most + 1e-9))
      throw new Error(
        `it returned ${scores[i]}, which is not a log probability (a number that is at most 0).`,
      );
  }
}
