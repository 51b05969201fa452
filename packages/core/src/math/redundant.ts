import { dot } from "./sample.ts";

/** A column is redundant if its residual is below this share of its length. */
const TOLERANCE = 1e-7;

/**
 * Finds linearly dependent columns, by modified Gram-Schmidt. For each column it returns the
 * earlier columns that it is a combination of, or undefined if it is independent of them. A column
 * of zeros gets an empty list.
 */
export function redundancies(columns: readonly Float64Array[]): (number[] | undefined)[] {
  const lengths = columns.map((column) => Math.sqrt(dot(column, column)));
  /** Orthonormal vectors, each with its coefficients in the columns scaled to length 1. */
  const basis: { vector: Float64Array; coefficients: Float64Array }[] = [];
  return columns.map((column, index) => {
    if (lengths[index] === 0) return [];
    const vector = column.map((value) => value / lengths[index]!);
    const coefficients = new Float64Array(columns.length).with(index, 1);
    for (const earlier of basis) {
      const along = dot(vector, earlier.vector);
      for (let i = 0; i < vector.length; i++) vector[i]! -= along * earlier.vector[i]!;
      for (let k = 0; k < index; k++) coefficients[k]! -= along * earlier.coefficients[k]!;
    }
    const left = Math.sqrt(dot(vector, vector));
    if (left < TOLERANCE) {
      return [...coefficients.keys()].filter(
        (k) => k < index && Math.abs(coefficients[k]!) > 100 * TOLERANCE,
      );
    }
    basis.push({
      vector: vector.map((x) => x / left),
      coefficients: coefficients.map((x) => x / left),
    });
    return undefined;
  });
}
