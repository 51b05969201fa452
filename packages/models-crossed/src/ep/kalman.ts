import { type DriftVariances, transition } from "../design/drift.ts";

/** The Kalman filter over each competition's seasons (Särkkä 2013, chapters 4 and 8). */
export interface Filter {
  /** The transition into each cell. */
  persistence: Float64Array;
  noise: Float64Array;
  /** Each cell's variance given the cells before it, without and with its own observation. */
  predicted: Float64Array;
  filtered: Float64Array;
  /** The regression of a cell on the next. It is 0 at a competition's last cell. */
  gain: Float64Array;
}

export function filterCells(
  gap: Float64Array,
  precision: Float64Array,
  variances: DriftVariances,
): Filter {
  const perCell = () => new Float64Array(gap.length);
  const filter = {
    persistence: perCell(),
    noise: perCell(),
    predicted: perCell(),
    filtered: perCell(),
    gain: perCell(),
  };
  const usual = transition(variances, 1);
  let last = 0;
  for (let cell = 0; cell < gap.length; cell++) {
    const { persistence, noise } = gap[cell] === 1 ? usual : transition(variances, gap[cell]!);
    const predicted = persistence * persistence * last + noise;
    if (cell > 0) filter.gain[cell - 1] = (persistence * last) / predicted;
    last = predicted / (1 + predicted * precision[cell]!);
    filter.persistence[cell] = persistence;
    filter.noise[cell] = noise;
    filter.predicted[cell] = predicted;
    filter.filtered[cell] = last;
  }
  return filter;
}

/** Overwrites `vector` with the posterior covariance times it: the means, given the shifts. */
export function smoothMeans(filter: Filter, vector: Float64Array): Float64Array {
  const { persistence, predicted, filtered, gain } = filter;
  let last = 0;
  for (let cell = 0; cell < gain.length; cell++) {
    last = filtered[cell]! * ((persistence[cell]! * last) / predicted[cell]! + vector[cell]!);
    vector[cell] = last;
  }
  for (let cell = gain.length - 2; cell >= 0; cell--) {
    vector[cell]! += gain[cell]! * (vector[cell + 1]! - persistence[cell + 1]! * vector[cell]!);
  }
  return vector;
}

export function smoothVariances({ predicted, filtered, gain }: Filter): Float64Array {
  const variance = filtered.slice();
  for (let cell = gain.length - 2; cell >= 0; cell--) {
    variance[cell]! += gain[cell]! ** 2 * (variance[cell + 1]! - predicted[cell + 1]!);
  }
  return variance;
}

/** The regression of cell `from` on the later cell `to`. It is 0 across competitions. */
export function regression(gain: Float64Array, from: number, to: number): number {
  let product = 1;
  for (let cell = from; cell < to && product > 0; cell++) product *= gain[cell]!;
  return product;
}

/** Writes the prior's precision matrix times `cells` into `product`. */
export function timesCellPrior(
  { persistence, noise }: Filter,
  cells: Float64Array,
  product: Float64Array,
): void {
  for (let cell = 0; cell < noise.length; cell++) {
    const expected = cell > 0 ? persistence[cell]! * cells[cell - 1]! : 0;
    product[cell] = (cells[cell]! - expected) / noise[cell]!;
    if (cell > 0) product[cell - 1]! -= persistence[cell]! * product[cell]!;
  }
}
