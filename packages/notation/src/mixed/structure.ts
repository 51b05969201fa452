import { evaluateOnce } from "../graph/compile.ts";
import { linearTerms, logitTerms, type Term } from "../graph/linear.ts";
import { apply, constant, indexesIn, type Node, uses } from "../graph/node.ts";
import { isShift } from "../priors.ts";
import type { Program, Unknown } from "../program.ts";

/** An effect or a coefficient of the logit. Its weight and its scale may hold hyperparameters. */
export interface Part extends Term {
  prior: Unknown;
  scale: Node;
  /**
   * The parameter that scales the effect, if the equations use the non-centred form `sd *
   * z[taker]`.
   */
  standardizedBy?: number;
}

/** A model as a mixed logistic regression. */
export interface Structure {
  /**
   * The part of the logit that depends only on the data. It includes the coefficients' prior
   * centres.
   */
  offset: Node;
  /** The effects in their order, and then the coefficients. */
  parts: Part[];
  /** The indexes of the parameters that are not coefficients, such as sds. */
  hyperparameters: number[];
}

const isConstant = (node: Node | undefined) => !node || !uses(node, "parameter");

export const centreOf = ({ parameter, prior }: Part) =>
  parameter === undefined ? 0 : evaluateOnce(prior.operands.centre!);

function partOf({ parameters, effects, lookups }: Program, term: Term): Part {
  const prior = parameters[term.parameter ?? -1] ?? effects[lookups[term.effect!]!.effect]!;
  const part = { ...term, prior, scale: prior.operands.scale! };
  const [index, other] = indexesIn("parameter", term.weight);
  if (index === undefined || other !== undefined || term.effect === undefined) return part;
  const [only, rest] = linearTerms(term.weight, ({ kind }) => kind === "parameter") ?? [];
  if (!only || rest || parameters[index]!.family.range !== "positive") return part;
  const scale = apply("*", part.scale, { kind: "parameter", index });
  return { ...part, weight: only.weight, scale, standardizedBy: index };
}

/**
 * Splits a model into coefficients, effects and hyperparameters. Returns undefined unless its logit
 * is a sum of normal or Student's t terms, each used once.
 */
export function structureOf(program: Program): Structure | undefined {
  const { observations, effects, lookups, parameters } = program;
  const [line, second] = observations;
  if (second || line!.precision || lookups.length > effects.length) return undefined;
  const inPriors = indexesIn(
    "parameter",
    ...[...parameters, ...effects].flatMap(({ family, operands }) =>
      Object.entries(operands).flatMap(([name, node]) => (isShift(family, name) ? [] : node)),
    ),
  );
  const terms = logitTerms(
    line!.chance,
    (index) => parameters[index]!.family.range === "real" && !inPriors.includes(index),
  );
  if (!terms || effects.some(({ family }) => family.range !== "real")) return undefined;

  const rest = terms.find(({ parameter, effect }) => (parameter ?? effect) === undefined);
  const place = ({ effect }: Term) => lookups[effect ?? -1]?.effect ?? effects.length;
  const parts = terms
    .filter((term) => term !== rest)
    .sort((a, b) => place(a) - place(b))
    .map((term) => partOf(program, term));
  const hyperparameters = [...parameters.keys()].filter((index) =>
    parts.every(({ parameter }) => parameter !== index),
  );
  const fixed = [
    ...hyperparameters.flatMap((index) => Object.values(parameters[index]!.operands)),
    ...parts.map(({ prior }) => prior.operands.degrees),
    ...parts.flatMap(({ parameter, prior }) =>
      parameter === undefined ? [] : prior.operands.centre,
    ),
  ];
  if (!fixed.every(isConstant)) return undefined;
  const offset = parts
    .filter((part) => centreOf(part) !== 0)
    .map((part) => apply("*", constant(centreOf(part)), part.weight))
    .reduce((total, shift) => apply("+", total, shift), rest?.weight ?? constant(0));
  return isConstant(offset) ? { offset, parts, hyperparameters } : undefined;
}
