/** Hoare's selection: puts the value of this rank in its place, and the smaller ones before it. */
function select(values: Float64Array, rank: number): void {
  let low = 0;
  let high = values.length - 1;
  while (low < high) {
    const pivot = values[rank]!;
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i]! < pivot) i++;
      while (values[j]! > pivot) j--;
      if (i > j) break;
      const moved = values[i]!;
      values[i++] = values[j]!;
      values[j--] = moved;
    }
    if (j < rank) low = i;
    if (rank < i) high = j;
  }
}

const STRIDE = 16;

/**
 * Returns a subset that holds the `count` smallest values, using a bound guessed from a thinned
 * sample.
 */
function shortlist(values: Float64Array, count: number): Float64Array {
  const thinned = Math.floor(values.length / STRIDE);
  const rank = Math.ceil(count / STRIDE + 3 * Math.sqrt(count / STRIDE));
  if (rank >= thinned) return values.slice();
  const sample = new Float64Array(thinned);
  for (let i = 0; i < thinned; i++) sample[i] = values[i * STRIDE]!;
  select(sample, rank);
  const bound = sample[rank]!;
  const kept = new Float64Array(Math.min(3 * STRIDE * rank, values.length));
  let size = 0;
  for (let i = 0; i < values.length && size < kept.length; i++) {
    kept[size] = values[i]!;
    size += Number(values[i]! <= bound);
  }
  return size >= count && size < kept.length ? kept.subarray(0, size) : values.slice();
}

/** The `count` smallest values in ascending order, without sorting the rest. */
export function smallest(values: Float64Array, count: number): Float64Array {
  const candidates = shortlist(values, count);
  select(candidates, count - 1);
  return candidates.subarray(0, count).sort();
}
