// Small dense symmetric matrices, stored row by row in one array.

/** The lower triangle L with L Lᵀ = matrix, or undefined unless the matrix is positive definite. */
export function cholesky(matrix: Float64Array, size: number): Float64Array | undefined {
  const lower = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i * size + j]!;
      for (let k = 0; k < j; k++) rest -= lower[i * size + k]! * lower[j * size + k]!;
      if (i === j && !(rest > 0)) return undefined;
      lower[i * size + j] = i === j ? Math.sqrt(rest) : rest / lower[j * size + j]!;
    }
  }
  return lower;
}

/** Overwrites `vector` with L⁻¹ vector. */
export function solveLower(lower: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let i = 0; i < size; i++) {
    let rest = vector[i]!;
    for (let k = 0; k < i; k++) rest -= lower[i * size + k]! * vector[k]!;
    vector[i] = rest / lower[i * size + i]!;
  }
  return vector;
}

/** Overwrites `vector` with L⁻ᵀ vector. For standard normals, that draws from N(0, (L Lᵀ)⁻¹). */
export function solveUpper(lower: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let i = size - 1; i >= 0; i--) {
    let rest = vector[i]!;
    for (let k = i + 1; k < size; k++) rest -= lower[k * size + i]! * vector[k]!;
    vector[i] = rest / lower[i * size + i]!;
  }
  return vector;
}

/** The inverse of a positive definite matrix, or undefined for any other. */
export function invert(matrix: Float64Array, size: number): Float64Array | undefined {
  const lower = cholesky(matrix, size);
  if (!lower) return undefined;
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    const row = inverse.subarray(i * size, (i + 1) * size);
    row[i] = 1;
    solveUpper(lower, solveLower(lower, row));
  }
  return inverse;
}
