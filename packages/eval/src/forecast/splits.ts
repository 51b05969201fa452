import {
  covariatesOf,
  createRandom,
  type Dataset,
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
import { drawBinomial, orderBy } from "@spotkick/core/math";
import type { TestPlan } from "./plan.ts";

/** Data to fit, and kicks to forecast. Only the matchups are ever shown to a model. */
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
  return {
    matchups: totals.id.map((taker, row) => ({ taker, covariates: covariatesOf(totals, row) })),
    goals: totals.scored,
    failures: totals.taken.map((taken, row) => taken - totals.scored[row]!),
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

/** A taker's kicks by how they ended: goals, saved, missed, and failed for no known reason. */
type Endings = [Float64Array, Float64Array, Float64Array, Float64Array];

function totalsFrom(takers: Totals, [scored, saved, missed, failed]: Endings): Totals {
  const taken = scored.map((goals, row) => goals + saved[row]! + missed[row]! + failed[row]!);
  const totals = {
    ...takers,
    taken,
    scored,
    saved: takers.saved && saved,
    missed: takers.missed && missed,
  };
  return pickPlayers(
    totals,
    rowsWhere(taken.length, (row) => taken[row]! > 0),
  );
}

/** Deals each taker's kicks out to the folds without listing them, however many they are. */
function* foldsOfTotals(source: Totals, folds: number, random: Random): Generator<Split> {
  const takers = pickPlayers(source, rowsInIdOrder(source));
  const none = new Float64Array(takers.id.length);
  const { taken, scored, saved = none, missed = none } = takers;
  const all: Endings = [
    scored,
    saved,
    missed,
    taken.map((n, row) => n - scored[row]! - saved[row]! - missed[row]!),
  ];
  const less = (from: Endings, part: Endings) =>
    from.map((counts, ending) =>
      counts.map((count, row) => count - part[ending]![row]!),
    ) as Endings;
  let undealt = all;
  for (let left = folds; left > 0; left--) {
    const dealt = undealt.map((counts) =>
      counts.map((count) => drawBinomial(random, count, 1 / left)),
    ) as Endings;
    undealt = less(undealt, dealt);
    yield {
      train: { takers: totalsFrom(takers, less(all, dealt)) },
      ...heldOutTotals(totalsFrom(takers, dealt)),
    };
  }
}

function* foldsOfKicks(data: Dataset, folds: number, random: Random): Generator<Split> {
  const { taker, outcome } = data.kicks!;
  const place = new Int32Array(data.takers.id.length);
  rowsInIdOrder(data.takers).forEach((row, index) => {
    place[row] = index;
  });
  // Dealt in a fixed order, the folds do not depend on the order of the source.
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

/** The plan's splits, one at a time. A forward test's come in order of time. */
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
    const random = createRandom(seed, "kick folds");
    yield* data.kicks
      ? foldsOfKicks(data, plan.folds, random)
      : foldsOfTotals(data.takers, plan.folds, random);
  }
}
