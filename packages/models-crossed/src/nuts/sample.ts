import { type Draws, type FitContext, type Parameter, SpotkickError } from "@spotkick/core";
import { convergenceWarnings, sampleChains, summarizeDraws } from "@spotkick/core/math";
import type { Gaussian } from "../ep/gaussian.ts";
import type { Options } from "../options.ts";
import { FIRST_SCALE, FIRST_SHAPE, HEAD } from "./coordinates.ts";
import { chainTask } from "./target.ts";

export interface Sample {
  /** The draws of each of `HEAD`, then of each effect and of the competitions in general. */
  values: Float64Array[];
  /** The parameters that were sampled. */
  parameters: Draws;
}

/** Every effect of every draw is kept, and this many take 400 MB. */
const MOST_VALUES = 50_000_000;
const WARMUP = 500;

function checkSize(effects: number, draws: number): void {
  if (effects * draws <= MOST_VALUES) return;
  const most = Math.floor(MOST_VALUES / effects / 100) * 100;
  const remedy = most > 0 ? `Ask for ${most} draws or fewer, or use` : "Use";
  throw new SpotkickError(
    "limit",
    `The method nuts keeps at most ${MOST_VALUES / 1e6} million numbers, and ${draws} draws of ${effects} effects are more. ${remedy} the method ep.`,
  );
}

/** The fast fit's estimates and variances, in the sampler's coordinates. */
function firstGuess(size: number, sampled: Parameter[]) {
  const start = new Float64Array(size);
  const covariance = new Float64Array(size).fill(1);
  for (const { name, estimate, sd } of sampled) {
    const i = HEAD.indexOf(name);
    // Like the effects, it is sampled as a standard normal.
    if (name === "size") continue;
    start[i] = i >= FIRST_SCALE ? Math.log(estimate) : estimate;
    covariance[i] = (i >= FIRST_SCALE ? sd! / estimate : sd!) ** 2;
  }
  return { start, covariance };
}

/** Samples the model by NUTS. With a half-life, the scales stay where the fast fit put them. */
export async function sampleByNuts(
  { design, hyper }: Gaussian,
  fast: Parameter[],
  context: Pick<FitContext<unknown, Options>, "options" | "map" | "stream">,
) {
  const { options } = context;
  checkSize(design.layout.none, options.draws);
  const sampled = fast.filter(({ name }) => !options.halfLife || HEAD.indexOf(name) < FIRST_SHAPE);
  const names = sampled.map(({ name }) => name);
  const free = HEAD.map((name) => names.includes(name));
  const { values, chains, diagnostics, warnings } = await sampleChains(
    context,
    chainTask,
    { design, priors: options, free, held: hyper },
    {
      ...firstGuess(HEAD.length + design.layout.none, sampled),
      draws: options.draws,
      warmup: WARMUP,
      targetAcceptance: 0.9,
      heavy: design.taker.length > 500,
    },
  );
  const draws = { names, chains, values: names.map((name) => values[HEAD.indexOf(name)]!) };
  const summaries = summarizeDraws(draws);
  return {
    sample: { values, parameters: draws } satisfies Sample,
    parameters: fast.map((held) => summaries.find(({ name }) => name === held.name) ?? held),
    diagnostics,
    warnings: [...warnings, ...convergenceWarnings(summaries)],
  };
}
