/** The cells' random walks, after each cell is observed with some precision. */
export interface Walk {
  /** Each cell's variance given the cells before it, without and with its own observation. */
  predicted: Float64Array;
  filtered: Float64Array;
  /** The regression of a cell on the next. It is 0 at a competition's last cell. */
  gain: Float64Array;
  gap: Float64Array;
}

/** The variances of the level at which a walk starts, and of one season's step. */
export interface WalkVariances {
  competition: number;
  drift: number;
}

/** The Kalman filter's variances (Särkkä 2013, chapters 4 and 8). */
export function filterWalk(
  gap: Float64Array,
  precision: Float64Array,
  { competition, drift }: WalkVariances,
): Walk {
  const predicted = new Float64Array(gap.length);
  const filtered = new Float64Array(gap.length);
  const gain = new Float64Array(gap.length);
  for (let cell = 0; cell < gap.length; cell++) {
    const before = gap[cell] ? filtered[cell - 1]! + drift * gap[cell]! : competition;
    predicted[cell] = before;
    filtered[cell] = before / (1 + before * precision[cell]!);
    if (gap[cell]) gain[cell - 1] = filtered[cell - 1]! / before;
  }
  return { predicted, filtered, gain, gap };
}

/** Overwrites `vector` with the posterior covariance times it: the means, given the shifts. */
export function smoothMeans(walk: Walk, vector: Float64Array): Float64Array {
  const { predicted, filtered, gain, gap } = walk;
  for (let cell = 0; cell < gap.length; cell++) {
    const carried = gap[cell] ? vector[cell - 1]! / predicted[cell]! : 0;
    vector[cell] = filtered[cell]! * (carried + vector[cell]!);
  }
  for (let cell = gap.length - 2; cell >= 0; cell--) {
    vector[cell]! += gain[cell]! * (vector[cell + 1]! - vector[cell]!);
  }
  return vector;
}

export function smoothVariances({ predicted, filtered, gain }: Walk): Float64Array {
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
export function timesWalkPrior(
  gap: Float64Array,
  { competition, drift }: WalkVariances,
  cells: Float64Array,
  product: Float64Array,
): void {
  for (let cell = 0; cell < gap.length; cell++) {
    if (gap[cell]) {
      product[cell] = (cells[cell]! - cells[cell - 1]!) / (drift * gap[cell]!);
      product[cell - 1]! -= product[cell]!;
    } else product[cell] = cells[cell]! / competition;
  }
}
