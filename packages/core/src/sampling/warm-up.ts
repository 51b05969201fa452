const FIRST_WINDOW = 25;

/**
 * Returns the iterations that bound the windows in which the metric is adapted. As in Stan, the
 * windows double in length. They follow an initial phase that finds the typical set, and precede a
 * final one that tunes the step size.
 */
export function metricWindows(warmup: number): number[] {
  const opening = Math.min(75, Math.floor(0.15 * warmup));
  const end = warmup - Math.max(50, Math.floor(0.1 * warmup));
  if (end - opening < FIRST_WINDOW) return [];
  const bounds = [opening];
  for (let length = FIRST_WINDOW; bounds.at(-1)! + 3 * length <= end; length *= 2) {
    bounds.push(bounds.at(-1)! + length);
  }
  return [...bounds, end];
}

/** Welford's running covariance, of every pair or of the diagonal alone. */
export function covarianceLearner(size: number, dense: boolean) {
  const centre = new Float64Array(size);
  const offset = new Float64Array(size);
  const squares = new Float64Array(dense ? size * size : size);
  let count = 0;
  return {
    learn(point: Float64Array): void {
      count++;
      for (let i = 0; i < size; i++) {
        offset[i] = point[i]! - centre[i]!;
        centre[i]! += offset[i]! / count;
      }
      for (let i = 0; i < size; i++) {
        const scaled = (offset[i]! * (count - 1)) / count;
        if (dense) for (let j = 0; j < size; j++) squares[i * size + j]! += scaled * offset[j]!;
        else squares[i]! += scaled * offset[i]!;
      }
    },

    /** The estimate, blended with a guess that is worth `weight` draws. */
    blend: (guess: Float64Array, weight: number) =>
      squares.map((square, cell) => (square + weight * guess[cell]!) / (count - 1 + weight)),

    /** The estimate with its correlations damped, since a short window overstates them. */
    damped: () =>
      squares.map((square, cell) => {
        const isVariance = !dense || cell % (size + 1) === 0;
        return square / (count - 1 + (isVariance ? 0 : 5));
      }),
  };
}
