import { orderBy } from "../math/order.ts";
import { condense, type Level } from "./condense.ts";
import { logRising, risingSlopes } from "./rising.ts";

/**
 * The likelihood has a product Π (x + kφ) for each record, and the records of a group share its
 * first factors. To compute each factor once, the product is cut into runs at each distinct count.
 */
export interface SharedFactors {
  /** Group g has the runs from `starts[g]` to `starts[g + 1]`. */
  starts: Int32Array;
  /** Where each run ends. A run starts at the previous run's count. */
  counts: Float64Array;
  /**
   * Runs that are shared by the same number of takers form a pool, which needs only one logarithm.
   */
  poolOf: Int32Array;
  /** For each pool, its number of takers, and scratch space for its product. */
  takers: Float64Array;
  products: Float64Array;
}

/** Up to this many factors, multiplying is quicker than Stirling's series. */
export const LONGEST_PRODUCT = 40;

export function shareFactors(
  count: Float64Array,
  weight: Float64Array,
  groups: ArrayLike<number>,
): SharedFactors {
  const starts = new Int32Array(groups.length);
  const counts: number[] = [];
  const poolOf: number[] = [];
  const pools = new Map<number, number>();
  const groupOf = new Int32Array(count.length);
  for (let group = 0; group + 1 < groups.length; group++)
    groupOf.fill(group, groups[group], groups[group + 1]);
  const order = groups.length > 2 ? orderBy(groupOf, count) : orderBy(count);
  for (let group = 0; group + 1 < groups.length; group++) {
    const levels: Level[] = [];
    let left = 0;
    for (let i = groups[group]!; i < groups[group + 1]!; i++) {
      const row = order[i]!;
      if (count[row] === 0) continue;
      const last = levels.at(-1);
      if (last && last[0] === count[row]) last[1] += weight[row]!;
      else levels.push([count[row]!, weight[row]!]);
      left += weight[row]!;
    }
    for (const [reached, takers] of condense(levels)) {
      counts.push(reached);
      if (!pools.has(left)) pools.set(left, pools.size);
      poolOf.push(pools.get(left)!);
      left -= takers;
    }
    starts[group + 1] = counts.length;
  }
  return {
    starts,
    counts: new Float64Array(counts),
    poolOf: new Int32Array(poolOf),
    takers: new Float64Array([...pools.keys()]),
    products: new Float64Array(pools.size),
  };
}

/**
 * The sum of every taker's log product, at each group's x. It fills `slopes` with the derivative by
 * each x, and then the one by φ. A sampler spends most of its time in this loop.
 */
export function logProducts(
  { starts, counts, poolOf, takers, products }: SharedFactors,
  xs: Float64Array,
  dispersion: number,
  slopes: Float64Array,
): number {
  const longest = LONGEST_PRODUCT;
  let value = 0;
  let byDispersion = 0;
  let run = 0;
  for (let pool = 0; pool < products.length; pool++) products[pool] = 1;
  for (let group = 0; group < xs.length; group++) {
    const x = xs[group]!;
    let byX = 0;
    let from = 0;
    for (const end = starts[group + 1]!; run < end; from = counts[run++]!) {
      const to = counts[run]!;
      const pool = poolOf[run]!;
      let product = 0;
      let productByX = 1;
      let productByDispersion = from;
      if (to - from <= longest) {
        product = x + from * dispersion;
        for (let k = from + 1; k < to; k++) {
          const factor = x + k * dispersion;
          productByX = productByX * factor + product;
          productByDispersion = productByDispersion * factor + k * product;
          product *= factor;
        }
      }
      if (product > 1e-100 && product < 1e100) {
        const scale = takers[pool]! / product;
        byX += scale * productByX;
        byDispersion += scale * productByDispersion;
        const pooled = products[pool]! * product;
        const safe = pooled > 1e-200 && pooled < 1e200;
        products[pool] = safe ? pooled : 1;
        if (!safe) value += takers[pool]! * Math.log(pooled);
      } else {
        value += takers[pool]! * logRising(x, dispersion, from, to);
        byX += takers[pool]! * risingSlopes[0]!;
        byDispersion += takers[pool]! * risingSlopes[1]!;
      }
    }
    slopes[group] = byX;
  }
  slopes[xs.length] = byDispersion;
  for (let pool = 0; pool < products.length; pool++)
    value += takers[pool]! * Math.log(products[pool]!);
  return value;
}
