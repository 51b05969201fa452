import { groups } from "d3-array";

/** At most `count` items, evenly spaced, with the first and the last among them. */
export function evenlySpaced<T>(items: ArrayLike<T>, count: number): T[] {
  if (items.length <= count) return Array.from(items);
  const step = (items.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, index) => items[Math.round(index * step)]!);
}

/** The first item with each key. */
export function distinct<T>(items: readonly T[], keyOf: (item: T) => string | number): T[] {
  return groups(items, keyOf).map(([, [first]]) => first!);
}
