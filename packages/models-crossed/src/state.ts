import type { Draws } from "@spotkick/core";
import type { EffectDraws } from "@spotkick/core/math";
import type { Approximation } from "@spotkick/mixed";
import type { Layout } from "./design/layout.ts";
import type { Options } from "./options.ts";
import { ABSENT, type Name, type Values } from "./parameters.ts";

export interface Sample {
  /** Draws of the parameters that were sampled. */
  parameters: Draws;
  /** Draws of the takers' effects, then the keepers', then the cells'. */
  effects: EffectDraws;
  /** The average competition's effect, in each draw that has effects. */
  general: Float64Array;
  /**
   * For each taker and then each keeper, the first player with equivalent kicks. See `findTwins`.
   */
  twins?: Int32Array;
}

export interface State {
  options: Options;
  layout: Layout;
  /**
   * The fast fit. Sampled fits have it too, because it scores whole records. Its coefficients
   * include their priors' centres. If the model has cells, its last term is the average over
   * competitions.
   */
  fast: Approximation;
  /** The names of the fast fit's terms and hyperparameters. */
  names: { terms: string[]; hyper: Name[] };
  sample?: Sample;
}

/**
 * Collects the parameters by name, from the hyperparameters' values and a function that gives each
 * coefficient.
 */
export function valuesOf(
  { names }: Pick<State, "names">,
  hyper: ArrayLike<number>,
  coefficient?: (term: number) => number,
): Values {
  const values = { ...ABSENT };
  for (const [h, name] of names.hyper.entries()) values[name] = hyper[h]!;
  for (const [term, name] of names.terms.entries())
    if (coefficient && name in values) values[name as Name] = coefficient(term);
  return values;
}
