import {
  blocksOf,
  type Dependent,
  type Hyperparameter,
  type MixedModel,
  type Term,
} from "@spotkick/mixed";
import type { Cells } from "../data/cells.ts";
import { dataValues } from "../data/derived.ts";
import { compile, evaluateOnce } from "../graph/compile.ts";
import { constant, indexesIn, type Node, substitute, uses } from "../graph/node.ts";
import { formulaOf, logPriorOf, type Prior, valueAt } from "../priors.ts";
import type { Problem } from "../problem.ts";
import type { Program } from "../program.ts";
import { centreOf, type Part, type Structure, structureOf } from "./structure.ts";

/**
 * Equations and their data, as a model for `@spotkick/mixed`. `model.terms` matches `parts` one to
 * one.
 */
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
  const density = dependent(logPriorOf(prior, { kind: "parameter", index: 0 }));
  const at = new Float64Array(1);
  return {
    lower,
    upper,
    // Start an sd at 1 at most, since a vague prior's centre would give extreme logits.
    start: lower === 0 ? Math.min(start, 1) : start,
    logPrior: (value) => density.at(at.fill(value)),
  };
}

/** Returns a function that fills `values` with an expression. It is compiled once, since a chain calls it often. */
function evaluator(node: Node, inputs: readonly number[] = []) {
  const { leaves, evaluate } = compile(node, ({ kind }) => kind === "input");
  const arrays: Float64Array[] = leaves.map(() => new Float64Array(1));
  return (hyper: Float64Array, columns: Float64Array[], values: Float64Array) => {
    leaves.forEach(({ kind, index }, k) => {
      if (kind === "input") arrays[k] = columns[inputs.indexOf(index)]!;
      else arrays[k]![0] = hyper[index]!;
    });
    evaluate(arrays, values);
    return values;
  };
}

/**
 * Compiles a function of the hyperparameters. Its leaves must index the hyperparameters, and not
 * all parameters.
 */
function dependent(node: Node): Dependent<[], number> {
  const [fill, value] = [evaluator(node), new Float64Array(1)];
  return { reads: indexesIn("parameter", node), at: (hyper) => fill(hyper, [], value)[0]! };
}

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
    at: evaluator(weight, used),
  };
}

/**
 * Returns a key for each effect. Effects with the same key are solved together. The key is the
 * effect's columns, without a path's time column. If a group has a path or several effects, the
 * effects nested in it join it: `[taker, season]` then joins `[taker]`.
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

/**
 * Translates equations for `@spotkick/mixed`. Returns undefined unless they are a mixed logistic
 * regression that it can fit.
 */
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
    const rho = path && dependent(renumbered(prior.operands.rho ?? constant(1)));
    return {
      group: groups[effect],
      size: sizes[effect] ?? 1,
      labelOf: cells!.labels[lookup ?? -1],
      load: loadOf(renumbered(weight), cells!),
      ...scaleOf(renumbered(scale)),
      degrees: prior.operands.degrees && evaluateOnce(prior.operands.degrees),
      path: rho && {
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

/**
 * Returns the divisor that turns an effect's values in `@spotkick/mixed` into those of the
 * equations. It is the sd for `sd * z[taker]`, and otherwise 1.
 */
export const unitOf = (
  { parts, hyperparameters }: Structure,
  effect: number,
  hyper: Float64Array,
) => hyper[hyperparameters.indexOf(parts[effect]!.standardizedBy ?? -1)] ?? 1;
