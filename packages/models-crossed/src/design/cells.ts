import { type Kicks, seasonsOf } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { group, sort } from "d3-array";
import type { Cells } from "./layout.ts";
import { sizesOf } from "./sizes.ts";

/**
 * The effect of size is a regression across competitions. With fewer than this, it mostly fits
 * noise.
 */
const MIN_FOR_SIZE = 10;

/** Returns each kick's season. A kick without one is put in the oldest season. */
function filledSeasons(kicks: Kicks): Float64Array {
  const seasons = seasonsOf(kicks) ?? new Float64Array(kicks.taker.length);
  const known = seasons.filter((season) => !Number.isNaN(season));
  const oldest = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
  return seasons.map((season) => (Number.isNaN(season) ? oldest : season));
}

/**
 * Returns each cell's weight in the average over competitions. A competition's weight is its share
 * of the `trusted` kicks, those from complete feeds. That weight goes to its latest season, and
 * passes to earlier seasons as far as the later ones are not trusted. `all` and `trusted` count
 * kicks by cell.
 */
function sharesOf(gap: Float64Array, all: Float64Array, trusted: Float64Array): Float64Array {
  const shares = new Float64Array(gap.length);
  for (let end = gap.length, start = end - 1; start >= 0; start--) {
    if (gap[start] !== Number.POSITIVE_INFINITY) continue;
    let left = sum(trusted.subarray(start, end));
    for (let cell = end - 1; cell >= start; cell--) {
      shares[cell] = cell === start ? left : (left * trusted[cell]!) / all[cell]!;
      left -= shares[cell]!;
    }
    end = start;
  }
  const total = sum(shares);
  return shares.map((share) => share / total);
}

/**
 * Finds the cells (one competition in one season) that have kicks, and each kick's cell. Without a
 * competition column there are none.
 */
export function findCells(kicks: Kicks, hasShootout: boolean, trustIn: (kick: number) => number) {
  const labels = kicks.competition;
  const seasons = labels ? filledSeasons(kicks) : new Float64Array(0);
  const nameOf = (kick: number) => labels!.values[labels!.index[kick]!] ?? "";
  // Kicks with a blank competition form one of their own, named "".
  const kicksIn = group(seasons.keys(), nameOf, (kick) => seasons[kick]!);
  const competitions = [...kicksIn.keys()].sort();
  const rows = competitions.flatMap((name, competition) =>
    sort(kicksIn.get(name)!, ([season]) => season).map(([season, own], i, played) => {
      const gap = i === 0 ? Number.POSITIVE_INFINITY : season - played[i - 1]![0];
      return { competition, season, gap, own };
    }),
  );

  const cellOf = new Int32Array(kicks.taker.length);
  for (const [cell, { own }] of rows.entries()) for (const kick of own) cellOf[kick] = cell;
  const inPlay = rows.map(
    ({ own }) => own.filter((kick) => !(hasShootout && kicks.shootout![kick])).length,
  );
  const all = Float64Array.from(rows, ({ own }) => own.length);
  const trusted = Float64Array.from(rows, ({ own }) => sum(own.map(trustIn)));

  const gap = Float64Array.from(rows, (row) => row.gap);
  const hasSize = competitions.length >= MIN_FOR_SIZE && gap.some(Number.isFinite);
  const zeros = new Float64Array(rows.length);
  const cells: Cells = {
    competition: Int32Array.from(rows, (row) => row.competition),
    season: Float64Array.from(rows, (row) => row.season),
    gap,
    share: sharesOf(gap, all, trusted),
    ...(hasSize ? sizesOf(gap, inPlay) : { size: zeros, sizeAfter: zeros }),
  };
  return { competitions, cells, cellOf, hasSize };
}
