// Every side in this package is as the taker sees it.

export const SIDES = ["left", "centre", "right"] as const;
export const HEIGHTS = ["low", "mid", "high"] as const;
export const FEET = ["right", "left"] as const;

export type Side = (typeof SIDES)[number];
export type Height = (typeof HEIGHTS)[number];
export type Foot = (typeof FEET)[number];

/** Counts or shares of three categories. */
export type Three = [number, number, number];

export const three = (value: (index: number) => number): Three => [value(0), value(1), value(2)];

/** Turns a side as the taker sees it into the same side as the keeper sees it, and back. */
export const opposite = (side: Side): Side => SIDES[2 - SIDES.indexOf(side)]!;

export const mirrored = ([a, b, c]: Three): Three => [c, b, a];

/** Turns left, centre and right into natural, centre and other, and back. A right-footer's natural side is the left. */
export const forFoot = (values: Three, foot: Foot): Three =>
  foot === "right" ? values : mirrored(values);

export const normalized = (values: Three): Three =>
  three((index) => values[index]! / (values[0] + values[1] + values[2]));

export function named<Name extends string, T>(
  names: readonly Name[],
  value: (index: number) => T,
): Record<Name, T> {
  return Object.fromEntries(names.map((name, index) => [name, value(index)])) as Record<Name, T>;
}

export const plus = (a: Three, b: Three) => three((k) => a[k]! + b[k]!);
