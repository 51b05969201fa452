// The rows of compare.

import { type Dataset, isSpotkickError, type Runner, SpotkickError } from "@spotkick/core";
import { type Candidate, usualModels } from "@spotkick/eval";
import { parseFormula } from "@spotkick/models-formula";
import { parsePriors } from "@spotkick/notation";
import type { FlagsOf } from "../program/flag-values.ts";
import type { compare } from "../program/takers.ts";
import type { Session } from "../session/session.ts";
import { hasOption, modelOptions } from "./options.ts";

export type CandidateFlags = FlagsOf<typeof compare>;

/** A row for each model that takes covariates and has none of its own. */
function regressionsOn(
  covariates: string,
  plain: readonly Candidate[],
  runner: Runner,
): Candidate[] {
  const regressions = plain.filter(
    ({ model, options }) =>
      hasOption(runner, model, "covariates") && String(options?.covariates ?? "") === "",
  );
  if (regressions.length === 0) {
    throw new SpotkickError(
      "usage",
      "--covariates needs a regression with none of its own, such as eb or bbbr, among the models.",
    );
  }
  return regressions.map(({ model, options }) => ({
    model,
    label: `${model}+${covariates.replaceAll(",", "+")}`,
    options: { ...options, covariates },
  }));
}

/** The named models, each formula, and the regressions on any covariates. */
export function candidatesFor(
  { covariates, formula = [], setPrior, ...flags }: CandidateFlags,
  session: Session,
): Candidate[] {
  const { runner } = session;
  const named = flags.models ?? usualModels(runner);
  if (named.length + formula.length === 0) {
    throw new SpotkickError("usage", "--models needs ids, as in --models pooled,hb.");
  }
  formula.forEach(parseFormula);
  const ids = named.filter((id) => id !== "formula" || formula.length === 0);
  const options = modelOptions(formula.length > 0 ? [...ids, "formula"] : ids, flags, session);
  const plain = ids.map((model, index) => ({ model, options: options[index] }));
  return [
    ...plain,
    ...(covariates === undefined ? [] : regressionsOn(covariates, plain, runner)),
    ...formula.map((text) => ({
      model: "formula",
      label: text.trim(),
      options: { ...options.at(-1), formula: text },
    })),
  ];
}

/** Why a prior does not suit a candidate, if it does not. Setting up a simulation reads it and fits nothing. */
function objection({ model, options }: Candidate, priors: string, data: Dataset, runner: Runner) {
  try {
    runner.model(model).model.simulator?.(data, runner.options(model, { ...options, priors }));
    return undefined;
  } catch (error) {
    if (isSpotkickError(error)) return error;
    throw error;
  }
}

/** Adds a row for each model that the priors apply to. A second prior for one parameter adds another. */
export function withPriors(
  candidates: Candidate[],
  priors: readonly string[],
  data: Dataset,
  runner: Runner,
): Candidate[] {
  const written = candidates.filter(({ model }) => hasOption(runner, model, "priors"));
  const suited = priors.map((prior) => {
    const objections = written.map((candidate) => objection(candidate, prior, data, runner));
    if (objections.includes(undefined)) return written.filter((_, index) => !objections[index]);
    throw (
      objections.at(-1) ??
      new SpotkickError("usage", "--set-prior needs a --formula or a .model file among the models.")
    );
  });
  const names = priors.map((prior) => parsePriors(prior)[0]?.name);
  return candidates.flatMap((candidate) => {
    const sets: string[][] = [];
    priors.forEach((prior, index) => {
      if (!suited[index]!.includes(candidate)) return;
      const earlier = names.slice(0, index).filter((name) => name === names[index]).length;
      sets[earlier] = [...(sets[earlier] ?? []), prior.trim()];
    });
    const { model, label = model, options } = candidate;
    const variants = sets.map((set) => ({
      model,
      label: [label, ...set].join("; "),
      options: { ...options, priors: set.join("; ") },
    }));
    return [candidate, ...variants];
  });
}
