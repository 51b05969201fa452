import type { Random } from "../../random.ts";
import type { LogDensity } from "../maximize.ts";
import { type ChainEffects, effectRecorder } from "./effect-draws.ts";
import { nutsKernel } from "./nuts-kernel.ts";

/** What to sample by NUTS. */
export interface Target {
  /** Over unconstrained coordinates. It may return -Infinity or NaN where it has no mass. */
  density: LogDensity;
  /** What to keep of a draw, if not the point itself. It may reuse one array. */
  keep?(point: Float64Array): ArrayLike<number>;
  /** Quantities that are too many to keep from every draw, such as one for each player. */
  effects?(point: Float64Array): Float64Array;
}

/** One chain's position, and its way to move. */
export interface Kernel {
  /** Makes transition number `done` of the warm-up, and learns from it. */
  tune(done: number): void;
  step(): void;
  keep(): ArrayLike<number>;
  effects?(): Float64Array;
  report?(): Omit<Chain, "values">;
}

/** A sampler other than NUTS. */
export type Sampler = (random: Random, warmup: number) => Kernel;

export interface ChainSettings {
  /** How many draws to keep. */
  draws: number;
  /** The chain starts at random around this point, within two sds of `covariance` or within 2. */
  start: Float64Array;
  /** A guess at the posterior's variances or whole covariance, from a mode or an earlier fit. */
  covariance?: Float64Array;
  /** Iterations that tune the sampler and are thrown away. The default is 1000. */
  warmup?: number;
  /** The default is diagonal. Dense also learns correlations, and suits a few dozen dimensions. */
  metric?: "diagonal" | "dense";
  /** The default is 0.8. Higher means shorter steps and fewer divergences. */
  targetAcceptance?: number;
  /** A trajectory doubles at most this often. The default is 10. */
  maxDepth?: number;
  /** From how many of the draws the effects are kept. The default is all. */
  effectDraws?: number;
}

/** One chain's draws. The counts leave out the warm-up. */
export interface Chain {
  /** An array of draws for each kept quantity. */
  values: Float64Array[];
  effects?: ChainEffects;
  divergences: number;
  /** Trajectories that were cut off at `maxDepth`. */
  maxDepthHits: number;
  gradients: number;
  stepSize: number;
  /** What the metric came to, which can start a later fit. */
  covariance: Float64Array;
}

const REPORT_EVERY = 16;

const NO_TRAJECTORIES = {
  divergences: 0,
  maxDepthHits: 0,
  gradients: 0,
  stepSize: 0,
  covariance: new Float64Array(0),
};

/** Runs one chain here and now. For several, on workers, see `samplePosterior`. */
export function sampleChain(
  target: Target | Sampler,
  settings: ChainSettings,
  random: Random,
  progress: (fraction: number) => void = () => {},
): Chain {
  const { draws, warmup = 1000, effectDraws = draws } = settings;
  const kernel =
    typeof target === "function"
      ? target(random, warmup)
      : nutsKernel(target, settings, warmup, random);
  const report = (done: number) => done % REPORT_EVERY === 0 && progress(done / (warmup + draws));

  for (let done = 1; done <= warmup; done++) {
    kernel.tune(done);
    report(done);
  }

  const values = Array.from(kernel.keep(), () => new Float64Array(draws));
  const recorder = kernel.effects && effectRecorder(kernel.effects().length, draws, effectDraws);
  for (let draw = 0; draw < draws; draw++) {
    kernel.step();
    const kept = kernel.keep();
    for (let i = 0; i < kept.length; i++) values[i]![draw] = kept[i]!;
    recorder?.record(kernel.effects!(), draw);
    report(warmup + draw + 1);
  }
  return { ...(kernel.report?.() ?? NO_TRAJECTORIES), values, effects: recorder?.effects };
}
