import {
  type Matchup,
  posteriorMean,
  SpotkickError,
  type Stratum,
  type Summary,
  sampledPopulation,
  summarizeRecord,
} from "@spotkick/core";
import { logit, mean, summarizeSample } from "@spotkick/core/math";
import { nodesOf, positionsOf } from "../data/cases.ts";
import type { State } from "../state.ts";
import { type Fitted, inputsAt } from "./fitted.ts";

/** Matchups share labels, such as their competitions, so the draws of this many are kept for each effect. */
const LABELS_KEPT = 256;

/**
 * Throws unless every chance is from 0 to 1. A model can be in range on the data and out of range
 * on an unusual kick.
 */
export function checkChances({ program }: Fitted, chances: Float64Array): Float64Array {
  for (let i = 0; i < chances.length; i++) {
    if (chances[i]! >= 0 && chances[i]! <= 1) continue;
    const { line } = program.observations[0]!.at;
    throw new SpotkickError(
      "data",
      `${line}: the model gives a chance of ${chances[i]} for a kick that you asked about. Wrap the chance in logistic(...), which keeps it between 0 and 1.`,
    );
  }
  return chances;
}

/** Returns a function that gives a taker's goals and kicks, for a beta-binomial. */
export function recordFinder({ records }: State): (matchup: Matchup) => [number, number] {
  const rows = positionsOf(records?.id ?? []);
  return ({ taker }) => {
    const row = rows.get(taker!);
    return row === undefined ? [0, 0] : [records!.scored[row]!, records!.taken[row]!];
  };
}

/** Reduces the draws of each matchup's chance and any precision. Matchups that are alike share the work. */
function reduceEach<T>(
  fitted: Fitted,
  matchups: readonly Matchup[],
  reduce: (draws: Float64Array[]) => T,
): T[] {
  const { program, state } = fitted;
  const indexes = fitted.newIndexes();
  const cases = fitted.casesOf(matchups, indexes);
  const nodes = nodesOf(program.observations[0]!);
  const buffers = nodes.map(() => new Float64Array(fitted.count));
  const drawn = program.lookups.map(() => new Map<number, Float64Array>());
  const answers = new Map<string, T>();
  return matchups.map((_, row) => {
    const labels = program.lookups.map(({ effect }, lookup) => {
      const label = cases.labels[lookup]![row] ?? -1;
      return state.twins[effect]![label] ?? label;
    });
    const kinds = program.lookups.map(({ effect }, lookup) =>
      fitted.labels[effect]!.kindOf(labels[lookup]!, indexes[effect]!),
    );
    const key = `${kinds} ${cases.inputs.map((column) => column[row])}`;
    if (answers.has(key)) return answers.get(key)!;
    const effectOf = (lookup: number) => {
      const [{ effect }, label] = [program.lookups[lookup]!, labels[lookup]!];
      const [own, kind] = [drawn[lookup]!, kinds[lookup]!];
      if (!own.has(kind)) {
        if (own.size === LABELS_KEPT) own.clear();
        own.set(kind, fitted.labels[effect]!.overDraws(label, indexes[effect]!, [lookup]));
      }
      return own.get(kind)!;
    };
    const draws = nodes.map((node, k) =>
      fitted.overDraws(node, inputsAt(cases, row), effectOf, buffers[k]),
    );
    checkChances(fitted, draws[0]!);
    answers.set(key, reduce(draws));
    return answers.get(key)!;
  });
}

/** Updates each beta-binomial taker's prior with their record. */
function updateEach<T>(
  fitted: Fitted,
  matchups: readonly Matchup[],
  update: (strata: readonly Stratum[], scored: number, taken: number) => T,
): T[] {
  const recordOf = recordFinder(fitted.state);
  return reduceEach(fitted, matchups, ([means, nu]) => ({
    strata: sampledPopulation({ coefficients: [means!.map(logit)], nu: nu! }).strata([]),
    answers: new Map<string, T>(),
  })).map(({ strata, answers }, row) => {
    const record = recordOf(matchups[row]!);
    if (!answers.has(`${record}`)) answers.set(`${record}`, update(strata, ...record));
    return answers.get(`${record}`)!;
  });
}

export function meansOf(fitted: Fitted, matchups: readonly Matchup[]): number[] {
  if (fitted.state.records) return updateEach(fitted, matchups, posteriorMean);
  return reduceEach(fitted, matchups, ([chances]) => mean(chances!));
}

export function summariesOf(
  fitted: Fitted,
  matchups: readonly Matchup[],
  level: number,
): Summary[] {
  if (fitted.state.records)
    return updateEach(fitted, matchups, (...record) => summarizeRecord(...record, level));
  return reduceEach(fitted, matchups, ([chances]) => ({
    ...summarizeSample(chances!, level),
    mean: mean(chances!),
  }));
}
