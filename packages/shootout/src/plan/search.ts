// Searches for the best kicking order. Eleven takers have 40 million orders, but the best is only a
// few moves from "best taker first".

/** A gain smaller than this is rounding error, and must not reorder equal takers. */
const TIE = 1e-13;
/** Up to this many free places, every order is tried. */
const EXHAUSTIVE = 7;
/** With more free places, every order is tried within each run of this many neighbours. */
const RUN = 4;

/** Calls `visit` with the items at these places in every order, and puts them back. */
function eachOrder<T>(order: T[], places: readonly number[], visit: () => void, from = 0): void {
  if (from >= places.length - 1) visit();
  else {
    for (let pick = from; pick < places.length; pick++) {
      swap(order, places[from]!, places[pick]!);
      eachOrder(order, places, visit, from + 1);
      swap(order, places[from]!, places[pick]!);
    }
  }
}

function swap<T>(order: T[], a: number, b: number): void {
  const held = order[a]!;
  order[a] = order[b]!;
  order[b] = held;
}

/** Every swap of two takers, every move of one to another place, and every order of each short run. */
function eachNeighbour<T>(order: T[], free: readonly number[], visit: (order: T[]) => void): void {
  const visitOrder = () => visit(order);
  free.forEach((place, from) => {
    if (from + RUN <= free.length) eachOrder(order, free.slice(from, from + RUN), visitOrder);
    for (const far of free.slice(from + RUN))
      visit(order.with(place, order[far]!).with(far, order[place]!));
    for (const step of [-1, 1]) {
      const moved = [...order];
      for (let to = from + step; to >= 0 && to < free.length; to += step) {
        swap(moved, free[to - step]!, free[to]!);
        if (Math.abs(to - from) >= RUN) visit(moved);
      }
    }
  });
}

/** The order with the highest value, where only the free places may change. */
export function searchOrder<T>(
  start: readonly T[],
  free: readonly number[],
  value: (order: readonly T[]) => number,
): T[] {
  let best = [...start];
  let highest = value(best);
  const consider = (order: T[]) => {
    const found = value(order);
    if (found > highest + TIE) [best, highest] = [[...order], found];
  };
  if (free.length <= EXHAUSTIVE) {
    const order = [...start];
    eachOrder(order, free, () => consider(order));
    return best;
  }
  for (let before: T[] = []; before !== best; ) {
    before = best;
    eachNeighbour([...best], free, consider);
  }
  return best;
}
