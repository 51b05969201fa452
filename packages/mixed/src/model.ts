/** A parameter on which the terms' priors or loads depend, such as an sd or a correlation. */
export interface Hyperparameter {
  /** The lower and upper bounds. Both may be infinite, or only the upper one. */
  lower: number;
  upper: number;
  /** A plausible value to start from. */
  start: number;
  logPrior(value: number): number;
}

/** A function of the hyperparameters at the positions in `reads`. */
export interface Dependent<Arguments extends unknown[], Value> {
  reads: number[];
  at(hyper: Float64Array, ...rest: Arguments): Value;
}

/** Each label is `carry` times the one before, plus noise of `variance` times the term's sd squared. */
export interface Step {
  carry: number;
  variance: number;
}

/**
 * Loads that depend on hyperparameters. `at` is given some rows of `inputs`, and fills `loads` for
 * those rows.
 */
export interface VaryingLoad extends Dependent<[Float64Array[], loads: Float64Array], unknown> {
  inputs: Float64Array[];
}

/**
 * A term of the logit, with prior mean 0. With `labelOf` it is an effect with a value for each
 * label, and otherwise a coefficient.
 */
export interface Term {
  size: number;
  /** Each row's label, or -1 for none. */
  labelOf?: Int32Array;
  /**
   * Effects with the same group, such as an intercept and a slope for each taker, are solved
   * together.
   */
  group?: string;
  /** What the term is multiplied by in each row, if not 1. */
  load?: Float64Array | VaryingLoad;
  /** The prior's sd is this, times the hyperparameter or the function in `scaledBy`. */
  sd: number;
  scaledBy?: number | Dependent<[], number>;
  /**
   * The degrees of freedom, for a Student's t prior in place of the normal. The fast fit does not
   * support it.
   */
  degrees?: number;
  /**
   * For labels in a sequence, such as seasons. `gaps` has each label's distance from the previous
   * one, or Infinity at the start of a series.
   */
  path?: Dependent<[gap: number], Step> & { gaps: Float64Array };
}

/** successes ~ binomial(trials, logistic(offset + Σ load × term)). Counts need not be whole. */
export interface MixedModel {
  trials: Float64Array;
  successes: Float64Array;
  offset: Float64Array;
  terms: Term[];
  hyperparameters: Hyperparameter[];
}

/**
 * Lays the parts end to end in one vector. Returns where each starts, followed by where the last
 * one ends.
 */
export function startsOf(parts: readonly (number | { size: number })[], first = 0): number[] {
  const starts = [first];
  for (const part of parts)
    starts.push(starts.at(-1)! + (typeof part === "number" ? part : part.size));
  return starts;
}

/** The hyperparameters on which a term depends. */
export function readsOf({ load, scaledBy, path }: Term): number[] {
  return [
    ...(load && "reads" in load ? load.reads : []),
    ...(typeof scaledBy === "object" ? scaledBy.reads : scaledBy === undefined ? [] : [scaledBy]),
    ...(path?.reads ?? []),
  ];
}

export function sdAt({ sd, scaledBy }: Term, hyper: Float64Array): number {
  if (scaledBy === undefined) return sd;
  return sd * (typeof scaledBy === "number" ? hyper[scaledBy]! : scaledBy.at(hyper));
}

/** A term's load in each row, or undefined if that is always 1. */
export function loadsAt({ load }: Term, hyper: Float64Array, rows: number) {
  if (!load || !("reads" in load)) return load;
  const loads = new Float64Array(rows);
  load.at(hyper, load.inputs, loads);
  return loads;
}
