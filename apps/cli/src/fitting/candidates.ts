// Works out which models `compare` scores, from its flags.

import { type Dataset, isSpotkickError, type Runner, SpotkickError } from "@spotkick/core";
import { type Candidate, usualModels } from "@spotkick/eval";
import { parseFormula } from "@spotkick/models-formula";
import { parsePriors } from "@spotkick/notation";
import type { FlagsOf } from "../program/flag-values.ts";
import type { compare } from "../program/takers.ts";
import type { Session } from "../session/session.ts";
import { hasOption, modelOptions } from "./options.ts";

type CandidateFlags = FlagsOf<typeof compare>;

/** A copy with these covariates of each model that accepts covariates and has none yet. */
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
      "None of the models being compared can take --covariates. Add eb or bbbr to --models.",
    );
  }
  return regressions.map(({ model, options }) => ({
    model,
    label: `${model}+${covariates.replaceAll(",", "+")}`,
    options: { ...options, covariates },
  }));
}

/** The models to compare: those in --models, one for each --formula, and the regressions on --covariates. */
export function candidatesFor(
  { covariates, formula = [], setPrior, ...flags }: CandidateFlags,
  session: Session,
): Candidate[] {
  const { runner } = session;
  const named = flags.models ?? usualModels(runner);
  if (named.length + formula.length === 0) {
    throw new SpotkickError(
      "usage",
      "--models is empty. Name the models to compare, as in --models pooled,hb.",
    );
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

/** The error that a candidate gives for these priors, if any. Building its simulator checks them without a fit. */
function priorError({ model, options }: Candidate, priors: string, data: Dataset, runner: Runner) {
  try {
    runner.model(model).model.simulator?.(data, runner.options(model, { ...options, priors }));
    return undefined;
  } catch (error) {
    if (isSpotkickError(error)) return error;
    throw error;
  }
}

/** Adds a copy of each model that the priors apply to. Two priors for the same parameter give two copies. */
export function withPriors(
  candidates: Candidate[],
  priors: readonly string[],
  data: Dataset,
  runner: Runner,
): Candidate[] {
  const written = candidates.filter(({ model }) => hasOption(runner, model, "priors"));
  const suited = priors.map((prior) => {
    const errors = written.map((candidate) => priorError(candidate, prior, data, runner));
    if (errors.includes(undefined)) return written.filter((_, index) => !errors[index]);
    throw (
      errors.at(-1) ??
      new SpotkickError(
        "usage",
        "--set-prior changes a formula or a .model file, but neither is being compared. Add one with --formula or --plugin.",
      )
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
