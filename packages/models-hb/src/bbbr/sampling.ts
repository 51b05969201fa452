import { type FitContext, SpotkickError } from "@spotkick/core";
import {
  hasSamplerOptions,
  type SamplerOptions,
  samplePosterior,
  startAtMode,
  summarizeDraws,
} from "@spotkick/core/math";
import { chainTask, type Problem, posteriorOf } from "./density.ts";
import { drawIfNormal } from "./normal.ts";

/** Draws times distinct records, above which the chains are worth workers. */
const HEAVY = 2e7;
const WARMUP_IN_A_REFIT = 50;

/**
 * With more distinct records than this, a gradient is costly, and the posterior is usually close to
 * normal.
 */
const MANY_RECORDS = 2500;
/**
 * The posterior is then so narrow that its uncertainty hardly affects a taker, so few draws are
 * enough.
 */
const FEW_DRAWS = { usual: 1000, forMeans: 100 };

/** Runs NUTS from the posterior's mode, unless it is normal. `earlier` is the mode of a fit to nearly the same data. */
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
  const target = posteriorOf(problem);
  const plan = startAtMode(target.density, from);
  if (!plan) {
    throw new SpotkickError(
      "data",
      "The posterior has no clear peak at which to start sampling. Leave out any covariate that can be calculated from the others.",
    );
  }
  const isLarge = problem.records.taken.length > MANY_RECORDS;
  const count = context.meansOnly ? FEW_DRAWS.forMeans : FEW_DRAWS.usual;
  const wantsSampler = hasSamplerOptions(context.options);
  const values = isLarge && !wantsSampler && drawIfNormal(target, plan, count, context.random);
  if (values) {
    const draws = { names, values, chains: 1 };
    const diagnostics = { method: "normal approximation", draws: count };
    const parameters = summarizeDraws(draws).map(({ rhat: _, ...summary }) => summary);
    return { draws, parameters, diagnostics, warnings: [], mode: plan.start, isIndependent: true };
  }
  const sample = await samplePosterior(context, chainTask, problem, {
    ...plan,
    ...(earlier && { warmup: WARMUP_IN_A_REFIT }),
    ...(isLarge && { draws: 4 * count }),
    names,
    heavy: (context.options.draws ?? 4000) * problem.records.taken.length > HEAVY,
  });
  return { ...sample, mode: plan.start, isIndependent: false };
}
