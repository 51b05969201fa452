import { type Kicks, seasonsOf } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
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

/** For each competition, its kicks per season. A blank is a competition of its own, named "". */
function countKicks(nameOf: (kick: number) => string, seasons: Float64Array) {
  const counts = new Map<string, Map<number, number>>();
  seasons.forEach((season, kick) => {
    const name = nameOf(kick);
    if (!counts.has(name)) counts.set(name, new Map());
    const bySeason = counts.get(name)!;
    bySeason.set(season, (bySeason.get(season) ?? 0) + 1);
  });
  return counts;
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
  const counts = countKicks(nameOf, seasons);
  const competitions = [...counts.keys()].sort();

  const rows: Record<"competition" | "season" | "gap", number>[] = [];
  const positions = new Map<string, Map<number, number>>();
  competitions.forEach((name, competition) => {
    const played = [...counts.get(name)!].sort((a, b) => a[0] - b[0]);
    positions.set(name, new Map(played.map(([season], i) => [season, rows.length + i])));
    played.forEach(([season], i) => {
      const gap = i === 0 ? Number.POSITIVE_INFINITY : season - played[i - 1]![0];
      rows.push({ competition, season, gap });
    });
  });

  const cellOf = new Int32Array(kicks.taker.length);
  const inPlay = rows.map(() => 0);
  const [all, trusted] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  seasons.forEach((season, kick) => {
    cellOf[kick] = positions.get(nameOf(kick))!.get(season)!;
    all[cellOf[kick]]!++;
    trusted[cellOf[kick]]! += trustIn(kick);
    if (!(hasShootout && kicks.shootout![kick])) inPlay[cellOf[kick]]!++;
  });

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
