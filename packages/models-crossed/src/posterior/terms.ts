import type { Matchup } from "@spotkick/core";
import type { Layout } from "../design/layout.ts";
import { offsetFinder } from "../design/offsets.ts";
import { generalSize } from "../design/sizes.ts";

/** In place of a position: a player whom the fit never saw. */
export const NEW = -1;

/** The effects that make up a matchup's logit, as positions in the layout. */
export interface Terms {
  taker: number;
  keeper: number;
  cell: number;
  /** The seasons between that cell and the matchup. Infinity for a competition never seen. */
  gap: number;
  /** The competition's size as the matchup's season began. */
  size: number;
  shootout: boolean;
  /** What its feed adds by leaving out failures. */
  offset: number;
}

const positionsOf = (ids: readonly string[], first: number) => {
  const positions = new Map<string, number>();
  for (let i = 0; i < ids.length; i++) positions.set(ids[i]!, first + i);
  return positions;
};

/** Returns a function that finds a competition's cell in a season, or the nearest to it. */
function cellFinder({ cells, competitions, firstCell, none }: Layout) {
  const cellsOf = new Map(competitions.map((name) => [name, [] as number[]]));
  cells.competition.forEach((index, cell) => {
    cellsOf.get(competitions[index]!)!.push(cell);
  });
  const latest = cells.season.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const general = { cell: none + 1, gap: 0, size: generalSize(cells) };
  return ({ competition, season = latest }: Matchup) => {
    if (competition === undefined || cellsOf.size === 0) return general;
    const distance = (cell: number) => Math.abs(cells.season[cell]! - season);
    const nearest = cellsOf.get(competition)?.reduce((a, b) => (distance(a) < distance(b) ? a : b));
    if (nearest === undefined) return { cell: none, gap: Number.POSITIVE_INFINITY, size: 0 };
    const sizes = season > cells.season[nearest]! ? cells.sizeAfter : cells.size;
    return { cell: firstCell + nearest, gap: distance(nearest), size: sizes[nearest]! };
  };
}

function createFinder(layout: Layout): (matchup: Matchup) => Terms {
  const takers = positionsOf(layout.takers, 0);
  const keepers = positionsOf(layout.keepers, layout.firstKeeper);
  const findCell = cellFinder(layout);
  const offsetOf = offsetFinder(layout.feeds ?? []);
  const hasShootout = layout.coefficients.includes("shootout");
  const find = (positions: Map<string, number>, id?: string) =>
    id === undefined || positions.size === 0 ? layout.none : (positions.get(id) ?? NEW);
  return (matchup) => {
    const { cell, gap, size } = findCell(matchup);
    return {
      taker: find(takers, matchup.taker),
      keeper: find(keepers, matchup.keeper),
      cell,
      gap,
      size,
      shootout: hasShootout && matchup.shootout === true,
      offset: offsetOf(matchup),
    };
  };
}

/** Kept for each fit, so that a question about a few players does not index all of them again. */
const finders = new WeakMap<Layout, (matchup: Matchup) => Terms>();

export function termsOf(layout: Layout, matchup: Matchup): Terms {
  if (!finders.has(layout)) finders.set(layout, createFinder(layout));
  return finders.get(layout)!(matchup);
}
