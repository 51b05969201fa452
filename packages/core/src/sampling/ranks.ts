import { orderBy } from "../math/order.ts";
import { normalQuantile } from "../math/special.ts";

/** Values in ascending order, and where each of them came from. */
export interface Ranking {
  sorted: Float64Array;
  order: Int32Array;
}

export function rank(values: Float64Array): Ranking {
  const order = orderBy(values);
  return { sorted: values.map((_, place) => values[order[place]!]!), order };
}

/** The ranking of the distances from `centre`: a merge of the values below it and those above. */
export function fold({ sorted, order }: Ranking, centre: number): Ranking {
  const folded = { sorted: new Float64Array(sorted.length), order: new Int32Array(sorted.length) };
  let low = 0;
  let high = sorted.length - 1;
  for (let place = high; place >= 0; place--) {
    const farthest = centre - sorted[low]! > sorted[high]! - centre ? low++ : high--;
    folded.sorted[place] = Math.abs(sorted[farthest]! - centre);
    folded.order[place] = order[farthest]!;
  }
  return folded;
}

/**
 * Returns a function that gives `count` ranked values their normal scores, in their first order
 * (Vehtari et al. 2021, eq. 14). Ties share their mean rank. Each quantile is computed once.
 */
export function normalScorer(count: number): (ranking: Ranking) => Float64Array {
  const lowerHalf = new Float64Array(count);
  const scoreAt = (twicePlace: number): number => {
    if (twicePlace >= count) return -scoreAt(2 * (count - 1) - twicePlace);
    lowerHalf[twicePlace] ||= normalQuantile((twicePlace / 2 + 5 / 8) / (count + 1 / 4));
    return lowerHalf[twicePlace]!;
  };
  return ({ sorted, order }) => {
    const scores = new Float64Array(count);
    for (let first = 0; first < count; ) {
      let last = first;
      while (last + 1 < count && sorted[last + 1] === sorted[first]) last++;
      const score = scoreAt(first + last);
      while (first <= last) scores[order[first++]!] = score;
    }
    return scores;
  };
}
