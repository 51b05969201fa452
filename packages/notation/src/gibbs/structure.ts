import { evaluateOnce } from "../graph/compile.ts";
import { logitTerms, type Term } from "../graph/linear.ts";
import { type Node, uses } from "../graph/node.ts";
import type { Prior } from "../priors.ts";
import type { Program } from "../program.ts";

/** A normal prior, or with finite `degrees` Student's t. */
export interface NormalOrT {
  scale: number;
  degrees: number;
}

export interface Coefficient extends NormalOrT {
  parameter: number;
  centre: number;
  weight: Node;
}

/** An effect. Its sd is `scale`, times the parameter `scaledBy` if there is one. */
export interface Group extends NormalOrT {
  lookup: number;
  weight: Node;
  scaledBy?: number;
  /** The text has the sd in the likelihood, as in `sd * z[taker]`, and not in the prior. */
  standardized: boolean;
}

/** A logistic regression with independent effects, which the Gibbs sampler can fit. */
export interface Structure {
  offset?: Node;
  coefficients: Coefficient[];
  /** By effect. */
  groups: Group[];
}

const fixed = (node: Node | undefined) =>
  node === undefined
    ? Number.POSITIVE_INFINITY
    : uses(node, "parameter")
      ? undefined
      : evaluateOnce(node);

const isFixed = ({ operands }: Prior) =>
  Object.values(operands).every((node) => !uses(node, "parameter"));

function coefficientOf(
  { parameters }: Program,
  { parameter, weight }: Term,
): Coefficient | undefined {
  const prior = parameters[parameter!]!;
  if (prior.family.range !== "real" || !isFixed(prior)) return undefined;
  const { centre, scale, degrees } = prior.operands;
  return {
    parameter: parameter!,
    weight,
    centre: fixed(centre)!,
    scale: fixed(scale)!,
    degrees: fixed(degrees)!,
  };
}

function groupOf({ parameters, effects, lookups }: Program, term: Term): Group | undefined {
  const { family, operands } = effects[lookups[term.effect!]!.effect]!;
  const standardized = term.parameter !== undefined;
  const inPrior =
    !standardized && operands.scale?.kind === "parameter" ? operands.scale.index : undefined;
  const scale = inPrior === undefined ? fixed(operands.scale) : 1;
  const degrees = fixed(operands.degrees);
  if (family.path) return undefined;
  if (family.range !== "real" || scale === undefined || degrees === undefined) return undefined;
  const scaledBy = term.parameter ?? inPrior;
  const sd = parameters[scaledBy ?? -1];
  if (sd && (sd.family.range !== "positive" || !isFixed(sd))) return undefined;
  return { lookup: term.effect!, weight: term.weight, scale, degrees, scaledBy, standardized };
}

/** The model as a mixed logistic regression, if it is one in which each unknown has one part to play. */
export function structureOf(program: Program): Structure | undefined {
  const { observations, effects, lookups, parameters } = program;
  const [line] = observations;
  const terms = observations.length === 1 && !line!.precision && logitTerms(line!.chance);
  if (!terms || effects.length === 0) return undefined;
  const direct = terms.filter(({ effect }) => effect === undefined);
  const coefficients = direct
    .filter((term) => term.parameter !== undefined)
    .map((term) => coefficientOf(program, term));
  const groups = terms
    .filter(({ effect }) => effect !== undefined)
    .map((term) => groupOf(program, term));
  if (
    !coefficients.every((part) => part !== undefined) ||
    !groups.every((part) => part !== undefined)
  )
    return undefined;
  const roles = [
    ...coefficients.map(({ parameter }) => parameter),
    ...groups.flatMap(({ scaledBy }) => scaledBy ?? []),
  ];
  if (groups.length > effects.length || roles.length > parameters.length) return undefined;
  return {
    offset: direct.find(({ parameter }) => parameter === undefined)?.weight,
    coefficients,
    groups: groups.sort((a, b) => lookups[a.lookup]!.effect - lookups[b.lookup]!.effect),
  };
}
