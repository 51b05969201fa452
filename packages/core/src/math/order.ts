/** How many of the sorted values are below x. */
export function countBelow(sorted: Float64Array, x: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The rows in rising order of the first column, then the second, and so on. Ties keep their order.
 * Each pass is a native sort of numbers, which is several times faster than one with a comparator.
 */
export function orderBy(...columns: ArrayLike<number>[]): Int32Array {
  const size = columns[0]!.length;
  let order = new Int32Array(size);
  for (let row = 0; row < size; row++) order[row] = row;
  for (const column of columns.toReversed()) {
    const sorted = new Float64Array(column).sort();
    const placed = new Int32Array(size);
    const next = new Int32Array(size);
    for (let i = 0; i < size; i++) {
      const first = countBelow(sorted, column[order[i]!]!);
      next[first + placed[first]!++] = order[i]!;
    }
    order = next;
  }
  return order;
}
