// Answers that a fast fit gives in closed form, without draws.
import type { Dataset, Matchup, Summary } from "@spotkick/core";
import { logChoose } from "@spotkick/core/math";
import {
  type Addend,
  CAVITY_METHOD,
  leaveGroupsOut,
  leaveRowsOut,
  MAX_GROUP_SHARE,
  meanChance,
  partsOf,
  summarizeChance,
} from "@spotkick/mixed";
import { tabulate } from "../data/cells.ts";
import { evaluate } from "../graph/compile.ts";
import type { Node } from "../graph/node.ts";
import { type Fitted, fittedOf } from "../posterior/fitted.ts";
import type { State } from "../state.ts";
import { mixedOf, parametersFrom } from "./describe.ts";

/**
 * Whether this is a fast fit in which all labels are independent, so that a logit's posterior has a
 * closed form.
 */
export const hasClosedForm = ({ approximation, labels }: State) =>
  approximation !== undefined && labels.every((_, effect) => approximation.spreads[effect]);

function reduceEach<T>(
  fitted: Fitted,
  matchups: readonly Matchup[],
  reduce: (parts: ReturnType<typeof partsOf>) => T,
): T[] {
  const [fit, structure] = [fitted.state.approximation!, fitted.structure!];
  const cases = fitted.casesOf(matchups, fitted.newIndexes());
  const parameters = parametersFrom(structure, fit.hyper, () => 0);
  const valuesOf = (node: Node) =>
    evaluate(
      node,
      ({ kind, index }) =>
        kind === "input" ? cases.inputs[index]! : Float64Array.of(parameters[index]!),
      new Float64Array(cases.count),
    );
  const loads = structure.parts.map(({ weight }) => valuesOf(weight));
  return Array.from(valuesOf(structure.offset), (offset, row) => {
    const addends: Addend[] = [];
    structure.parts.forEach(({ effect }, term) => {
      const label = effect === undefined ? 0 : cases.labels[effect]![row]!;
      if (label >= 0) addends.push({ term, label, load: loads[term]![row]! });
    });
    return reduce(partsOf(fit, { offset, addends }));
  });
}

export const fastMeans = (fitted: Fitted, matchups: readonly Matchup[]): number[] =>
  reduceEach(fitted, matchups, meanChance);

export const fastSummaries = (fitted: Fitted, matchups: readonly Matchup[], level: number) =>
  reduceEach<Summary>(fitted, matchups, (parts) => summarizeChance(parts, level));

/** The model with a row for each kick or taker of the fit's data. */
function modelByRow(state: State, data: Dataset) {
  const { program } = fittedOf(state);
  const { rows, labels, gaps } = tabulate(program, data);
  const sizes = labels.map(({ length }) => length);
  return { rows: rows[0]!, model: mixedOf(program, { cells: rows, sizes, gaps })!.model };
}

/**
 * Leave-one-taker-out scores from the fast fit. Returns undefined if a taker has too large a share
 * of the kicks, or has any effect of their own besides one independent intercept.
 */
export function fastLeaveOneOut(state: State, data: Dataset) {
  const { approximation, ownLookups, labels } = state;
  const { taken, scored } = data.takers;
  const most = MAX_GROUP_SHARE * taken.reduce((a, b) => a + b, 0);
  if (!approximation || taken.some((kicks) => kicks > most)) return undefined;
  const { lookups, effects } = fittedOf(state).program;
  const [own, another] = ownLookups.map((lookup) => lookups[lookup]!.effect);
  const isPlain =
    own === undefined || (approximation.spreads[own] && labels[own]!.length === taken.length);
  const hasOwnPath = lookups.some(
    ({ effect, columns }) => effects[effect]!.family.path && columns.length > 1,
  );
  if (another !== undefined || !isPlain || hasOwnPath) return undefined;
  const { rows, model } = modelByRow(state, data);
  const scores = leaveGroupsOut(model, approximation, {
    count: taken.length,
    groupOf: rows.taker,
    own,
  });
  const elpd = scores.map((score, taker) => score + logChoose(taken[taker]!, scored[taker]!));
  return { elpd, method: CAVITY_METHOD };
}

export function fastLeaveKickOut(state: State, data: Dataset) {
  if (!state.approximation || !fittedOf(state).program.observations[0]!.perKick) return undefined;
  return {
    elpd: leaveRowsOut(modelByRow(state, data).model, state.approximation),
    method: CAVITY_METHOD,
  };
}
