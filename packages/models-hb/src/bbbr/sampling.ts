import { type FitContext, SpotkickError } from "@spotkick/core";
import {
  cholesky,
  curvature,
  invert,
  maximize,
  type Sample,
  sampleChains,
} from "@spotkick/core/math";
import { chainTask, type Problem, posteriorOf } from "./density.ts";
import type { Options } from "./options.ts";

/** Draws times distinct records, above which the chains are worth workers. */
const HEAVY = 2e7;
/** With more divergent draws than this share, the default settings give way to careful ones. */
const DIVERGENT_SHARE = 2e-4;
/** The short ones tune the step alone: so few draws would only add noise to the metric. */
const WARMUP = { refit: 50, fromMode: 80, careful: 1000 };
const CAREFUL_ACCEPTANCE = 0.99;
/** Under a dense metric, longer trajectories mean a posterior that more time would not mend. */
const MAX_DEPTH = { dense: 7, diagonal: 10 };

/** The normal approximation at the mode. It is a metric so good that warm-up has little to do. */
function approximate(problem: Problem, earlier: Float64Array | undefined) {
  const { density } = posteriorOf(problem);
  const size = problem.records.covariates.length + 2;
  const { nuShape, nuRate } = problem.priors;
  const from =
    earlier?.length === size
      ? earlier
      : new Float64Array(size).with(-1, Math.log(nuShape / nuRate));
  const { point } = maximize(density, from, { tolerance: 1e-6 });
  const covariance = invert(curvature(density, point), size);
  if (covariance && cholesky(covariance, size)) return { mode: point, covariance };
  throw new SpotkickError(
    "data",
    "The posterior has no clear peak from which to sample. Leave out any covariate that follows from the others, and give those with huge values in larger units.",
  );
}

/** Runs NUTS from the posterior's mode. `earlier` is the mode of a fit to nearly the same data. */
export async function samplePosterior(
  problem: Problem,
  context: FitContext<unknown, Options>,
  earlier: Float64Array | undefined,
): Promise<Sample & { mode: Float64Array }> {
  const { draws, chains, metric, warmup, targetAcceptance } = context.options;
  const { mode, covariance } = approximate(problem, earlier);
  const heavy = draws * problem.records.taken.length > HEAVY;
  const run = async (usualWarmup: number, acceptance: number | undefined) => ({
    mode,
    ...(await sampleChains(context, chainTask, problem, {
      draws,
      chains,
      metric,
      start: mode,
      covariance,
      warmup: warmup ?? usualWarmup,
      targetAcceptance: acceptance,
      maxDepth: MAX_DEPTH[metric],
      heavy,
    })),
  });

  const sample = await run(earlier ? WARMUP.refit : WARMUP.fromMode, targetAcceptance);
  const diverged = sample.diagnostics.divergences > DIVERGENT_SHARE * draws;
  return diverged && targetAcceptance === undefined
    ? run(WARMUP.careful, CAREFUL_ACCEPTANCE)
    : sample;
}
