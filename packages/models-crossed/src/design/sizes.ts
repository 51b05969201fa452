import { mean } from "@spotkick/core/math";
import type { Cells } from "./layout.ts";

/**
 * A competition's size is the log of its kicks per season relative to a typical cell. Only earlier
 * seasons count: a log that leaves out failed kicks is smaller, so a season's own count would hint
 * at its outcomes. Every competition starts with one typical season, and so at size 0.
 */
export function sizesOf(gap: Float64Array, kicks: number[]): Pick<Cells, "size" | "sizeAfter"> {
  const played = kicks.filter((count) => count > 0);
  const typical = Math.exp(mean(played.map(Math.log)));
  const size = new Float64Array(gap.length);
  const sizeAfter = new Float64Array(gap.length);
  let total = 0;
  let seasons = 0;
  kicks.forEach((count, cell) => {
    if (gap[cell] === Number.POSITIVE_INFINITY) total = seasons = 1;
    size[cell] = Math.log(total / seasons);
    total += count / typical;
    if (count > 0) seasons++;
    sizeAfter[cell] = Math.log(total / seasons);
  });
  return { size, sizeAfter };
}

/** The weighted mean size of the competitions, which is used when a matchup names none. */
export function generalSize({ share, size }: Cells): number {
  return share.reduce((total, weight, cell) => total + weight * size[cell]!, 0);
}

/**
 * Returns the cells' weights in the average competition's effect, allowing for how an effect's
 * spread grows with size.
 */
export function generalWeights(cells: Cells, sizeSpread: number): Float64Array {
  const centre = generalSize(cells);
  return cells.share.map(
    (share, cell) => share && share * Math.exp(sizeSpread * (cells.size[cell]! - centre)),
  );
}
