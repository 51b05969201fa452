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
 * Gives each value an integer bucket, in the values' order. Small integers are used as they are,
 * and other values are ranked.
 */
function bucketsOf(column: ArrayLike<number>): { bucketOf: Int32Array; buckets: number } {
  const bucketOf = new Int32Array(column);
  const mostBuckets = 2 * column.length + 100;
  let largest = 0;
  let row = 0;
  for (; row < column.length && bucketOf[row] === column[row]; row++) {
    // A blank label is -1.
    if (++bucketOf[row]! >>> 0 >= mostBuckets) break;
    if (bucketOf[row]! > largest) largest = bucketOf[row]!;
  }
  if (row === column.length) return { bucketOf, buckets: largest + 1 };
  const sorted = new Float64Array(column).sort();
  for (row = 0; row < column.length; row++) bucketOf[row] = countBelow(sorted, column[row]!);
  return { bucketOf, buckets: column.length };
}

/**
 * Returns the row numbers sorted by the first column, then the second, and so on. Ties keep their
 * order. It runs a counting sort per column, which is several times faster than a sort with a
 * comparator.
 */
export function orderBy(...columns: ArrayLike<number>[]): Int32Array {
  const size = columns[0]!.length;
  let order = new Int32Array(size);
  for (let row = 0; row < size; row++) order[row] = row;
  for (const column of columns.toReversed()) {
    const { bucketOf, buckets } = bucketsOf(column);
    const starts = new Int32Array(buckets + 1);
    for (let row = 0; row < size; row++) starts[bucketOf[row]! + 1]!++;
    for (let bucket = 0; bucket < buckets; bucket++) starts[bucket + 1]! += starts[bucket]!;
    const next = new Int32Array(size);
    for (let i = 0; i < size; i++) next[starts[bucketOf[order[i]!]!]!++] = order[i]!;
    order = next;
  }
  return order;
}

/** Fills `picked` with the column's values in these rows. It is several times faster than `map`. */
export function pick<T extends Int32Array | Float64Array>(
  column: ArrayLike<number>,
  rows: Int32Array,
  picked: T,
): T {
  for (let i = 0; i < rows.length; i++) picked[i] = column[rows[i]!]!;
  return picked;
}
