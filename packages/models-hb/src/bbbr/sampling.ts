import { type FitContext, SpotkickError } from "@spotkick/core";
import { type SamplerOptions, samplePosterior, startAtMode } from "@spotkick/core/math";
import { chainTask, type Problem, posteriorOf } from "./density.ts";

/** Draws times distinct records, above which the chains are worth workers. */
const HEAVY = 2e7;
const WARMUP_IN_A_REFIT = 50;

/** Runs NUTS from the posterior's mode. `earlier` is the mode of a fit to nearly the same data. */
export async function sampleRegression(
  problem: Problem,
  covariates: readonly string[],
  context: FitContext<unknown, SamplerOptions>,
  earlier: Float64Array | undefined,
) {
  const names = ["intercept", ...covariates, "nu"];
  const { nuShape, nuRate } = problem.priors;
  const from =
    earlier?.length === names.length
      ? earlier
      : new Float64Array(names.length).with(-1, Math.log(nuShape / nuRate));
  const plan = startAtMode(posteriorOf(problem).density, from);
  if (!plan) {
    throw new SpotkickError(
      "data",
      "The posterior has no clear peak from which to sample. Leave out any covariate that follows from the others, and give those with huge values in larger units.",
    );
  }
  const sample = await samplePosterior(context, chainTask, problem, {
    ...plan,
    ...(earlier && { warmup: WARMUP_IN_A_REFIT }),
    names,
    heavy: (context.options.draws ?? 4000) * problem.records.taken.length > HEAVY,
  });
  return { ...sample, mode: plan.start };
}
