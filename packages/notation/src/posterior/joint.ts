import type { Dataset, JointDraws, Matchup, Random } from "@spotkick/core";
import { betaCdf, betaQuantile, drawBeta } from "@spotkick/core/math";
import { rollup } from "d3-array";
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
  const indexes = fitted.newIndexes();
  const cases = fitted.casesOf(matchups, indexes);
  // Each effect's labels among these matchups, renumbered from 0.
  const named = program.effects.map(() => new Map<number, number>());
  const labels = cases.labels.map((column, lookup) => {
    const own = named[program.lookups[lookup]!.effect]!;
    return column.map((label) =>
      label < 0 ? -1 : (own.get(label) ?? own.set(label, own.size).size - 1),
    );
  });
  const drawers = named.map((own, effect) =>
    fitted.labels[effect]!.drawer([...own.keys()], indexes[effect]!),
  );

  const recordOf = recordFinder(state);
  const firsts = new Map<string | undefined, number>();
  const takers = (state.records ? matchups : []).map((matchup, row) => {
    if (!firsts.has(matchup.taker)) firsts.set(matchup.taker, row);
    return { first: firsts.get(matchup.taker)!, record: recordOf(matchup) };
  });

  return (draw: number, random: Random) => {
    const effects = drawers.map((drawLabels) => drawLabels(draw, random));
    const parameters = fitted.parameters.map((values) => values[draw]!);
    const [chances, precisions] = fitted.goals.nodes.map((node) =>
      evaluateCases(
        node,
        { ...cases, labels },
        parameters,
        (lookup) => effects[program.lookups[lookup]!.effect]!,
      ),
    ) as [Float64Array, Float64Array];
    checkChances(fitted, chances);
    const shapes = takers.map(({ record: [scored, taken] }, row): [number, number] => [
      chances[row]! * precisions[row]! + scored,
      (1 - chances[row]!) * precisions[row]! + taken - scored,
    ]);
    // A taker who appears more than once is at the same quantile of their rate each time.
    takers.forEach(({ first }, row) => {
      const [own, earlier] = [shapes[row]!, shapes[first]!];
      if (first === row) chances[row] = drawBeta(random, ...own);
      else if (own[0] === earlier[0] && own[1] === earlier[1]) chances[row] = chances[first]!;
      else chances[row] = betaQuantile(betaCdf(chances[first]!, ...earlier), ...own);
    });
    return chances;
  };
}

/**
 * The log likelihood of all the model's lines. The chances of goals would give that of the first
 * line only.
 */
function logLikelihoodOf({ state, count }: Fitted, data: Dataset): Float64Array {
  const { columnOf, column, fitted = column } = scoreRecords(state, data)!;
  const takers = rollup(columnOf, ({ length }) => length, Number);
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
