import { separatingCovariates, showsSpread } from "@spotkick/core/math";
import { priorConflict } from "../priors.ts";
import type { Problem } from "./density.ts";

// The priors keep every estimate finite, even where the data cannot identify it. These warnings say
// when that happens.

function oneOutcome({ records: { taken, scored } }: Problem): string | undefined {
  const perfect = scored.every((goals, record) => goals === taken[record]);
  if (!perfect && scored.some((goals) => goals > 0)) return undefined;
  return `${perfect ? "Every" : "No"} kick was scored, so the data cannot say how close the rates are to ${perfect ? 100 : 0}%. That part of each estimate comes from the prior.`;
}

function separation({ records }: Problem, names: readonly string[]): string | undefined {
  const separating = separatingCovariates(records, names);
  if (separating.length === 0) return undefined;
  return `The covariate ${separating.join(" with ")} separates goals from failures perfectly, so only the prior keeps its coefficient finite. Ignore the size of that coefficient, or leave the covariate out.`;
}

function noSpread({ records }: Problem, mode: Float64Array): string | undefined {
  if (showsSpread(records, mode)) return undefined;
  return "No spread between players is detectable: the records differ no more than luck and any covariates would make them. The spread in the estimates comes from the prior on nu.";
}

/** Warnings about the data under this model, whatever the sampler does. */
export function dataWarnings(
  problem: Problem,
  names: readonly string[],
  mode: Float64Array,
): string[] {
  return [
    oneOutcome(problem) ?? separation(problem, names) ?? noSpread(problem, mode),
    priorConflict(problem.priors, Math.exp(mode.at(-1)!)),
  ].filter((warning) => warning !== undefined);
}
