import {
  blocksOf,
  type Dependent,
  type Hyperparameter,
  type MixedModel,
  type Term,
} from "@spotkick/mixed";
import type { Cells } from "../data/cells.ts";
import { dataValues } from "../data/derived.ts";
import { compile, evaluate, evaluateOnce } from "../graph/compile.ts";
import { constant, indexesIn, type Node, substitute, uses } from "../graph/node.ts";
import { formulaOf, logPriorOf, type Prior, valueAt } from "../priors.ts";
import type { Problem } from "../problem.ts";
import type { Program } from "../program.ts";
import { centreOf, type Part, type Structure, structureOf } from "./structure.ts";

/** Equations on some data, as the engine takes them. Its terms are the structure's parts. */
export interface Mixed extends Structure {
  model: MixedModel;
}

const BOUNDS = {
  real: [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY],
  positive: [0, Number.POSITIVE_INFINITY],
  share: [0, 1],
  correlation: [-1, 1],
} as const;

function hyperparameterOf(prior: Prior): Hyperparameter {
  const [lower, upper] = BOUNDS[prior.family.range];
  const location = formulaOf(prior.family.location, prior.operands);
  const start = evaluateOnce(valueAt(prior, location));
  const density = compile(logPriorOf(prior, { kind: "own", index: 0 }), () => false);
  const [leaves, result] = [density.leaves.map(() => new Float64Array(1)), new Float64Array(1)];
  return {
    lower,
    upper,
    // A vague prior is no reason to start an sd where the logits would be wild.
    start: lower === 0 ? Math.min(start, 1) : start,
    logPrior(value) {
      for (const leaf of leaves) leaf[0] = value;
      density.evaluate(leaves, result);
      return result[0]!;
    },
  };
}

/** A function of hyperparameters, whose leaves number them among themselves. */
const dependent = (node: Node): Dependent<[], number> => ({
  reads: indexesIn("parameter", node),
  at: (hyper) => evaluateOnce(node, hyper),
});

function scaleOf(scale: Node): Pick<Term, "sd" | "scaledBy"> {
  if (scale.kind === "parameter") return { sd: 1, scaledBy: scale.index };
  if (!uses(scale, "parameter")) return { sd: evaluateOnce(scale) };
  return { sd: 1, scaledBy: dependent(scale) };
}

function loadOf(weight: Node, cells: Cells): Term["load"] {
  if (!uses(weight, "parameter")) {
    const values = dataValues(weight, cells);
    return values.some((value) => value !== 1) ? values : undefined;
  }
  const used = indexesIn("input", weight);
  return {
    reads: indexesIn("parameter", weight),
    inputs: used.map((index) => cells.inputs[index]!),
    at: (hyper, inputs, loads) =>
      evaluate(
        weight,
        ({ kind, index }) =>
          kind === "input" ? inputs[used.indexOf(index)]! : hyper.subarray(index, index + 1),
        loads,
      ),
  };
}

/**
 * The group of each effect: its columns, but for the time of a path. Where a group has a path or
 * several effects, it takes in those that are nested in it, such as `[taker, season]` in `[taker]`.
 */
function groupsOf({ lookups, effects }: Program, { parts }: Structure): string[] {
  const groups = effects.map(({ family }, e) => {
    const { columns } = lookups[parts[e]!.effect!]!;
    return family.path && columns.length > 1 ? columns.slice(0, -1) : columns;
  });
  const rich = groups.filter(
    (group, e) =>
      group.length < lookups[parts[e]!.effect!]!.columns.length ||
      groups.some((other) => other !== group && `${other}` === `${group}`),
  );
  return groups.map((own) =>
    JSON.stringify(rich.find((group) => group.every((column) => own.includes(column))) ?? own),
  );
}

/** Undefined unless the equations are a mixed logistic regression that the engine can fit. */
export function mixedOf(
  program: Program,
  { cells: [cells], sizes, gaps }: Omit<Problem, "equations">,
): Mixed | undefined {
  const structure = structureOf(program);
  if (!structure) return undefined;
  const renumbered = (node: Node) =>
    substitute(node, (leaf) =>
      leaf.kind === "parameter"
        ? { ...leaf, index: structure.hyperparameters.indexOf(leaf.index) }
        : leaf,
    );
  const groups = groupsOf(program, structure);
  const termOf = ({ effect: lookup, weight, scale, prior }: Part, effect: number): Term => {
    const { path } = prior.family;
    const rho = dependent(renumbered(prior.operands.rho ?? constant(1)));
    return {
      group: groups[effect],
      size: sizes[effect] ?? 1,
      labelOf: cells!.labels[lookup ?? -1],
      load: loadOf(renumbered(weight), cells!),
      ...scaleOf(renumbered(scale)),
      degrees: prior.operands.degrees && evaluateOnce(prior.operands.degrees),
      path: path && {
        gaps: gaps[effect]!,
        reads: rho.reads,
        at: (hyper, gap) => ({
          carry: path.carry(gap, rho.at(hyper)),
          variance: path.variance(gap, rho.at(hyper)),
        }),
      },
    };
  };
  const model = {
    trials: cells!.trials,
    successes: cells!.successes,
    offset: dataValues(structure.offset, cells!),
    terms: structure.parts.map(termOf),
    hyperparameters: structure.hyperparameters.map((k) => hyperparameterOf(program.parameters[k]!)),
  };
  return blocksOf(model) && { ...structure, model };
}

/** The program's parameters, from the hyperparameters and each coefficient's distance from its centre. */
export function parametersFrom(
  { parts, hyperparameters }: Structure,
  hyper: Float64Array,
  coefficient: (term: number) => number,
): number[] {
  const values: number[] = [];
  for (const [h, index] of hyperparameters.entries()) values[index] = hyper[h]!;
  for (const [term, part] of parts.entries())
    if (part.parameter !== undefined) values[part.parameter] = centreOf(part) + coefficient(term);
  return values;
}

/** What the engine's values of an effect must be divided by, to be those of the text. */
export const unitOf = (
  { parts, hyperparameters }: Structure,
  effect: number,
  hyper: Float64Array,
) => hyper[hyperparameters.indexOf(parts[effect]!.standardizedBy ?? -1)] ?? 1;
