import type { Draws, Totals } from "@spotkick/core";
import type { EffectDraws } from "@spotkick/core/math";
import type { Approximation } from "@spotkick/mixed";
import type { Defaults } from "./data/defaults.ts";
import type { Equations } from "./program.ts";

/** A fit of equations. It holds them, so that a saved fit outlives a change to the model's file. */
export interface State {
  equations: Equations;
  /** Of the program's quantities. */
  draws: Draws;
  /** A sampler keeps draws of the effects, and the fast fit keeps what they are made from. */
  effects?: EffectDraws;
  approximation?: Approximation;
  /** By effect. */
  labels: string[][];
  twins: Int32Array[];
  /** The lookups whose labels each belong to one taker, which LOO integrates out. */
  ownLookups: number[];
  defaults: Map<string, Defaults>;
  /** For a beta-binomial, in which a taker's record updates their rate. */
  records?: Pick<Totals, "id" | "taken" | "scored">;
}
