import {
  covariatesOf,
  createRandom,
  type Dataset,
  dataHash,
  kickMatchups,
  type Matchup,
  Outcome,
  pickKicks,
  pickPlayers,
  type Random,
  rowsInIdOrder,
  rowsWhere,
  type Totals,
} from "@spotkick/core";
import { addTo, drawBinomial, orderBy, sum } from "@spotkick/core/math";
import type { TestPlan } from "./plan.ts";

/**
 * The data to fit, and the kicks to forecast. A model sees their matchups, but never their
 * outcomes.
 */
export interface Split {
  train: Dataset;
  matchups: Matchup[];
  goals: ArrayLike<number>;
  failures: ArrayLike<number>;
}

function heldOutKicks(data: Dataset, rows: Int32Array): Omit<Split, "train"> {
  const goals = Uint8Array.from(rows, (kick) => Number(data.kicks!.outcome[kick] === Outcome.goal));
  return {
    matchups: Array.from(rows, kickMatchups(data)),
    goals,
    failures: goals.map((goal) => 1 - goal),
  };
}

function heldOutTotals(totals: Totals): Omit<Split, "train"> {
  const failures = totals.taken.slice();
  addTo(failures, -1, totals.scored);
  return {
    matchups: totals.id.map((taker, row) => ({ taker, covariates: covariatesOf(totals, row) })),
    goals: totals.scored,
    failures,
  };
}

function splitKicks(
  data: Dataset,
  trains: (kick: number) => boolean,
  tests: (kick: number) => boolean,
): Split {
  const size = data.kicks!.taker.length;
  return {
    train: pickKicks(data, rowsWhere(size, trains)),
    ...heldOutKicks(data, rowsWhere(size, tests)),
  };
}

/**
 * The counts that make up a record. `failed` counts kicks that were not scored, for an unknown
 * reason.
 */
const ENDINGS = ["scored", "saved", "missed", "failed"] as const;
type Endings = Record<(typeof ENDINGS)[number], Float64Array>;

function noKicks(size: number): Endings {
  return Object.fromEntries(ENDINGS.map((ending) => [ending, new Float64Array(size)])) as Endings;
}

/**
 * Splits each taker's totals at random among the folds, without expanding them into single kicks.
 */
function splitAmongFolds(takers: Totals, folds: number, random: Random): Endings[] {
  const { taken, scored, saved, missed } = takers;
  const parts = Array.from({ length: folds }, () => noKicks(taken.length));
  for (let row = 0; row < taken.length; row++) {
    const known = [scored[row]!, saved?.[row] ?? 0, missed?.[row] ?? 0];
    [...known, taken[row]! - sum(known)].forEach((count, ending) => {
      for (let fold = 0, left = count; left > 0; fold++) {
        const share = drawBinomial(random, left, 1 / (folds - fold));
        parts[fold]![ENDINGS[ending]!][row] = share;
        left -= share;
      }
    });
  }
  return parts;
}

/**
 * Caches the latest split. Every model in a comparison uses it, and it takes longer than fitting
 * most of them.
 */
let lastSplit: { key: string; parts: Endings[] } | undefined;

function* foldsOfTotals(source: Totals, folds: number, seed: number): Generator<Split> {
  const takers = pickPlayers(source, rowsInIdOrder(source));
  const key = `${dataHash({ takers })} ${folds} ${seed}`;
  if (lastSplit?.key !== key)
    lastSplit = { key, parts: splitAmongFolds(takers, folds, createRandom(seed, "kick folds")) };
  const withKicks = (totals: Totals) =>
    pickPlayers(
      totals,
      rowsWhere(totals.taken.length, (row) => totals.taken[row]! > 0),
    );
  for (const fold of lastSplit.parts) {
    const taken = new Float64Array(takers.taken.length);
    for (const ending of ENDINGS) addTo(taken, 1, fold[ending]);
    const heldOut = { ...takers, ...fold, taken };
    const rest = { ...takers };
    for (const count of ["taken", "scored", "saved", "missed"] as const) {
      if (!takers[count]) continue;
      rest[count] = takers[count].slice();
      addTo(rest[count], -1, heldOut[count]);
    }
    yield { train: { takers: withKicks(rest) }, ...heldOutTotals(withKicks(heldOut)) };
  }
}

function* foldsOfKicks(data: Dataset, folds: number, random: Random): Generator<Split> {
  const { taker, outcome } = data.kicks!;
  const place = new Int32Array(data.takers.id.length);
  rowsInIdOrder(data.takers).forEach((row, index) => {
    place[row] = index;
  });
  // Kicks are assigned in a sorted order, so that the folds do not depend on the order of the rows.
  const order = orderBy(
    taker.map((row) => place[row]!),
    outcome,
  );
  const foldOf = new Uint8Array(taker.length);
  for (const kick of order) foldOf[kick] = Math.floor(random() * folds);
  for (let fold = 0; fold < folds; fold++) {
    yield splitKicks(
      data,
      (kick) => foldOf[kick] !== fold,
      (kick) => foldOf[kick] === fold,
    );
  }
}

export function countSplits(plan: TestPlan): number {
  return plan.kind === "forward" ? plan.periods.length : plan.kind === "folds" ? plan.folds : 1;
}

/** Yields the plan's splits one at a time. Those of a forward test come in order of time. */
export function* splitsOf(data: Dataset, plan: TestPlan, seed: number): Generator<Split> {
  if (plan.kind === "file") {
    const { kicks, takers } = plan.test;
    yield {
      train: data,
      ...(kicks
        ? heldOutKicks(plan.test, Int32Array.from(kicks.taker.keys()))
        : heldOutTotals(takers)),
    };
  } else if (plan.kind === "forward") {
    const { periodOf } = plan;
    for (const period of plan.periods) {
      yield splitKicks(
        data,
        (kick) => periodOf[kick]! < period,
        (kick) => periodOf[kick] === period,
      );
    }
  } else {
    yield* data.kicks
      ? foldsOfKicks(data, plan.folds, createRandom(seed, "kick folds"))
      : foldsOfTotals(data.takers, plan.folds, seed);
  }
}
