export const SIDES = ["taker", "keeper"] as const;
export type Side = (typeof SIDES)[number];

/** The model's standard deviations, each reported as `sd_<name>`. */
export const SCALES = [...SIDES, "competition", "drift"] as const;
export type Scale = (typeof SCALES)[number];

/** A cell is one competition in one season. They are ordered by competition, then by season. */
export interface Cells {
  /** A position in `Layout.competitions`. */
  competition: Int32Array;
  season: Float64Array;
  /** Seasons since the competition's previous cell, and Infinity at its first. */
  gap: Float64Array;
  /** The cell's weight in "the competitions in general". */
  share: Float64Array;
}

/** Where each effect sits in one vector: takers from 0, then keepers, then cells, then `none`. */
export interface Layout {
  takers: readonly string[];
  keepers: readonly string[];
  competitions: readonly string[];
  cells: Cells;
  firstKeeper: number;
  firstCell: number;
  /** The last position. Its effect is always 0, and stands for a blank or an absent column. */
  none: number;
  /** The scales whose terms are in the model. */
  scales: Scale[];
  /** Whether the data has both shootout kicks and kicks in play. */
  hasShootout: boolean;
  /** Whether the competitions' effects may be of another size in shootouts. */
  hasCarryover: boolean;
}

/** The parameters on which the prior of the effects depends. */
export interface Hyperparameters {
  /** The square of each scale. */
  variance: Record<Scale, number>;
  /** How much of a competition's effect applies in its shootouts. */
  carryover: number;
}

/** The variance of a term that is not in the model: negligible, but safe to divide by. */
export const ABSENT = 1e-10;

export function byScale<T>(value: (scale: Scale) => T): Record<Scale, T> {
  return Object.fromEntries(SCALES.map((scale) => [scale, value(scale)])) as Record<Scale, T>;
}

/** The positions of one side's players, the last excluded. */
export function rangeOf(layout: Layout, side: Side): [number, number] {
  return side === "taker" ? [0, layout.firstKeeper] : [layout.firstKeeper, layout.firstCell];
}
