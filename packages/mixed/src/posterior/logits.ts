import type { Approximation } from "./approximation.ts";
import type { Mixture, Normal } from "./mixture.ts";

/**
 * A special term whose labels are independent standard normals, for noise that the fit never saw.
 */
export const NOISE = -1;

/**
 * One label of a term, times a load. For a plain effect, a label at or past the term's `size` is a
 * newcomer.
 */
export interface Addend {
  term: number;
  label: number;
  load: number;
}

/** The logit of a trial to predict: an offset plus a sum of addends. */
export interface Logit {
  offset: number;
  addends: Addend[];
}

/** A label's position among the fit's values, or -1 if the fit never saw it. */
export function positionOf({ starts }: Approximation, term: number, label: number): number {
  return term !== NOISE && starts[term]! + label < starts[term + 1]! ? starts[term]! + label : -1;
}

/**
 * Returns what a plain effect's label would be if its prior variance were `prior`: the same data,
 * with more or less shrinkage.
 */
export function shrunk(fit: Approximation, term: number, position: number, prior: number): Normal {
  if (position < 0) return { mean: 0, variance: prior };
  const fitted = fit.variance[position]!;
  const record = Math.max(1 / fitted - 1 / fit.spreads[term]!.variance, 1e-9);
  const variance = 1 / (record + 1 / prior);
  return { mean: (variance * fit.mean[position]!) / fitted, variance };
}

/** The weight of the prior in a plain effect's label. */
export function shrinkageOf(fit: Approximation, term: number, label: number): number {
  const position = positionOf(fit, term, label);
  let total = 0;
  for (const { weight, variance } of fit.spreads[term]!.slices)
    total += (weight * shrunk(fit, term, position, variance).variance) / variance;
  return Math.min(total, 1);
}

/** How far a factor moves a logit. */
export function loadingOf(fit: Approximation, factor: Float64Array, addends: Addend[]): number {
  let loading = 0;
  for (const { term, label, load } of addends) {
    const position = positionOf(fit, term, label);
    if (position >= 0) loading += load * factor[position]!;
  }
  return loading;
}

/**
 * A logit's posterior in independent parts: a normal, and for each plain effect a mixture over its
 * sd. No two of the labels may be linked.
 */
export function partsOf(fit: Approximation, { offset, addends }: Logit): Mixture[] {
  const rest = { weight: 1, mean: offset, variance: 0 };
  const parts = [[rest]];
  for (const factor of fit.factors) rest.variance += loadingOf(fit, factor, addends) ** 2;
  for (const { term, label, load } of addends) {
    const position = positionOf(fit, term, label);
    const slices = term === NOISE ? undefined : fit.spreads[term]?.slices;
    if (slices) {
      parts.push(
        slices.map((slice) => {
          const { mean, variance } = shrunk(fit, term, position, slice.variance);
          return { weight: slice.weight, mean: load * mean, variance: load * load * variance };
        }),
      );
    } else {
      rest.mean += position < 0 ? 0 : load * fit.mean[position]!;
      rest.variance += load * load * (position < 0 ? 1 : fit.variance[position]!);
    }
  }
  return parts;
}
