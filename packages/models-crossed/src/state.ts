import type { Draws } from "@spotkick/core";
import type { EffectDraws } from "@spotkick/core/math";
import type { Approximation } from "@spotkick/mixed";
import type { Layout } from "./design/layout.ts";
import type { Options } from "./options.ts";
import { ABSENT, type Name, type Values } from "./parameters.ts";

export interface Sample {
  /** Of the parameters that were sampled. */
  parameters: Draws;
  /** Takers, then keepers, then cells. */
  effects: EffectDraws;
  /** The effect of the competitions in general, in each draw that has effects. */
  general: Float64Array;
  /** For each taker and then each keeper, the first whom the kicks cannot tell from them. */
  twins?: Int32Array;
}

export interface State {
  options: Options;
  layout: Layout;
  /**
   * Always there, since it scores whole records under any method. Its coefficients include their
   * priors' centres, and where it has cells its last term is the competitions in general.
   */
  fast: Approximation;
  /** What the fast fit's terms and hyperparameters are. */
  names: { terms: string[]; hyper: Name[] };
  sample?: Sample;
}

/** The parameters, from a value for each hyperparameter and each coefficient's term. */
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
