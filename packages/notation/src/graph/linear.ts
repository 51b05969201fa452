import { groups } from "d3-array";
import { apply, constant, indexesIn, inOrder, isLeaf, type Leaf, type Node } from "./node.ts";

/** A parameter, an effect or neither, times a `weight`. */
export interface Term {
  parameter?: number;
  effect?: number;
  weight: Node;
}

const ONE = constant(1);

const isRest = ({ parameter, effect }: Term) => parameter === undefined && effect === undefined;

/** Merges the terms of the same parameter or effect, by adding their weights. */
const add = (terms: Term[]): Term[] =>
  groups(terms, ({ parameter, effect }) => `${parameter} ${effect}`).map(([, like]) =>
    like.reduce((a, b) => ({ ...b, weight: apply("+", a.weight, b.weight) })),
  );

const scaled = (terms: Term[], operator: "*" | "/", by: Node) =>
  terms.map((term) => ({ ...term, weight: apply(operator, term.weight, by) }));

/**
 * Writes an expression as a sum of terms, or returns undefined unless it is linear in the chosen
 * leaves. No weight contains a chosen leaf.
 */
export function linearTerms(root: Node, isChosen: (leaf: Leaf) => boolean): Term[] | undefined {
  const known = new Map<Node, Term[] | undefined>();
  function termsOf(node: Node): Term[] | undefined {
    if (isLeaf(node) && isChosen(node)) return [{ [node.kind]: node.index, weight: ONE }];
    if (node.kind !== "operation") return [{ weight: node }];
    const parts = node.operands.map((part) => known.get(part));
    if (parts.includes(undefined)) return undefined;
    const [a, b] = parts as [Term[], Term[]];
    const [isLeftRest, isRightRest = true] = parts.map((terms) => terms!.every(isRest));
    const { operator, operands } = node;
    if (isLeftRest && isRightRest) return [{ weight: node }];
    if (operator === "+") return add([...a, ...b]);
    if (operator === "-") return add([...a, ...scaled(b, "*", constant(-1))]);
    if (operator === "*" && isLeftRest) return scaled(b, "*", operands[0]!);
    if ((operator === "*" || operator === "/") && isRightRest)
      return scaled(a, operator, operands[1]!);
    return undefined;
  }
  for (const node of inOrder(root)) known.set(node, termsOf(node));
  return known.get(root);
}

/**
 * The terms of a chance's logit, if the chance is `logistic` of something linear in the effects.
 * Each parameter that `mayBeTerm` gets a term of its own if the logit stays linear, and any other
 * is left in the weights.
 */
export function logitTerms(
  chance: Node,
  mayBeTerm: (parameter: number) => boolean = () => true,
): Term[] | undefined {
  if (chance.kind !== "operation" || chance.operator !== "logistic") return undefined;
  const termsWith = (parameters: number[]) =>
    linearTerms(
      chance.operands[0]!,
      ({ kind, index }) =>
        kind === "effect" || (kind === "parameter" && parameters.includes(index)),
    );
  const candidates = indexesIn("parameter", chance).filter(mayBeTerm);
  const whole = termsWith(candidates);
  if (whole) return whole;
  const chosen: number[] = [];
  for (const next of candidates) if (termsWith([...chosen, next])) chosen.push(next);
  return termsWith(chosen);
}
