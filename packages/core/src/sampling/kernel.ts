import type { LogDensity } from "../math/maximize.ts";
import type { Random } from "../math/random.ts";
import type { ChainEffects } from "./effect-draws.ts";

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
