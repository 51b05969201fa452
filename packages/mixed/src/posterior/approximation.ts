import { addTo, dot, sum } from "@spotkick/core/math";
import { isPlain } from "../blocks/partition.ts";
import type { Gaussian } from "../ep/gaussian.ts";
import type { Direction } from "../ep/means.ts";
import { sdAt, startsOf } from "../model.ts";
import { type Grid, type Slice, slicesOf } from "./grid.ts";

/** The prior of a plain effect's labels. */
export interface Spread {
  /** The variance at which the effect was fitted, and the posterior of that variance. */
  variance: number;
  slices: Slice[];
  /** The hyperparameter to which the sd is proportional. */
  scaledBy?: number;
}

/** A label's distance from its mean: a regression on other labels' distances, plus noise. */
export interface Link {
  others: number[];
  slopes: number[];
  noise: number;
}

/**
 * The posterior of a fast fit, as plain data. All the terms' values are laid out in one vector.
 * Given the factors, labels are independent unless they have a link.
 */
export interface Approximation {
  /**
   * The hyperparameters' values at which the terms were fitted. `grids` has each one's posterior.
   */
  hyper: Float64Array;
  grids: Grid[];
  /**
   * Where each term starts in the vector. `spreads` has each plain effect's prior, and null for
   * other terms.
   */
  starts: number[];
  spreads: (Spread | null)[];
  mean: Float64Array;
  /** Each value's variance given the factors. It is 0 for a coefficient. */
  variance: Float64Array;
  /**
   * A low-rank part of the covariance: each factor is how far one shared standard normal moves
   * every value.
   */
  factors: Float64Array[];
  /**
   * The links, keyed by position. Each link comes after the links of the labels that it depends on.
   */
  links: Map<number, Link>;
}

/** The blocks' unknowns, at their positions among all the values. */
function byPosition({ system, model }: Gaussian, unknowns: Float64Array): Float64Array {
  const values = new Float64Array(startsOf(model.terms).at(-1)!);
  for (const [b, { positions }] of system.blocks.entries())
    scatter(values, positions, system.partOf(unknowns, b));
  return values;
}

function scatter(target: Float64Array, positions: Int32Array, values: Float64Array): Float64Array {
  for (let j = 0; j < positions.length; j++) target[positions[j]!] = values[j]!;
  return target;
}

/** Every value's exact covariance with a weighted sum of a term's labels, given the fixed coefficients. */
function covariancesWith(gaussian: Gaussian, term: number, weights: Float64Array) {
  const { system, model } = gaussian;
  const start = startsOf(model.terms)[term]!;
  const b = system.blocks.findIndex(({ terms }) => terms.includes(term));
  const [solution, rightSide] = [new Float64Array(system.size), new Float64Array(system.size)];
  system.partOf(rightSide, b).set(weights, system.blocks[b]!.positions.indexOf(start));
  system.solve(solution, undefined, undefined, rightSide);
  return byPosition(gaussian, solution);
}

/**
 * Raising every label of one effect and lowering every label of another changes no row. Belief
 * propagation misses that direction, which with few labels is much of their variance. Returns the
 * factor that restores the missing variance of an effect's sum.
 */
function contrastOf(gaussian: Gaussian, fit: Approximation, term: number): Float64Array {
  const own = (values: Float64Array) => values.subarray(fit.starts[term], fit.starts[term + 1]);
  const covariances = covariancesWith(
    gaussian,
    term,
    own(fit.mean).map(() => 1),
  );
  const variance = sum(own(covariances));
  const length = Math.sqrt(Math.max(variance - sum(own(fit.variance)), 0)) / variance;
  return covariances.map((value) => value * length);
}

/** A weighted sum of one term's labels, such as their mean. */
export interface Sum {
  term: number;
  weights: Float64Array;
}

/** Adds the sum as one more term, with a factor that gives it its exact covariance with each plain label. */
function addSum(gaussian: Gaussian, fit: Approximation, { term, weights }: Sum): void {
  const { starts, spreads } = fit;
  const summed = (values: Float64Array) => dot(weights, values.subarray(starts[term]));
  const extended = (values: Float64Array, last: number) => {
    const longer = new Float64Array(values.length + 1).fill(last);
    longer.set(values);
    return longer;
  };
  const covariances = covariancesWith(gaussian, term, weights);
  const whole = summed(covariances);
  for (const old of fit.factors.slice(gaussian.means.terms.length))
    addTo(covariances, -summed(old), old);
  const sd = Math.sqrt(Math.max(summed(covariances), whole / 100));
  const factor = extended(
    covariances.map(() => 0),
    sd,
  );
  for (const other of spreads.keys()) {
    if (!spreads[other] || other === term) continue;
    for (let j = starts[other]!; j < starts[other + 1]!; j++) {
      factor[j] = covariances[j]! / sd;
      fit.variance[j] = Math.max(fit.variance[j]! - factor[j]! ** 2, fit.variance[j]! / 10);
    }
  }
  fit.factors = [...fit.factors.map((old) => extended(old, summed(old))), factor];
  [fit.mean, fit.variance] = [extended(fit.mean, summed(fit.mean)), extended(fit.variance, 0)];
  starts.push(fit.mean.length);
  spreads.push(null);
}

export function approximationOf(gaussian: Gaussian, grids: Grid[], wanted?: Sum): Approximation {
  const { model, hyper, system, means } = gaussian;
  const starts = startsOf(model.terms);
  const perValue = () => new Float64Array(starts.at(-1)!);
  const whole = ({ unknowns, coefficients }: Direction) =>
    scatter(
      byPosition(gaussian, unknowns),
      Int32Array.from(means.terms, (term) => starts[term]!),
      coefficients,
    );
  const fit: Approximation = {
    hyper,
    grids,
    starts,
    spreads: model.terms.map(() => null),
    mean: whole(means.mean),
    variance: perValue(),
    factors: means.factors.map(whole),
    links: new Map(),
  };

  system.blocks.forEach(({ terms, positions, labels, matrix, size }) => {
    const { starts, rows, below, diagonal } = matrix;
    scatter(fit.variance, positions, matrix.inverse(labels).diagonal);
    for (let j = labels; j < size; j++) {
      const factor = new Float64Array(size).fill(diagonal[j]! ** -0.5, j, j + 1);
      matrix.backward(factor);
      fit.factors.push(scatter(perValue(), positions, factor));
    }
    for (let j = labels - 1; j >= 0; j--) {
      if (starts[j] === starts[j + 1] || rows[starts[j]!]! >= labels) continue;
      const later = rows.subarray(starts[j], starts[j + 1]).filter((row) => row < labels);
      fit.links.set(positions[j]!, {
        others: Array.from(later, (row) => positions[row]!),
        slopes: Array.from(later, (_, p) => -below[starts[j]! + p]!),
        noise: 1 / diagonal[j]!,
      });
    }
    if (!isPlain(model, terms)) return;
    const term = model.terms[terms[0]!]!;
    const [variance, scaledBy] = [sdAt(term, hyper) ** 2, term.scaledBy as number | undefined];
    const grid = grids[scaledBy ?? -1];
    fit.spreads[terms[0]!] = grid
      ? { variance, slices: slicesOf(grid, term.sd), scaledBy }
      : { variance, slices: [{ weight: 1, variance }] };
  });
  const plain = [...fit.spreads.keys()].filter((term) => fit.spreads[term]);
  for (const term of plain.slice(1)) fit.factors.push(contrastOf(gaussian, fit, term));
  if (wanted) addSum(gaussian, fit, wanted);
  return fit;
}
