// An answer is averaged over the columns that a question leaves open. To keep that cheap, a few
// weighted sets of values (scenarios) represent all the data's kicks.
import type { Dataset } from "../data/dataset.ts";
import { type ColumnValues, cellAt, isLabels, kickColumn } from "../data/kick-columns.ts";
import { orderBy } from "../math/order.ts";
import { sum } from "../math/sample.ts";

export interface Scenario {
  values: ColumnValues;
  /** The share of the kicks that the scenario represents. */
  weight: number;
}

/** A scenario, with a typical taker's chance of scoring in it. */
type Rated = Scenario & { chance: number };

/** From larger data, this many kicks are picked, evenly spaced in the order of their values. */
const MAX_KICKS = 5000;
/** Every answer costs this many predictions at most. */
const MAX_SCENARIOS = 16;
const FEW_LABELS = 4;
const RAKING_ROUNDS = 100;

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
  const count = Math.min(order.length, MAX_KICKS);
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
 * Keeps a few scenarios, spread evenly by both weight and chance. The weight of each dropped
 * scenario is split between its two kept neighbours, so that the mean chance does not change.
 */
function thinned(byChance: readonly Rated[]): Rated[] {
  const sorted = byChance.map((scenario) => ({ ...scenario }));
  const [first, last] = [sorted[0]!, sorted.at(-1)!];
  const kept = [first];
  let between: typeof sorted = [];
  let [weightSoFar, step] = [first.weight, 0];
  for (const next of sorted.slice(1)) {
    weightSoFar += next.weight;
    const range = last.chance - first.chance;
    const rise = range > 0 ? (next.chance - first.chance) / range : weightSoFar;
    const reached = Math.floor(((MAX_SCENARIOS - 1) * (weightSoFar + rise)) / 2);
    if (reached === step && next !== last) {
      between.push(next);
      continue;
    }
    const lower = kept.at(-1)!;
    between.forEach(({ chance, weight }, place) => {
      const share =
        next.chance > lower.chance
          ? (chance - lower.chance) / (next.chance - lower.chance)
          : (place + 1) / (between.length + 1);
      next.weight += share * weight;
      lower.weight += (1 - share) * weight;
    });
    kept.push(next);
    [between, step] = [[], reached];
  }
  return kept;
}

type Feature = (scenario: Rated) => number;

/** A column's numbers, or whether it has each of its labels if they are few. A blank counts as 0. */
function featuresOf(all: readonly Scenario[], name: string): Feature[] {
  const values = [...new Set(all.map(({ values }) => values[name]))].filter(
    (value) => value !== undefined,
  );
  if (typeof values[0] === "number") return [({ values }) => Number(values[name] ?? 0)];
  if (values.length > FEW_LABELS) return [];
  return values.slice(1).map(
    (label) =>
      ({ values }) =>
        Number(values[name] === label),
  );
}

function momentsOf(scenarios: readonly Rated[], feature: Feature) {
  const expect = (of: Feature) => sum(scenarios.map((scenario) => scenario.weight * of(scenario)));
  const mean = expect(feature);
  return { mean, variance: expect((scenario) => (feature(scenario) - mean) ** 2) };
}

/**
 * Adjusts the weights of the kept scenarios until each feature has the same mean as in all
 * scenarios (raking). The average is then accurate also for a column that matters only to some
 * takers, or in an interaction.
 */
function rake(kept: Rated[], all: readonly Rated[], features: readonly Feature[]): void {
  const targets = features.map((feature) => momentsOf(all, feature));
  for (let round = 0; round < RAKING_ROUNDS; round++) {
    features.forEach((feature, at) => {
      const { mean, variance } = targets[at]!;
      if (!(variance > 1e-20)) return;
      const own = momentsOf(kept, feature);
      const tilt = (mean - own.mean) / Math.max(own.variance, variance / 2);
      for (const scenario of kept)
        scenario.weight *= Math.exp(Math.max(-1, Math.min(tilt * (feature(scenario) - mean), 1)));
      const total = sum(kept.map(({ weight }) => weight));
      for (const scenario of kept) scenario.weight /= total;
    });
  }
}

/**
 * Returns the scenarios for these columns. `chancesIn` gives a typical taker's chance under each
 * set of values.
 */
export function scenariosOf(
  data: Dataset,
  names: readonly string[],
  chancesIn: (values: ColumnValues[]) => Float64Array,
): Scenario[] {
  if (names.length === 0) return [{ values: {}, weight: 1 }];
  const distinct = distinctScenarios(data, names);
  if (distinct.length <= MAX_SCENARIOS) return distinct;
  const chances = chancesIn(distinct.map(({ values }) => values));
  const all = Array.from(orderBy(chances), (at) => ({ ...distinct[at]!, chance: chances[at]! }));
  const kept = thinned(all);
  // The spread of the chances is kept too, since a better or worse taker's mean depends on it.
  const { mean } = momentsOf(all, ({ chance }) => chance);
  const ofChances: Feature[] = [({ chance }) => (chance - mean) ** 2, ({ chance }) => chance];
  rake(kept, all, [...names.flatMap((name) => featuresOf(all, name)), ...ofChances]);
  return kept;
}
