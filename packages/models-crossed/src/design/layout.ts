import type { IncompleteFeed } from "@spotkick/core";

export const SIDES = ["taker", "keeper"] as const;
export type Side = (typeof SIDES)[number];

/** The model's standard deviations, each reported as `sd_<name>`. */
export const SCALES = [...SIDES, "competition", "drift"] as const;
export type Scale = (typeof SCALES)[number];

/** The effects that every kick shares, and one value for each of them. */
export const COEFFICIENTS = ["intercept", "shootout", "size"] as const;
export type Coefficient = (typeof COEFFICIENTS)[number];
export type Triple<T = number> = [T, T, T];

/**
 * What multiplies a competition's effect. `carryover` is how much of it applies in shootouts, and
 * `size_spread` the power of its kicks per season to which its sd is proportional.
 */
export const SHAPES = ["carryover", "size_spread"] as const;
export type Shape = (typeof SHAPES)[number];

/** A cell is one competition in one season. They are ordered by competition, then by season. */
export interface Cells {
  /** A position in `Layout.competitions`. */
  competition: Int32Array;
  season: Float64Array;
  /** Seasons since the competition's previous cell, and Infinity at its first. */
  gap: Float64Array;
  /** The cell's weight in "the competitions in general". */
  share: Float64Array;
  /** The competition's size as the season began, and as it ended. All 0 if size is not in the model. */
  size: Float64Array;
  sizeAfter: Float64Array;
}

/** Where each effect sits in one vector: takers from 0, then keepers, then cells, then `none`. */
export interface Layout {
  takers: readonly string[];
  keepers: readonly string[];
  competitions: readonly string[];
  cells: Cells;
  /** The parts of the data whose failures were not all logged. */
  feeds?: readonly IncompleteFeed[];
  firstKeeper: number;
  firstCell: number;
  /** The last position. Its effect is always 0, and stands for a blank or an absent column. */
  none: number;
  /** The parameters that are in the model. */
  coefficients: Coefficient[];
  scales: Scale[];
  shapes: Shape[];
}

/** The parameters on which the prior of the effects depends. */
export interface Hyperparameters {
  /** The square of each scale. */
  variance: Record<Scale, number>;
  shape: Record<Shape, number>;
}

/** The variance of a term that is not in the model: negligible, but safe to divide by. */
export const ABSENT = 1e-10;

export function byScale<T>(value: (scale: Scale) => T): Record<Scale, T> {
  return Object.fromEntries(SCALES.map((scale) => [scale, value(scale)])) as Record<Scale, T>;
}

export function byShape<T>(value: (shape: Shape) => T): Record<Shape, T> {
  return { carryover: value("carryover"), size_spread: value("size_spread") };
}

/** The positions of one side's players, the last excluded. */
export function rangeOf(layout: Layout, side: Side): [number, number] {
  return side === "taker" ? [0, layout.firstKeeper] : [layout.firstKeeper, layout.firstCell];
}
