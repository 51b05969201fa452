import type { FitContext } from "../contract/model.ts";
import type { PluginTask } from "../contract/tasks.ts";
import { SpotkickError } from "../errors.ts";
import { createRandom, type StreamKey } from "../math/random.ts";
import { mean, sum } from "../math/sample.ts";
import { sampleChain } from "./chain.ts";
import { type EffectDraws, packEffects } from "./effect-draws.ts";
import type { Chain, ChainSettings, Sampler, Target } from "./kernel.ts";

/**
 * A task that builds a target from plain `Data` and runs one chain on it. List it in the plugin's
 * `tasks`.
 */
export type ChainTask<Data> = PluginTask<
  { data: Data; settings: ChainSettings; stream: StreamKey },
  Chain
>;

export interface SamplerSettings extends ChainSettings {
  /** How many draws to keep over all chains. */
  draws: number;
  /** The default is 4, or another number if 4 does not divide `draws`. */
  chains?: number;
  /** Set this if the run is known to take over half a second. Workers then start at once. */
  heavy?: boolean;
}

/** The draws of all chains. With names for the quantities, it is a `Draws`. */
export interface Sample {
  values: Float64Array[];
  chains: number;
  /** Present if the target has effects. */
  effects?: EffectDraws;
  /** The mean of the chains' adapted covariances. A later fit can start from it. */
  covariance: Float64Array;
  diagnostics: {
    chains: number;
    draws: number;
    divergences: number;
    maxDepthHits: number;
    gradients: number;
    stepSize: number;
  };
  /**
   * Warnings about divergences and the maximum tree depth. `convergenceWarnings` covers R-hat and
   * ESS.
   */
  warnings: string[];
}

export function createChainTask<Data>(
  name: string,
  build: (data: Data) => Target | Sampler,
): ChainTask<Data> {
  return {
    name,
    run: ({ data, settings, stream }, { progress }) =>
      sampleChain(build(data), settings, createRandom(...stream), progress),
  };
}

/**
 * The draws for a fit with `meansOnly`. They leave a Monte Carlo error of about a twentieth of a
 * posterior sd.
 */
const DRAWS_FOR_MEANS = 600;

function chainCount(draws: number, wanted: number | undefined): number {
  if (wanted === undefined) return [4, 5, 6, 3, 7, 2].find((count) => draws % count === 0) ?? 1;
  if (draws % wanted === 0) return wanted;
  throw new SpotkickError(
    "usage",
    `${draws} draws cannot be shared equally by ${wanted} chains. Ask for ${Math.ceil(draws / wanted) * wanted} draws, or leave out the number of chains.`,
  );
}

function samplerWarnings({ draws, divergences, maxDepthHits }: Sample["diagnostics"]): string[] {
  const warnings: string[] = [];
  if (divergences > 0) {
    warnings.push(
      `${divergences} of ${draws} draws diverged, so the sampler may have missed part of the posterior. Set the option targetAcceptance nearer to 1, or use narrower priors.`,
    );
  }
  if (maxDepthHits > 0) {
    warnings.push(
      `In ${maxDepthHits} of ${draws} draws the sampler reached its maximum tree depth, so the chains explore slowly. Ask for a longer warm-up.`,
    );
  }
  return warnings;
}

/** Runs several chains. Each has its own stream, so workers never change the result. */
export async function sampleChains<Data>(
  { map, stream, meansOnly }: Pick<FitContext, "map" | "stream"> & { meansOnly?: boolean },
  task: ChainTask<Data>,
  data: Data,
  { draws: asked, chains: wanted, heavy, ...shared }: SamplerSettings,
): Promise<Sample> {
  const chains = chainCount(asked, wanted);
  const draws = meansOnly ? Math.min(asked, chains * Math.ceil(DRAWS_FOR_MEANS / chains)) : asked;
  const settings = {
    ...shared,
    draws: draws / chains,
    effectDraws: (shared.effectDraws ?? draws) / chains,
  };
  const inputs = Array.from({ length: chains }, (_, chain) => ({
    data,
    settings,
    stream: [...stream, "chain", chain],
  }));
  const runs = await map(task, inputs, { label: "Sampling", heavy });

  const values = runs[0]!.values.map((_, quantity) => {
    const joined = new Float64Array(draws);
    for (const [chain, run] of runs.entries())
      joined.set(run.values[quantity]!, chain * settings.draws);
    return joined;
  });
  const diagnostics = {
    chains,
    draws,
    divergences: sum(runs.map((run) => run.divergences)),
    maxDepthHits: sum(runs.map((run) => run.maxDepthHits)),
    gradients: sum(runs.map((run) => run.gradients)),
    stepSize: mean(runs.map((run) => run.stepSize)),
  };
  const covariance = runs[0]!.covariance.map((_, cell) =>
    mean(runs.map((run) => run.covariance[cell]!)),
  );
  const effects =
    runs[0]!.effects &&
    packEffects(
      runs.map((run) => run.effects!),
      settings.draws,
    );
  return {
    values,
    chains,
    effects,
    covariance,
    diagnostics,
    warnings: samplerWarnings(diagnostics),
  };
}
