import { type FitContext, SpotkickError } from "@spotkick/core";
import { type SamplerOptions, samplePosterior, startAtMode } from "@spotkick/core/math";
import { chainTask, type Problem, posteriorOf } from "./density.ts";

/** Draws times distinct records, above which the chains are worth workers. */
const HEAVY = 2e7;
const WARMUP_IN_A_REFIT = 50;

/**
 * Past this many distinct records a gradient is dear, and the posterior is so nearly normal and so
 * narrow that its draws are as good as independent and hardly move a taker. A short run then does.
 */
const MANY_RECORDS = 2500;
/** Two chains, since four so short often fail R-hat by chance. */
const SHORT_RUN = { draws: 1200, warmup: 30, chains: 2 };
const SHORT_RUN_FOR_MEANS = { draws: 50, warmup: 15, chains: 1 };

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
  const isLarge = problem.records.taken.length > MANY_RECORDS && !context.options.draws;
  const sample = await samplePosterior(context, chainTask, problem, {
    ...plan,
    ...(earlier && { warmup: WARMUP_IN_A_REFIT }),
    ...(isLarge && (context.meansOnly ? SHORT_RUN_FOR_MEANS : SHORT_RUN)),
    names,
    heavy: (context.options.draws ?? 4000) * problem.records.taken.length > HEAVY,
  });
  return { ...sample, mode: plan.start };
}
