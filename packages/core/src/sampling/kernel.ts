import type { LogDensity } from "../math/maximize.ts";
import type { Random } from "../math/random.ts";
import type { ChainEffects } from "./effect-draws.ts";

/** What to sample by NUTS. */
export interface Target {
  /**
   * The log density over unconstrained coordinates. It may return -Infinity or NaN where there is
   * no mass.
   */
  density: LogDensity;
  /**
   * Returns the quantities to store from a draw. The default is the point itself. It may reuse one
   * array.
   */
  keep?(point: Float64Array): ArrayLike<number>;
  /** Quantities that are too many to keep from every draw, such as one for each player. */
  effects?(point: Float64Array): Float64Array;
}

/** A Markov transition kernel, which holds one chain's current position. */
export interface Kernel {
  /** Makes warm-up transition number `done`, and adapts to it. */
  tune(done: number): void;
  step(): void;
  keep(): ArrayLike<number>;
  effects?(): Float64Array;
  report?(): Omit<Chain, "values">;
}

/** Creates the kernel of one chain, for a sampler other than NUTS. */
export type Sampler = (random: Random, warmup: number) => Kernel;

export interface ChainSettings {
  /** How many draws to keep. */
  draws: number;
  /**
   * The chain starts at random near this point: within two sds if `covariance` is given, and
   * otherwise within 2.
   */
  start: Float64Array;
  /** A guess at the posterior's variances or whole covariance, from a mode or an earlier fit. */
  covariance?: Float64Array;
  /** Iterations that tune the sampler and are thrown away. The default is 1000. */
  warmup?: number;
  /** The default is diagonal. Dense also learns correlations, and suits a few dozen dimensions. */
  metric?: "diagonal" | "dense";
  /**
   * The acceptance rate that the step size is tuned for, 0.8 by default. Higher means shorter steps
   * and fewer divergences.
   */
  targetAcceptance?: number;
  /** The maximum tree depth. The default is 10. */
  maxDepth?: number;
  /** How many of the draws keep their effects. The default is all. */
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
  /** The covariance that the warm-up adapted to. A later fit can start from it. */
  covariance: Float64Array;
}
