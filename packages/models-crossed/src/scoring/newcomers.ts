import { type Dataset, kickMatchups, kicksOf, Outcome } from "@spotkick/core";
import { logChoose, logSumExp } from "@spotkick/core/math";
import type { Approximation } from "../posterior/approximation.ts";
import { termsOf } from "../posterior/terms.ts";
import { type Attempt, circumstancesOf } from "./circumstances.ts";
import { recordScorer } from "./record.ts";

/** log E[p(record | sd_taker) ^ power] / power over the fit's posterior, with log C(n, y). */
export function scoreRecord(fit: Approximation, attempts: Attempt[], power: 1 | -1): number {
  const score = recordScorer(circumstancesOf(fit, attempts));
  const terms = fit.slices.taker.map(
    ({ weight, variance }) => Math.log(weight) + power * score(variance),
  );
  const scored = attempts.reduce((goals, { goal }) => goals + goal, 0);
  return Math.min(power * logSumExp(terms) + logChoose(attempts.length, scored), 0);
}

/** The log probability of each taker's record in `data`, as a newcomer to the fit. */
export function scoreNewcomers(fit: Approximation, data: Dataset): Float64Array {
  const { taker, outcome } = kicksOf(data, "Model crossed");
  const matchupOf = kickMatchups(data);
  const kicksBy = data.takers.id.map((): number[] => []);
  for (let kick = 0; kick < taker.length; kick++) kicksBy[taker[kick]!]!.push(kick);
  const attempt = (kick: number): Attempt => {
    const matchup = { ...matchupOf(kick), taker: undefined };
    return {
      terms: termsOf(fit.layout, matchup),
      goal: Number(outcome[kick] === Outcome.goal),
      keeperId: matchup.keeper,
      competitionId: matchup.competition,
      precision: 0,
      residual: 0,
    };
  };
  return Float64Array.from(kicksBy, (kicks) => scoreRecord(fit, kicks.map(attempt), 1));
}
