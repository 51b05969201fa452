import { type Dataset, kicksOf, Outcome } from "@spotkick/core";
import { findCells } from "./cells.ts";
import { type Layout, SCALES, type Side } from "./layout.ts";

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
  /** The power to which each kick's likelihood is raised. */
  weight: Float64Array;
  /** The kicks in order of taker and cell, and in order of keeper and cell. */
  order: Record<Side, Int32Array>;
}

/** A stable counting sort of `order` by each key in turn, so that the last key leads. */
function sortBy(order: Int32Array, keys: Int32Array[], largestKey: number): Int32Array {
  return keys.reduce((rows, key) => {
    const next = new Int32Array(largestKey + 2);
    for (let i = 0; i < rows.length; i++) next[key[i]! + 1]!++;
    for (let i = 1; i < next.length; i++) next[i]! += next[i - 1]!;
    const sorted = new Int32Array(rows.length);
    for (let i = 0; i < rows.length; i++) sorted[next[key[rows[i]!]!]!++] = rows[i]!;
    return sorted;
  }, order);
}

function layOut(data: Dataset, { competitions, cells }: ReturnType<typeof findCells>): Layout {
  const { shootout } = kicksOf(data, "Model crossed");
  const takers = data.takers.id;
  const keepers = data.keepers?.id ?? [];
  const hasShootout = Boolean(shootout?.includes(0) && shootout.includes(1));
  // A lone cell's effect is the intercept.
  const present = {
    taker: true,
    keeper: keepers.length > 0,
    competition: cells.gap.length > 1,
    drift: cells.gap.some(Number.isFinite),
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
    scales: SCALES.filter((scale) => present[scale]),
    hasShootout,
    hasCarryover: hasShootout && present.competition,
  };
}

export function designOf(data: Dataset, weights?: Float64Array): Design {
  const kicks = kicksOf(data, "Model crossed");
  const found = findCells(kicks);
  const layout = layOut(data, found);
  const rows = kicks.taker.map((_, kick) => kick);
  const columns = [
    rows.map((kick) => (kicks.outcome[kick] === Outcome.goal ? 1 : 0)),
    rows.map((kick) => (layout.hasShootout ? kicks.shootout![kick]! : 0)),
    rows.map((kick) => {
      const row = data.keepers ? (kicks.keeper?.[kick] ?? -1) : -1;
      return row < 0 ? layout.none : layout.firstKeeper + row;
    }),
    rows.map((kick) => layout.firstCell + found.cellOf(kick)),
    kicks.taker,
  ];
  const source = sortBy(rows, columns, layout.none);
  const [goal, shootout, keeper, cell, taker] = columns.map((column) =>
    source.map((kick) => column[kick]!),
  ) as [Int32Array, Int32Array, Int32Array, Int32Array, Int32Array];
  const weight = new Float64Array(rows.length).map((_, kick) => weights?.[source[kick]!] ?? 1);
  const order = { taker: rows, keeper: sortBy(rows, [cell, keeper], layout.none) };
  return { layout, taker, keeper, cell, shootout, goal, weight, order };
}
