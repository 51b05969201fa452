import { type Dataset, dataHash, type Fit, type Runner, SpotkickError } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { logChanceOf, type PointwiseScore } from "../pointwise.ts";
import { type CalibrationBin, calibrate } from "./calibration.ts";
import type { TestPlan } from "./plan.ts";
import { countSplits, splitsOf } from "./splits.ts";

export interface ForecastScore {
  logLoss: PointwiseScore;
  brier: number;
  calibration: CalibrationBin[];
}

/** Fits a model to each split of the plan and scores its forecasts. */
export async function scoreForecasts(
  runner: Runner,
  model: string,
  data: Dataset,
  plan: TestPlan,
  {
    options,
    progress,
  }: { options?: Record<string, unknown>; progress?(fraction: number): void } = {},
): Promise<ForecastScore> {
  // An entry is `kicks` kicks with one forecast and one outcome.
  const entries = { chance: [] as number[], goal: [] as number[], kicks: [] as number[] };
  function add(chance: number, goal: number, kicks: number): void {
    entries.chance.push(chance);
    entries.goal.push(goal);
    entries.kicks.push(kicks);
  }
  let fit: Fit | undefined;
  let done = 0;
  for (const { train, matchups, goals, failures } of splitsOf(data, plan, runner.seed)) {
    progress?.(done++ / countSplits(plan));
    if (matchups.length === 0) continue;
    if (train.takers.id.length === 0)
      throw new SpotkickError(
        "data",
        "There are too few kicks to fit a model to some of them and test it on the others. Use more data.",
      );
    // Only a forward test may start from the previous fit. With folds, that fit has seen this
    // fold's test kicks.
    fit = await runner.fit(model, train, {
      options,
      stream: ["test", done],
      meansOnly: true,
      start: plan.forward ? fit : undefined,
    });
    const chances = fit.predict(matchups);
    for (let i = 0; i < chances.length; i++) {
      if (goals[i]! > 0) add(chances[i]!, 1, goals[i]!);
      if (failures[i]! > 0) add(chances[i]!, 0, failures[i]!);
    }
  }

  const { chance, goal } = entries;
  const weights = new Float64Array(entries.kicks);
  const values = new Float64Array(weights.length);
  const ids = new Int32Array(weights.length);
  let squares = 0;
  for (let i = 0; i < weights.length; i++) {
    ids[i] = i;
    values[i] = -logChanceOf(chance[i]!, goal[i] === 1);
    squares += weights[i]! * (goal[i]! - chance[i]!) ** 2;
  }
  return {
    logLoss: {
      criterion: "log-loss",
      method: plan.kind,
      unit: "kick",
      dataHash: `${dataHash(plan.kind === "file" ? plan.test : data)}, ${plan.description}, seed ${runner.seed}`,
      ids,
      values,
      weights,
    },
    brier: squares / sum(weights),
    calibration: calibrate(chance, goal, weights),
  };
}
