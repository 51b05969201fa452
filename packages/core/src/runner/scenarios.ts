// A few weighted sets of values that stand for all the data's kicks in the columns left open.
import type { Dataset } from "../data/dataset.ts";
import { type ColumnValues, cellAt, isLabels, kickColumn } from "../data/kick-columns.ts";
import { orderBy } from "../math/order.ts";

export interface Scenario {
  values: ColumnValues;
  /** The share of the kicks that it stands for. */
  weight: number;
}

/** Of more kicks than this, evenly spaced ones in the order of their values stand for the rest. */
const MOST_KICKS = 5000;
/** Every answer costs this many predictions at most. */
const MOST_SCENARIOS = 16;

/** The distinct values that the kicks have in these columns together. A blank stays blank. */
function distinctScenarios(data: Dataset, names: readonly string[]): Scenario[] {
  const columns = names.map((name) => kickColumn(data, name)!);
  const order = orderBy(
    ...columns.map((column) =>
      isLabels(column)
        ? column.index.map((label) => label + 1)
        : column.map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : value)),
    ),
  );
  const count = Math.min(order.length, MOST_KICKS);
  const scenarios: Scenario[] = [];
  for (let at = 0; at < count; at++) {
    const kick = order[Math.floor(((at + 0.5) * order.length) / count)]!;
    const cells = names.map((name, k) => [name, cellAt(columns[k]!, kick)] as const);
    const values = Object.fromEntries(
      cells.filter(([, cell]) => cell !== undefined),
    ) as ColumnValues;
    const last = scenarios.at(-1);
    if (last && names.every((name) => last.values[name] === values[name])) last.weight += 1 / count;
    else scenarios.push({ values, weight: 1 / count });
  }
  return scenarios;
}

/**
 * Keeps a few scenarios, spread evenly by both weight and chance. Each other one shares its weight
 * between its two neighbours among those, in the proportion that leaves the mean chance as it was.
 */
function thinned(scenarios: readonly Scenario[], chances: Float64Array): Scenario[] {
  const sorted = Array.from(orderBy(chances), (at) => ({
    ...scenarios[at]!,
    chance: chances[at]!,
  }));
  const [first, last] = [sorted[0]!, sorted.at(-1)!];
  const kept = [first];
  let between: typeof sorted = [];
  let [weightSoFar, step] = [first.weight, 0];
  for (const next of sorted.slice(1)) {
    weightSoFar += next.weight;
    const rise = (next.chance - first.chance) / (last.chance - first.chance) || 0;
    const reached = Math.floor(((MOST_SCENARIOS - 1) * (weightSoFar + rise)) / 2);
    if (reached === step && next !== last) {
      between.push(next);
      continue;
    }
    const lower = kept.at(-1)!;
    for (const { chance, weight } of between) {
      const share = (chance - lower.chance) / (next.chance - lower.chance) || 0;
      next.weight += share * weight;
      lower.weight += (1 - share) * weight;
    }
    kept.push(next);
    [between, step] = [[], reached];
  }
  return kept;
}

/** `chancesIn` gives a typical taker's chance under each set of values. */
export function scenariosOf(
  data: Dataset,
  names: readonly string[],
  chancesIn: (values: ColumnValues[]) => Float64Array,
): Scenario[] {
  if (names.length === 0) return [{ values: {}, weight: 1 }];
  const all = distinctScenarios(data, names);
  return all.length > MOST_SCENARIOS
    ? thinned(all, chancesIn(all.map(({ values }) => values)))
    : all;
}
