import { type Matchup, rowsById } from "@spotkick/core";
import { extent } from "@spotkick/core/math";
import { group } from "d3-array";
import type { Layout } from "../design/layout.ts";
import { offsetFinder } from "../design/offsets.ts";
import { generalSize } from "../design/sizes.ts";
import type { Values } from "../parameters.ts";

/**
 * Special labels. BLANK is no effect, NEW is a player whom the fit never saw, and GENERAL is the
 * average over competitions.
 */
export const BLANK = -1;
export const NEW = 2 ** 30;
export const GENERAL = -2;

/** The labels and the circumstances that make up a matchup's logit. */
export interface Terms {
  taker: number;
  keeper: number;
  cell: number;
  /** The seasons between that cell and the matchup. Infinity for a competition never seen. */
  gap: number;
  /** The competition's size as the matchup's season began. */
  size: number;
  shootout: boolean;
  /** What the kick's feed adds to the logit by leaving out failures. */
  offset: number;
}

/**
 * Returns the multipliers in a logit: of the size coefficient, of the fitted cell's effect, and of
 * a standard normal for the drift since that cell's season. A competition's effect decays towards 0
 * as it drifts.
 */
export function loadingsOf(
  values: Values,
  { gap, size, shootout }: Pick<Terms, "gap" | "size" | "shootout">,
) {
  const carried = shootout ? values.carryover : 1;
  const load = carried * Math.exp(values.size_spread * size);
  const decay = gap * (values.sd_drift / values.sd_competition) ** 2;
  return {
    onSize: carried * size,
    onCell: load * Math.exp(-decay / 2),
    onChange: load * values.sd_competition * Math.sqrt(-Math.expm1(-decay)),
  };
}

/**
 * Returns a logit without the players' effects, given the cell's effect and a standard normal for
 * its drift.
 */
export function contextOf(values: Values, terms: Terms, cell: number, change: number): number {
  const { onSize, onCell, onChange } = loadingsOf(values, terms);
  const level = terms.offset + values.intercept + (terms.shootout ? values.shootout : 0);
  return level + onSize * values.size + onCell * cell + onChange * change;
}

const labelsOf = (id: readonly string[]) => rowsById({ id, name: id });

/** Returns a function that finds a competition's cell in a season, or the nearest to it. */
function cellFinder({ cells, competitions, parameters }: Layout) {
  const cellsOf = group(cells.competition.keys(), (cell) => competitions[cells.competition[cell]!]);
  const latest = extent(cells.season).highest;
  const general = { cell: GENERAL, gap: 0, size: generalSize(cells) };
  return ({ competition, season = latest }: Matchup) => {
    if (competition === undefined || !parameters.includes("sd_competition")) return general;
    const distance = (cell: number) => Math.abs(cells.season[cell]! - season);
    const nearest = cellsOf.get(competition)?.reduce((a, b) => (distance(a) < distance(b) ? a : b));
    if (nearest === undefined) return { cell: BLANK, gap: Number.POSITIVE_INFINITY, size: 0 };
    const sizes = season > cells.season[nearest]! ? cells.sizeAfter : cells.size;
    return { cell: nearest, gap: distance(nearest), size: sizes[nearest]! };
  };
}

function createFinder(layout: Layout): (matchup: Matchup) => Terms {
  const [takers, keepers] = [labelsOf(layout.takers), labelsOf(layout.keepers)];
  const findCell = cellFinder(layout);
  const offsetOf = offsetFinder(layout.feeds);
  const hasShootout = layout.parameters.includes("shootout");
  const find = (labels: Map<string, number>, id?: string) =>
    id === undefined || labels.size === 0 ? BLANK : (labels.get(id) ?? NEW);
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
