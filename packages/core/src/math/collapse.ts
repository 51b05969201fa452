/** Counts of successes, with a column per covariate. */
export interface Counts {
  taken: ArrayLike<number>;
  scored: ArrayLike<number>;
  covariates?: readonly ArrayLike<number>[];
}

/** The distinct records in sorted order, so that the order of the source changes nothing. */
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

/** Collapses equal rows into one with a weight: the Bundesliga's 923 takers are 181 records. */
export function collapse({ taken, scored, covariates = [] }: Counts): Records {
  const byGroup = (a: number, b: number) => {
    for (const column of covariates) if (column[a] !== column[b]) return column[a]! - column[b]!;
    return 0;
  };
  const byRecord = (a: number, b: number) =>
    byGroup(a, b) || taken[a]! - taken[b]! || scored[a]! - scored[b]!;
  const order = Array.from({ length: taken.length }, (_, row) => row).sort(byRecord);

  const firsts: number[] = [];
  const weight: number[] = [];
  const starts: number[] = [];
  const groupOf: number[] = [];
  const recordOf = new Int32Array(order.length);
  let previous = -1;
  for (const row of order) {
    if (previous < 0 || byRecord(previous, row) !== 0) {
      if (previous < 0 || byGroup(previous, row) !== 0) starts.push(firsts.length);
      firsts.push(row);
      weight.push(0);
      groupOf.push(starts.length - 1);
    }
    recordOf[row] = firsts.length - 1;
    weight[firsts.length - 1]!++;
    previous = row;
  }
  return {
    taken: new Float64Array(firsts.map((row) => taken[row]!)),
    scored: new Float64Array(firsts.map((row) => scored[row]!)),
    weight: new Float64Array(weight),
    starts: new Int32Array([...starts, firsts.length]),
    covariates: covariates.map(
      (column) => new Float64Array(starts.map((start) => column[firsts[start]!]!)),
    ),
    groupOf: new Int32Array(groupOf),
    recordOf,
  };
}

/** The covariates of one group. */
export function groupCovariates(records: Records, group: number): number[] {
  return records.covariates.map((column) => column[group]!);
}
