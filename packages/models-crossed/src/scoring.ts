import {
  counted,
  type Dataset,
  excessLogOdds,
  filterTakers,
  kickMatchups,
  kicksOf,
  Outcome,
  rowsWhere,
} from "@spotkick/core";
import { logChoose, sum } from "@spotkick/core/math";
import {
  CAVITY_METHOD,
  leaveGroupsOut,
  leaveRowsOut,
  MAX_GROUP_SHARE,
  scoreRecord,
} from "@spotkick/mixed";
import { group } from "d3-array";
import { type Design, designOf } from "./design/design.ts";
import { problemOf } from "./equations.ts";
import { fitByEp, weightsOf } from "./fit.ts";
import { logitFinder } from "./posterior/fast.ts";
import { NEW, termsOf } from "./posterior/terms.ts";
import type { State } from "./state.ts";

/** Adds log C(taken, scored) to each taker's score, which every model's score includes. */
const inAnyOrder = (scores: Float64Array, { takers: { taken, scored } }: Dataset) =>
  scores.map((score, taker) => score + logChoose(taken[taker]!, scored[taker]!));

/** The log probability of each taker's record in `data`, as a newcomer to the fit. */
export function scoreNewcomers(state: State, data: Dataset): Float64Array {
  const { taker, outcome } = kicksOf(data, "Model crossed");
  const [matchupOf, logitOf] = [kickMatchups(data), logitFinder(state)];
  const unseen = new Map<string, number>();
  const numberOf = (key: string) => unseen.get(key) ?? unseen.set(key, unseen.size).size - 1;
  const attempt = (kick: number) => {
    const matchup = { ...matchupOf(kick), taker: undefined };
    const terms = termsOf(state.layout, matchup);
    if (terms.keeper === NEW) terms.keeper += numberOf(`keeper ${matchup.keeper}`);
    const logit = logitOf(terms, numberOf(`${terms.gap} ${matchup.competition}`));
    const successes = Number(outcome[kick] === Outcome.goal);
    return { ...logit, trials: 1, successes, precision: 0, residual: 0 };
  };
  const kicksBy = group(taker.keys(), (kick) => taker[kick]);
  const own = state.names.terms.indexOf("taker");
  const scores = data.takers.taken.map(
    (taken, row) => taken && scoreRecord(state.fast, own, kicksBy.get(row)!.map(attempt)),
  );
  return inAnyOrder(scores, data);
}

/** Returns each kick's feed offset, estimated without the kicks of its own group. */
function offsetsWithout(
  { layout, feed, goal, offset }: Design,
  fitted: Float64Array,
  groupOf: (kick: number) => number,
) {
  const offsets = fitted.slice();
  const inFeeds = rowsWhere(feed.length, (kick) => feed[kick]! >= 0);
  for (const kicks of group(inFeeds, (kick) => `${feed[kick]} ${groupOf(kick)}`).values()) {
    const whole = layout.feeds[feed[kicks[0]!]!]!;
    const scored = whole.scored - sum(kicks.map((kick) => goal[kick]!));
    const excess = excessLogOdds({ ...whole, taken: whole.taken - kicks.length, scored });
    for (const kick of kicks) offsets[kick]! += excess - offset[kick]!;
  }
  return offsets;
}

/** The model on the fit's own data, with the posterior of the hyperparameters in that model's order. */
function rebuilt({ options, fast, names: saved }: State, data: Dataset) {
  const design = designOf(data);
  const { mixed, names } = problemOf(design, options, weightsOf(data, design, options));
  const places = names.hyper.map((name) => saved.hyper.indexOf(name));
  const hyper = Float64Array.from(places, (h) => fast.hyper[h]!);
  const scored = (groupOf: (kick: number) => number) => ({
    trials: design.offset.map(() => 1),
    successes: new Float64Array(design.goal),
    offset: offsetsWithout(design, mixed.model.offset, groupOf),
  });
  const fit = { hyper, grids: places.map((h) => fast.grids[h]!) };
  return { design, model: mixed.model, fit, scored, own: names.terms.indexOf("taker") };
}

export function leaveOneOut(state: State, data: Dataset) {
  const { taken } = data.takers;
  const { design, model, fit, scored, own } = rebuilt(state, data);
  const groupOf = design.taker;
  const groups = { count: taken.length, groupOf, own, scored: scored((kick) => groupOf[kick]!) };
  const elpd = inAnyOrder(leaveGroupsOut(model, fit, groups), data);

  const kicks = sum(taken);
  const heavy = rowsWhere(
    taken.length,
    (row) => taken[row]! > MAX_GROUP_SHARE * kicks && taken[row]! < kicks,
  );
  for (const taker of heavy) {
    const refit = fitByEp(
      filterTakers(data, (row) => row !== taker),
      state.options,
      state,
    );
    elpd[taker] = scoreNewcomers(
      refit.state,
      filterTakers(data, (row) => row === taker),
    )[0]!;
  }
  if (heavy.length === taken.length) return { elpd, method: "refits" };
  const repairs = heavy.length === 0 ? "" : ` with ${counted(heavy.length, "refit")}`;
  return { elpd, method: CAVITY_METHOD + repairs };
}

export function leaveKickOut(state: State, data: Dataset) {
  const { design, model, fit, scored } = rebuilt(state, data);
  const scores = leaveRowsOut(
    model,
    fit,
    scored((kick) => kick),
  );
  const elpd = scores.slice();
  for (const [kick, row] of design.source.entries()) elpd[row] = scores[kick]!;
  return { elpd, method: CAVITY_METHOD };
}
