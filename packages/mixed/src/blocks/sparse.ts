/**
 * A sparse symmetric matrix, which `factor` overwrites with L and D of L D Lᵀ. Column j has entries
 * below the diagonal in the rows `rows[starts[j]]` up to `rows[starts[j + 1] - 1]`, in rising order.
 */
export class Sparse {
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly diagonal: Float64Array;
  readonly below: Float64Array;

  /** `linked[j]` lists the later rows that column j touches. Those that factoring fills are added. */
  constructor(size: number, linked: (Set<number> | undefined)[]) {
    const rows: number[] = [];
    this.starts = new Int32Array(size + 1);
    for (let j = 0; j < size; j++) {
      if (linked[j]?.size) {
        const [parent, ...rest] = [...linked[j]!].sort((a, b) => a - b) as [number];
        linked[parent] ??= new Set();
        for (const row of rest) linked[parent].add(row);
        rows.push(parent, ...rest);
      }
      this.starts[j + 1] = rows.length;
    }
    this.rows = Int32Array.from(rows);
    this.diagonal = new Float64Array(size);
    this.below = new Float64Array(rows.length);
  }

  factor(): void {
    const { starts, rows, diagonal, below } = this;
    for (let j = 0; j < diagonal.length; j++) {
      for (let p = starts[j]!, end = starts[j + 1]!; p < end; p++) {
        const slope = below[p]! / diagonal[j]!;
        diagonal[rows[p]!]! -= slope * below[p]!;
        for (let q = p + 1, at = starts[rows[p]!]!; q < end; q++) {
          while (rows[at]! < rows[q]!) at++;
          below[at]! -= slope * below[q]!;
        }
        below[p] = slope;
      }
    }
  }

  /** Overwrites `vector` with L⁻¹ vector. */
  forward(vector: Float64Array): void {
    const { starts, rows, below } = this;
    for (let j = 0, p = 0; p < rows.length; j++) {
      for (; p < starts[j + 1]!; p++) vector[rows[p]!]! -= below[p]! * vector[j]!;
    }
  }

  /** Overwrites `vector` with L⁻ᵀ vector. */
  backward(vector: Float64Array): void {
    const { starts, rows, below } = this;
    for (let j = starts.length - 2, p = rows.length - 1; p >= 0; j--) {
      for (; p >= starts[j]!; p--) vector[j]! -= below[p]! * vector[rows[p]!]!;
    }
  }

  /** Overwrites `vector` with the matrix's inverse times it. */
  solve(vector: Float64Array): void {
    const { diagonal } = this;
    this.forward(vector);
    for (let j = 0; j < diagonal.length; j++) vector[j]! /= diagonal[j]!;
    this.backward(vector);
  }

  /**
   * Returns the inverse's entries at the factor's nonzero positions, by Takahashi's recursion (Rue
   * and Held 2005). They are conditional on the unknowns from index `known` on.
   */
  inverse(known = this.diagonal.length): Pick<Sparse, "diagonal" | "below"> {
    const { starts, rows, below: slopes } = this;
    const diagonal = new Float64Array(this.diagonal.length);
    const below = new Float64Array(rows.length);
    for (let j = known - 1; j >= 0; j--) {
      diagonal[j] = 1 / this.diagonal[j]!;
      for (let p = starts[j]!, end = starts[j + 1]!; p < end; p++) {
        below[p]! -= slopes[p]! * diagonal[rows[p]!]!;
        for (let q = p + 1, at = starts[rows[p]!]!; q < end; q++) {
          while (rows[at]! < rows[q]!) at++;
          below[p]! -= slopes[q]! * below[at]!;
          below[q]! -= slopes[p]! * below[at]!;
        }
        diagonal[j]! -= slopes[p]! * below[p]!;
      }
    }
    return { diagonal, below };
  }
}
