import type { Odds } from "./odds.ts";

/** The coefficients' columns. Neighbouring cells with the same values form a run, and share a row. */
export class Design {
  readonly size: number;
  /** Run r has the cells from `starts[r]` to `starts[r + 1]`. */
  readonly starts: Int32Array;
  /** By coefficient, then by run. */
  readonly columns: Float64Array[];
  /** Each cell's goals less those expected, as of the latest `score`. */
  readonly residuals: Float64Array;
  readonly #cells: Odds;
  readonly #goals: Float64Array;
  readonly #byRun: Float64Array;

  constructor(cells: Odds, columns: Float64Array[]) {
    const count = cells.odds.length;
    const firsts = [...cells.odds.keys()].filter((i) =>
      columns.some((column) => column[i] !== column[i - 1]),
    );
    this.#cells = cells;
    this.size = columns.length;
    this.starts = Int32Array.from([...firsts, count]);
    this.columns = columns.map((column) => Float64Array.from(firsts, (i) => column[i]!));
    this.residuals = new Float64Array(count);
    this.#byRun = new Float64Array(firsts.length);
    this.#goals = this.#totals(cells.successes);
  }

  /** Xᵀ values, for a value in each cell. */
  #totals(values: Float64Array): Float64Array {
    const { starts } = this;
    const sums = this.#byRun;
    for (let run = 0; run < sums.length; run++) {
      let total = 0;
      for (let i = starts[run]!; i < starts[run + 1]!; i++) total += values[i]!;
      sums[run] = total;
    }
    return this.#overRuns(sums);
  }

  #overRuns(sums: Float64Array): Float64Array {
    const totals = new Float64Array(this.size);
    for (let k = 0; k < this.size; k++) {
      const column = this.columns[k]!;
      let total = 0;
      for (let run = 0; run < sums.length; run++) total += column[run]! * sums[run]!;
      totals[k] = total;
    }
    return totals;
  }

  /** The gradient of the log likelihood by the coefficients, at these odds. */
  score(odds: Float64Array): Float64Array {
    const { residuals, starts } = this;
    const { trials, successes } = this.#cells;
    const sums = this.#byRun;
    for (let run = 0; run < sums.length; run++) {
      let total = 0;
      for (let i = starts[run]!, end = starts[run + 1]!; i < end; i++) {
        const residual = successes[i]! - trials[i]! + trials[i]! / (1 + odds[i]!);
        residuals[i] = residual;
        total += residual;
      }
      sums[run] = total;
    }
    return this.#overRuns(sums);
  }

  /** Xᵀ diag(weights) X, row by row. */
  information(weights: Float64Array): Float64Array {
    const matrix = new Float64Array(this.size * this.size);
    this.#totals(weights);
    const sums = this.#byRun;
    for (const [k, column] of this.columns.entries()) {
      matrix.set(this.#overRuns(sums.map((total, run) => total * column[run]!)), k * this.size);
    }
    return matrix;
  }

  /** Fills `moved` with the odds after a change in the coefficients. Returns Σ goals × change in logit. */
  shift(change: Float64Array, moved: Float64Array): number {
    const { starts } = this;
    const { odds } = this.#cells;
    const shifts = this.#byRun.fill(0);
    let gain = 0;
    for (let k = 0; k < this.size; k++) {
      const column = this.columns[k]!;
      for (let run = 0; run < shifts.length; run++) shifts[run]! += change[k]! * column[run]!;
      gain += change[k]! * this.#goals[k]!;
    }
    for (let run = 0; run < shifts.length; run++) {
      const factor = Math.exp(shifts[run]!);
      for (let i = starts[run]!; i < starts[run + 1]!; i++) moved[i] = odds[i]! * factor;
    }
    return gain;
  }
}
