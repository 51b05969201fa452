import { type Dataset, excessLogOdds, incompleteFeeds, kicksOf, Outcome } from "@spotkick/core";
import { orderBy, pick } from "@spotkick/core/math";
import { NAMES } from "../parameters.ts";
import { findCells } from "./cells.ts";
import type { Layout } from "./layout.ts";

/**
 * The kicks, sorted by taker, cell, keeper and the rest, so that players with the same kicks go
 * through the same arithmetic and tie exactly. A label of -1 is a blank.
 */
export interface Design {
  layout: Layout;
  /** Each kick's row in the data. */
  source: Int32Array;
  taker: Int32Array;
  keeper: Int32Array;
  cell: Int32Array;
  shootout: Int32Array;
  goal: Int32Array;
  /**
   * Each kick's position in `layout.feeds`, or -1. `offset` is what that feed's missing failures
   * add to the kick's logit.
   */
  feed: Int32Array;
  offset: Float64Array;
}

export function designOf(data: Dataset): Design {
  const kicks = kicksOf(data, "Model crossed");
  const hasShootout = Boolean(kicks.shootout?.includes(0) && kicks.shootout.includes(1));
  const { feeds, feedOf } = incompleteFeeds(kicks);
  const { competitions, cells, cellOf, hasSize } = findCells(kicks, hasShootout, (kick) =>
    feedOf[kick]! < 0 ? 1 : 1 - feeds[feedOf[kick]!]!.probability,
  );
  const keepers = data.keepers?.id ?? [];
  // With a single cell, its effect could not be told from the intercept.
  const hasCompetition = cells.gap.length > 1;
  const present = {
    intercept: true,
    shootout: hasShootout,
    size: hasSize,
    sd_taker: true,
    sd_keeper: keepers.length > 0,
    sd_competition: hasCompetition,
    sd_drift: cells.gap.some(Number.isFinite),
    carryover: hasShootout && hasCompetition,
    size_spread: hasSize,
  };
  const parameters = NAMES.filter((name) => present[name]);

  const zeros = new Int32Array(kicks.taker.length);
  const keeper = (data.keepers && kicks.keeper) || zeros.map(() => -1);
  const shootout = hasShootout ? kicks.shootout! : zeros;
  const goal = kicks.outcome.map((outcome) => Number(outcome === Outcome.goal));
  const source = orderBy(kicks.taker, cellOf, keeper, shootout, goal);
  const sorted = (column: ArrayLike<number>) => pick(column, source, zeros.slice());
  const feed = sorted(feedOf);
  const excess = feeds.map((feed) => excessLogOdds(feed));
  return {
    layout: { takers: data.takers.id, keepers, competitions, cells, feeds, parameters },
    source,
    taker: sorted(kicks.taker),
    keeper: sorted(keeper),
    cell: sorted(cellOf),
    shootout: sorted(shootout),
    goal: sorted(goal),
    feed,
    offset: new Float64Array(feed).map((position) => (position < 0 ? 0 : excess[position]!)),
  };
}
