// An exact sampler for mixed logistic regressions. A sweep draws each effect's labels, moves its sd
// with the labels all but integrated out, and then moves the coefficients (compare Papaspiliopoulos,
// Roberts and Zanella 2020). Every approximation only proposes: the exact posterior accepts.
import { rowsWhere } from "@spotkick/core";
import type { Sampler } from "@spotkick/core/math";
import { compile, evaluate, evaluateOnce } from "../graph/compile.ts";
import { constant, type Node } from "../graph/node.ts";
import { formulaOf, logDensityAt, type Prior } from "../priors.ts";
import { type Problem, startsOf } from "../problem.ts";
import type { Program } from "../program.ts";
import { Coefficients } from "./coefficients.ts";
import { Effect } from "./effect.ts";
import { LabelledCells } from "./labels.ts";
import type { Odds } from "./odds.ts";
import type { Structure } from "./structure.ts";

const LEARN_EVERY = 10;

function logScalePrior(prior: Prior): (logScale: number) => number {
  const density = compile(logDensityAt(prior, { kind: "own", index: 0 }), () => false);
  const [leaves, value] = [[new Float64Array(1)], new Float64Array(1)];
  return (logScale) => {
    leaves[0]![0] = logScale;
    density.evaluate(leaves, value);
    return value[0]!;
  };
}

export function gibbsSampler(program: Program, structure: Structure, problem: Problem): Sampler {
  const { count, inputs, labels, trials, successes } = problem.cells[0]!;
  const { groups, offset = constant(0) } = structure;
  const column = (node: Node) =>
    evaluate(node, ({ index }) => inputs[index]!, new Float64Array(count));
  const starts = startsOf(problem.sizes);

  return (random) => {
    const cells: Odds = {
      trials,
      successes,
      odds: column(offset).map(Math.exp),
      proposed: new Float64Array(count),
      repeated: rowsWhere(count, (cell) => trials[cell] !== 1),
    };
    const columns = structure.coefficients.map(({ weight }) => column(weight));
    const coefficients = new Coefficients(cells, structure.coefficients, columns, random);
    const effects = groups.map((group, e) => {
      const prior = program.parameters[group.scaledBy ?? -1];
      // The chains start apart, so that R-hat can tell them apart.
      const scale = prior && {
        start: Math.exp(
          Math.min(evaluateOnce(formulaOf(prior.family.location, prior.operands)), 0) +
            2 * random() -
            1,
        ),
        logPrior: logScalePrior(prior),
      };
      const own = new LabelledCells(
        cells,
        problem.sizes[e]!,
        labels[group.lookup]!,
        column(group.weight),
      );
      return new Effect(own, group, scale, random);
    });
    // An effect with heavy tails mixes slowest by far, so it has a second turn.
    const turns = [...effects, ...effects.filter((_, e) => Number.isFinite(groups[e]!.degrees))];
    const parameters = new Float64Array(program.parameters.length);
    const kept = new Float64Array(starts.at(-1)!);

    function sweep(tuning: boolean): void {
      for (const effect of turns) effect.sweep(tuning);
      if (columns.length > 0) coefficients.sweep(tuning);
    }

    return {
      tune(done) {
        sweep(true);
        if (done % LEARN_EVERY === 3)
          coefficients.learn(effects, Math.max(LEARN_EVERY / (done + 7), 0.3));
      },
      step: () => sweep(false),
      keep() {
        for (const [k, { parameter }] of structure.coefficients.entries())
          parameters[parameter] = coefficients.values[k]!;
        for (const [e, { scaledBy }] of groups.entries()) {
          if (scaledBy !== undefined) parameters[scaledBy] = effects[e]!.scale;
        }
        return parameters;
      },
      effects() {
        effects.forEach(({ values, scale, cells }, e) => {
          const own = values.logs.subarray(0, cells.size);
          kept.set(groups[e]!.standardized ? own.map((value) => value / scale) : own, starts[e]);
        });
        return kept;
      },
    };
  };
}
