import { type Dataset, excessLogOdds, incompleteFeeds, kicksOf, Outcome } from "@spotkick/core";
import { orderBy } from "@spotkick/core/math";
import { findCells } from "./cells.ts";
import { COEFFICIENTS, type Layout, SCALES, SHAPES, type Side } from "./layout.ts";

/**
 * The kicks, as positions in the vector of effects. They are sorted by taker, cell, keeper and the
 * rest, so that players with the same kicks go through the same arithmetic and tie exactly.
 */
export interface Design {
  layout: Layout;
  taker: Int32Array;
  keeper: Int32Array;
  cell: Int32Array;
  shootout: Int32Array;
  goal: Int32Array;
  /** Its position in `layout.feeds`, or -1, and what that feed's missing failures add to its logit. */
  feed: Int32Array;
  offset: Float64Array;
  /** The power to which each kick's likelihood is raised. */
  weight: Float64Array;
  /** The kicks in order of taker and cell, and in order of keeper and cell. */
  order: Record<Side, Int32Array>;
}

function layOut(data: Dataset, found: ReturnType<typeof findCells>, hasShootout: boolean): Layout {
  const { competitions, cells, hasSize } = found;
  const takers = data.takers.id;
  const keepers = data.keepers?.id ?? [];
  // A lone cell's effect is the intercept.
  const hasCompetition = cells.gap.length > 1;
  const present = {
    intercept: true,
    shootout: hasShootout,
    size: hasSize,
    taker: true,
    keeper: keepers.length > 0,
    competition: hasCompetition,
    drift: cells.gap.some(Number.isFinite),
    carryover: hasShootout && hasCompetition,
    size_spread: hasSize,
  };
  const firstCell = takers.length + keepers.length;
  return {
    takers,
    keepers,
    competitions,
    cells,
    firstKeeper: takers.length,
    firstCell,
    none: firstCell + cells.gap.length,
    coefficients: COEFFICIENTS.filter((name) => present[name]),
    scales: SCALES.filter((name) => present[name]),
    shapes: SHAPES.filter((name) => present[name]),
  };
}

export function designOf(data: Dataset, weights?: Float64Array): Design {
  const kicks = kicksOf(data, "Model crossed");
  const hasShootout = Boolean(kicks.shootout?.includes(0) && kicks.shootout.includes(1));
  const { feeds, feedOf } = incompleteFeeds(kicks);
  const found = findCells(kicks, hasShootout, (kick) =>
    feedOf[kick]! < 0 ? 1 : 1 - feeds[feedOf[kick]!]!.probability,
  );
  const layout = { ...layOut(data, found, hasShootout), feeds };
  const rows = kicks.taker.map((_, kick) => kick);
  const columns = [
    rows.map((kick) => (kicks.outcome[kick] === Outcome.goal ? 1 : 0)),
    rows.map((kick) => (hasShootout ? kicks.shootout![kick]! : 0)),
    rows.map((kick) => {
      const row = data.keepers ? (kicks.keeper?.[kick] ?? -1) : -1;
      return row < 0 ? layout.none : layout.firstKeeper + row;
    }),
    found.cellOf.map((cell) => layout.firstCell + cell),
    kicks.taker,
  ];
  const source = orderBy(...columns.toReversed());
  const [goal, shootout, keeper, cell, taker] = columns.map((column) =>
    source.map((kick) => column[kick]!),
  ) as [Int32Array, Int32Array, Int32Array, Int32Array, Int32Array];
  const weight = new Float64Array(rows.length).map((_, kick) => weights?.[source[kick]!] ?? 1);
  const order = { taker: rows, keeper: orderBy(keeper, cell) };
  const feed = source.map((kick) => feedOf[kick]!);
  const excess = feeds.map((feed) => excessLogOdds(feed));
  const offset = weight.map((_, kick) => (feed[kick]! < 0 ? 0 : excess[feed[kick]!]!));
  return { layout, taker, keeper, cell, shootout, goal, feed, offset, weight, order };
}
