import type { Draws, FitContext, Parameter } from "@spotkick/core";
import { collapse, type EffectDraws, findTwins, samplePosterior } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import { rangeOf, SIDES } from "../design/layout.ts";
import type { Gaussian } from "../ep/gaussian.ts";
import type { Options } from "../options.ts";
import { FIRST_SCALE, FIRST_SHAPE, HEAD } from "./coordinates.ts";
import { chainTask } from "./target.ts";

export interface Sample {
  /** The draws of each of `HEAD`. A fit with no `effects` has those of each effect after them. */
  values: Float64Array[];
  /** Each effect in its layout, and then the competitions in general. */
  effects?: EffectDraws;
  /** For each player, the first whom the kicks cannot tell from him. */
  twins?: Int32Array;
  /** The parameters that were sampled. */
  parameters: Draws;
}

/** The chains start at the fast fit, with its variances as their metric. */
const WARMUP = 150;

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

function twinsOf(design: Design): Int32Array {
  const { layout, goal, shootout, cell, offset, weight } = design;
  const { recordOf } = collapse({
    taken: shootout,
    scored: goal,
    covariates: [cell, offset, weight],
  });
  const ranges = SIDES.map((side) => rangeOf(layout, side));
  const groupings = SIDES.map((side, s) => {
    const [from, to] = ranges[s]!;
    return {
      size: to - from,
      labelOf: design[side].map((player) => (player < to ? player - from : -1)),
    };
  });
  return Int32Array.from(
    findTwins(recordOf, groupings).flatMap((twins, s) =>
      Array.from(twins, (twin) => ranges[s]![0] + twin),
    ),
  );
}

/** Samples the model by NUTS. With a half-life, the scales stay where the fast fit put them. */
export async function sampleByNuts(
  { design, hyper }: Gaussian,
  fast: Parameter[],
  context: FitContext<unknown, Options>,
) {
  const { options } = context;
  const sampled = fast.filter(({ name }) => !options.halfLife || HEAD.indexOf(name) < FIRST_SHAPE);
  const names = sampled.map(({ name }) => name);
  const free = HEAD.map((name) => names.includes(name));
  const { draws, effects, parameters, diagnostics, warnings } = await samplePosterior(
    context,
    chainTask,
    { design, priors: options, free, held: hyper },
    {
      ...firstGuess(HEAD.length + design.layout.none, sampled),
      names: HEAD,
      unreported: HEAD.filter((_, i) => !free[i]),
      effects: design.layout.none,
      warmup: WARMUP,
      targetAcceptance: 0.9,
      heavy: design.taker.length + design.layout.none > 800,
    },
  );
  const { values, chains } = draws;
  const own = { names, chains, values: names.map((name) => values[HEAD.indexOf(name)]!) };
  return {
    sample: { values, effects, twins: twinsOf(design), parameters: own } satisfies Sample,
    parameters: fast.map((held) => parameters.find(({ name }) => name === held.name) ?? held),
    diagnostics,
    warnings,
  };
}
