import {
  type Dataset,
  datasetFromKicks,
  Outcome,
  type Random,
  type Simulation,
} from "@spotkick/core";
import { drawBeta, drawBinomial } from "@spotkick/core/math";
import { type Cases, LabelIndex, positionsOf } from "./data/cases.ts";
import { tabulate } from "./data/cells.ts";
import { readRows } from "./data/rows.ts";
import { drawEffect, parameterDrawer } from "./draw-prior.ts";
import { evaluate, evaluateOnce } from "./graph/compile.ts";
import type { Node } from "./graph/node.ts";
import { mistake } from "./mistakes.ts";
import { isUnreported, type Observation, type Program } from "./program.ts";

/** An expression in every case, for one value of each parameter and of each effect's labels. */
export function evaluateCases(
  node: Node,
  { count, inputs, labels }: Cases,
  parameters: ArrayLike<number>,
  effectOf: (lookup: number) => ArrayLike<number>,
): Float64Array {
  return evaluate(
    node,
    ({ kind, index }) => {
      if (kind === "input") return inputs[index]!;
      if (kind === "parameter") return Float64Array.of(parameters[index]!);
      const [own, positions, values] = [effectOf(index), labels[index]!, new Float64Array(count)];
      for (let i = 0; i < count; i++) if (positions[i]! >= 0) values[i] = own[positions[i]!]!;
      return values;
    },
    new Float64Array(count),
  );
}

function withCounts(
  data: Dataset,
  { name, perKick, at }: Observation,
  counts: Float64Array,
): Dataset {
  const { takers, keepers, kicks } = data;
  if (name === "goal") {
    const outcome = Uint8Array.from(counts, (goal) => (goal ? Outcome.goal : Outcome.failed));
    return datasetFromKicks({ ...kicks!, outcome }, takers, keepers);
  }
  if (perKick)
    throw mistake(
      at,
      `outcomes cannot be simulated for a model with a kick-by-kick line for ${name} besides the line for goals. Remove the line for ${name} to simulate.`,
      "data",
    );
  if (name === "scored") {
    const none = counts.map(() => 0);
    return {
      takers: { ...takers, scored: counts, ...(takers.missed && { missed: none, saved: none }) },
    };
  }
  if (name === "missed" || name === "saved")
    return { ...data, takers: { ...takers, [name]: counts } };
  return { ...data, takers: { ...takers, covariates: { ...takers.covariates, [name]: counts } } };
}

/** Returns a function that draws the parameters from their priors, and then each line in turn. */
export function simulator(program: Program, original: Dataset): (random: Random) => Simulation {
  const { defaults, labels } = tabulate(program, original);
  const indexes = labels.map((known) => new LabelIndex(positionsOf(known)));
  const goalRows = readRows(program, program.observations[0]!, original, defaults, indexes);
  const drawParameters = parameterDrawer(program);
  return (random) => {
    const parameters = drawParameters(random);
    const effects = program.effects.map((effect, e) =>
      drawEffect(effect, labels[e]!, parameters, random),
    );
    let data = original;
    for (const [k, line] of program.observations.entries()) {
      const rows = k === 0 ? goalRows : readRows(program, line, data, defaults, indexes);
      const valuesOf = (node: Node) =>
        evaluateCases(
          node,
          rows,
          parameters,
          (lookup) => effects[program.lookups[lookup]!.effect]!,
        );
      const precisions = line.precision && valuesOf(line.precision);
      const counts = valuesOf(line.chance).map((mean, row) => {
        const precision = precisions?.[row];
        const chance = precision
          ? drawBeta(random, mean * precision, (1 - mean) * precision)
          : mean;
        return drawBinomial(random, rows.trials[row]!, chance);
      });
      data = withCounts(data, line, counts);
    }
    const reported = program.quantities.filter(({ name }) => !isUnreported(name));
    return {
      data,
      parameters: Object.fromEntries(
        reported.map(({ name, value }) => [name, evaluateOnce(value, parameters)]),
      ),
    };
  };
}
