import type { Draws, Totals } from "@spotkick/core";
import type { EffectDraws } from "@spotkick/core/math";
import type { Approximation } from "@spotkick/mixed";
import type { Defaults } from "./data/defaults.ts";
import type { Equations } from "./program.ts";

/**
 * The state of a fitted model. It includes the equations, so a saved fit still opens after the
 * model's file changes.
 */
export interface State {
  equations: Equations;
  /** Draws of `Program.quantities`. */
  draws: Draws;
  /** A sampled fit has `effects`, and a fast fit has `approximation`. */
  effects?: EffectDraws;
  approximation?: Approximation;
  /** Each effect's labels. `twins` maps each label to the first equivalent one: see `findTwins`. */
  labels: string[][];
  twins: Int32Array[];
  /** The lookups whose labels each belong to one taker, which LOO integrates out. */
  ownLookups: number[];
  defaults: Map<string, Defaults>;
  /** The takers' totals. Only a beta-binomial keeps them, to update each taker's rate. */
  records?: Pick<Totals, "id" | "taken" | "scored">;
}
