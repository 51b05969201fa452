import type { Dataset, JointDraws, Matchup, Random } from "@spotkick/core";
import { drawBeta } from "@spotkick/core/math";
import { columnsOf, nodesOf } from "../data/cases.ts";
import { apply, constant } from "../graph/node.ts";
import { logPriorOf } from "../priors.ts";
import { isUnreported } from "../program.ts";
import { evaluateCases } from "../simulate.ts";
import type { Fitted } from "./fitted.ts";
import { checkChances, recordFinder } from "./marginals.ts";
import { scoreRecords } from "./whole-records.ts";

/** Returns a function that gives every matchup's chance in one draw. Each label is drawn once. */
export function jointChances(fitted: Fitted, matchups: readonly Matchup[]): JointDraws["chances"] {
  const { program, state } = fitted;
  const cases = fitted.casesOf(matchups, fitted.newIndexes());
  const nodes = nodesOf(program.observations[0]!);
  // Each effect's labels among these matchups, renumbered from 0.
  const named = program.effects.map(() => new Map<number, number>());
  const labels = cases.labels.map((column, lookup) => {
    const own = named[program.lookups[lookup]!.effect]!;
    return column.map((label) =>
      label < 0 ? -1 : (own.get(label) ?? own.set(label, own.size).size - 1),
    );
  });
  const wanted = named.map((own) => Int32Array.from(own.keys()));
  const effects = wanted.map(({ length }) => new Float64Array(length));

  const recordOf = recordFinder(state);
  const firsts = new Map<string, number>();
  const takers = (state.records ? matchups : []).map((matchup, row) => {
    const key = JSON.stringify([matchup.taker, columnsOf(cases).map((column) => column[row])]);
    if (!firsts.has(key)) firsts.set(key, row);
    return { first: firsts.get(key)!, record: recordOf(matchup) };
  });

  return (draw: number, random: Random) => {
    wanted.forEach((own, effect) => {
      for (let k = 0; k < own.length; k++)
        effects[effect]![k] = fitted.labelAt(effect, own[k]!, draw, random);
    });
    const parameters = fitted.parameters.map((values) => values[draw]!);
    const [chances, precisions] = nodes.map((node) =>
      evaluateCases(
        node,
        { ...cases, labels },
        parameters,
        (lookup) => effects[program.lookups[lookup]!.effect]!,
      ),
    ) as [Float64Array, Float64Array];
    checkChances(fitted, chances);
    takers.forEach(({ first, record: [scored, taken] }, row) => {
      const [mean, precision] = [chances[row]!, precisions[row]!];
      chances[row] =
        first < row
          ? chances[first]!
          : drawBeta(random, mean * precision + scored, (1 - mean) * precision + taken - scored);
    });
    return chances;
  };
}

/** Of every line, which the chances of goals alone would not give. */
function logLikelihoodOf({ state, count }: Fitted, data: Dataset): Float64Array {
  const { columnOf, column, fitted = column } = scoreRecords(state, data)!;
  const takers = new Map<number, number>();
  for (const index of columnOf) takers.set(index, (takers.get(index) ?? 0) + 1);
  const totals = new Float64Array(count);
  for (const [index, weight] of takers) {
    const scores = fitted(index);
    for (let draw = 0; draw < count; draw++) totals[draw]! += weight * scores[draw]!;
  }
  return totals;
}

export function jointDrawsOf(
  fitted: Fitted,
  matchups: readonly Matchup[],
  data: Dataset,
): JointDraws {
  const names = fitted.state.draws.names.filter((name) => !isUnreported(name));
  const logPrior = fitted.program.parameters.reduce(
    (total, prior, index) => apply("+", total, logPriorOf(prior, { kind: "parameter", index })),
    constant(0),
  );
  return {
    parameters: {
      names,
      values: names.map((name) => fitted.drawsOf(name)),
      chains: fitted.state.draws.chains,
    },
    logPrior: fitted.overDraws(logPrior),
    logLikelihood: fitted.program.effects.length === 0 ? logLikelihoodOf(fitted, data) : undefined,
    chances: jointChances(fitted, matchups),
  };
}
