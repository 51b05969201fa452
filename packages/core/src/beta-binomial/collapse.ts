import { orderBy, pick } from "../math/order.ts";

/** Counts of successes, with a column per covariate. */
export interface Counts {
  taken: ArrayLike<number>;
  scored: ArrayLike<number>;
  covariates?: readonly ArrayLike<number>[];
}

/**
 * The distinct records (kicks, goals and covariates), sorted so that row order cannot affect a fit.
 */
export interface Records {
  taken: Float64Array;
  scored: Float64Array;
  /** How many rows of the source each record stands for. */
  weight: Float64Array;
  /** Records with the same covariates form a group: group g is from `starts[g]` to `starts[g + 1]`. */
  starts: Int32Array;
  /** Each covariate's value in each group. */
  covariates: Float64Array[];
  groupOf: Int32Array;
  /** The record of each row of the source. */
  recordOf: Int32Array;
}

/**
 * Merges equal rows into one record with a weight. The Bundesliga's 923 takers become 181 records.
 */
export function collapse({ taken, scored, covariates = [] }: Counts): Records {
  const order = orderBy(...covariates, taken, scored);
  const firsts = new Int32Array(order.length);
  const weight = new Float64Array(order.length);
  const groupOf = new Int32Array(order.length);
  const recordOf = new Int32Array(order.length);
  const starts: number[] = [];
  let size = 0;
  for (let i = 0; i < order.length; i++) {
    const row = order[i]!;
    const above = order[i > 0 ? i - 1 : 0]!;
    let newGroup = i === 0;
    for (let j = 0; j < covariates.length; j++)
      newGroup ||= covariates[j]![row] !== covariates[j]![above];
    if (newGroup) starts.push(size);
    if (newGroup || taken[row] !== taken[above] || scored[row] !== scored[above]) {
      groupOf[size] = starts.length - 1;
      firsts[size++] = row;
    }
    recordOf[row] = size - 1;
    weight[size - 1]!++;
  }
  const valuesAt = (column: ArrayLike<number>, rows: Int32Array) =>
    pick(column, rows, new Float64Array(rows.length));
  const groupFirsts = Int32Array.from(starts, (start) => firsts[start]!);
  return {
    taken: valuesAt(taken, firsts.subarray(0, size)),
    scored: valuesAt(scored, firsts.subarray(0, size)),
    weight: weight.slice(0, size),
    starts: new Int32Array([...starts, size]),
    covariates: covariates.map((column) => valuesAt(column, groupFirsts)),
    groupOf: groupOf.slice(0, size),
    recordOf,
  };
}

export function groupCovariates(records: Records, group: number): number[] {
  return records.covariates.map((column) => column[group]!);
}

/** Sums `values`, which has one value per record, over all the takers. */
export function totalOver({ weight }: Records, values: Float64Array): number {
  let total = 0;
  for (let record = 0; record < weight.length; record++) total += weight[record]! * values[record]!;
  return total;
}
