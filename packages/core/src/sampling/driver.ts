import type { Draws } from "../contract/draws.ts";
import type { FitContext, FitResult } from "../contract/model.ts";
import type { OptionSchema } from "../contract/options.ts";
import { cholesky, invert } from "../math/cholesky.ts";
import { curvature, type LogDensity, maximize } from "../math/maximize.ts";
import { type ChainTask, type Sample, type SamplerSettings, sampleChains } from "./chains.ts";
import { convergenceWarnings, summarizeDraws } from "./convergence.ts";
import type { EffectDraws } from "./effect-draws.ts";

/** The sampler's options, which every sampled model accepts. The model chooses any that are left out. */
export type SamplerOptions = Partial<
  Pick<SamplerSettings, "draws" | "chains" | "warmup" | "metric" | "targetAcceptance">
>;

export const samplerOptions = {
  draws: {
    type: "integer",
    min: 1,
    max: 1_000_000,
    description: "Draws over all chains. The default is 4,000, adjusted to suit the data",
  },
  chains: {
    type: "integer",
    min: 1,
    max: 64,
    description:
      "The number of Markov chains. The default is 4, or another number that divides the draws",
  },
  warmup: {
    type: "integer",
    min: 0,
    max: 100_000,
    description: "Warm-up iterations for each chain. By default the model chooses",
  },
  metric: {
    type: "string",
    choices: ["dense", "diagonal"],
    description:
      "Whether NUTS adapts to correlations (dense) or not. The default is dense for models with few parameters",
  },
  targetAcceptance: {
    type: "number",
    min: 0.1,
    max: 0.999,
    description:
      "A higher value makes NUTS take shorter steps. By default it is raised when draws diverge",
  },
} satisfies OptionSchema;

/** Whether the user set any of `samplerOptions`, and so wants a sampler and not an approximation. */
export const hasSamplerOptions = (options: SamplerOptions) =>
  Object.keys(samplerOptions).some((name) => options[name as keyof SamplerOptions] !== undefined);

/** A model's default settings for sampling. The user's options override them. */
export interface SamplingPlan extends Partial<SamplerSettings> {
  /**
   * The names of the quantities that the target keeps. Those also in `unreported` are not
   * summarised.
   */
  names: string[];
  unreported?: readonly string[];
  /** How many effects the target has. */
  effects?: number;
}

export interface PosteriorSample extends Required<Omit<FitResult, "state">> {
  draws: Draws;
  effects?: EffectDraws;
}

const USUAL_DRAWS = 4000;
/**
 * How many draws of the effects to keep: `usual` unless the user asks, and fewer if they would
 * exceed `numbers` values in all.
 */
const EFFECT_DRAWS = { usual: 2000, least: 200, numbers: 10_000_000 };
/**
 * If more than this share of the draws diverge, the run is repeated with the next `CAREFUL`
 * settings.
 */
const DIVERGENT_SHARE = 2e-4;
const CAREFUL = [
  { warmup: 300, targetAcceptance: 0.97 },
  { warmup: 1000, targetAcceptance: 0.99 },
];
/** Chains that fail the checks of convergence are run again, this many times as long. */
const LONGER = 3;
/**
 * A warm-up this short tunes only the step size, since its few draws would add noise to the metric.
 */
const WARMUP_FROM_MODE = 80;
/**
 * With a dense metric from the mode, deeper trees mean a posterior that more steps would not fix.
 */
const DEPTH_FROM_MODE = 7;

/**
 * Returns settings that start NUTS at the mode, with its metric from the normal approximation
 * there. Returns undefined if the density has no clear peak.
 */
export function startAtMode(density: LogDensity, from: Float64Array) {
  const { point } = maximize(density, from, { tolerance: 1e-6 });
  const covariance = invert(curvature(density, point), point.length);
  if (!covariance || !cholesky(covariance, point.length)) return undefined;
  return {
    start: point,
    covariance,
    metric: "dense",
    warmup: WARMUP_FROM_MODE,
    maxDepth: DEPTH_FROM_MODE,
  } as const;
}

function effectDrawsFor(effects: number, asked = EFFECT_DRAWS.usual): number {
  const { least, numbers } = EFFECT_DRAWS;
  return Math.max(Math.min(numbers / effects, asked), least);
}

/**
 * Samples a model's posterior, with diagnostics. If a run diverges or does not converge, it is
 * repeated with more careful settings. Settings that the user chose are never changed.
 */
export async function samplePosterior<Data>(
  context: Pick<FitContext<unknown, SamplerOptions>, "options" | "map" | "stream" | "meansOnly">,
  task: ChainTask<Data>,
  data: Data,
  { names, unreported = [], effects = 0, ...plan }: SamplingPlan,
): Promise<PosteriorSample> {
  const { options, meansOnly } = context;
  const chosen = Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => name in samplerOptions && value !== undefined,
    ),
  );
  const { chains = 1 } = options;
  const draws = chains * Math.ceil((plan.draws ?? USUAL_DRAWS) / chains);
  let settings: SamplerSettings = {
    start: new Float64Array(0),
    ...plan,
    draws,
    effectDraws: effectDrawsFor(effects, options.draws),
    ...chosen,
  };
  if (settings.metric === "diagonal") settings.maxDepth = undefined;

  const run = (change: SamplerOptions) => {
    settings = { ...settings, ...change, ...chosen };
    return sampleChains(context, task, data, settings);
  };
  const summarize = ({ values, chains }: Sample) => {
    const reported = (_: unknown, index: number) => !unreported.includes(names[index]!);
    return summarizeDraws({
      names: names.filter(reported),
      values: values.filter(reported),
      chains,
    });
  };

  let sample = await run({});
  for (const careful of options.targetAcceptance === undefined ? CAREFUL : []) {
    const { divergences, draws } = sample.diagnostics;
    if (divergences > DIVERGENT_SHARE * draws) sample = await run(careful);
  }
  let parameters = summarize(sample);
  if (!meansOnly && options.draws === undefined && convergenceWarnings(parameters).length > 0) {
    sample = await run({
      draws: LONGER * draws,
      warmup: Math.max(LONGER * (plan.warmup ?? 0), settings.warmup ?? CAREFUL.at(-1)!.warmup),
    });
    parameters = summarize(sample);
  }

  const { gradients, divergences, maxDepthHits, stepSize, ...counts } = sample.diagnostics;
  return {
    draws: { names, values: sample.values, chains: sample.chains },
    effects: sample.effects,
    parameters,
    diagnostics: gradients > 0 ? sample.diagnostics : { ...counts, divergences },
    warnings: [...sample.warnings, ...convergenceWarnings(parameters)],
  };
}
