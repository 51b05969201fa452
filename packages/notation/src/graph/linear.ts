import { apply, constant, inOrder, type Node } from "./node.ts";

/** A parameter, an effect, both or neither, times a `weight` that comes from the data alone. */
export interface Term {
  parameter?: number;
  effect?: number;
  weight: Node;
}

const ONE = constant(1);

const isData = ({ parameter, effect }: Term) => parameter === undefined && effect === undefined;

function add(terms: Term[]): Term[] {
  const merged = new Map<string, Term>();
  for (const term of terms) {
    const key = `${term.parameter} ${term.effect}`;
    const like = merged.get(key);
    merged.set(key, like ? { ...term, weight: apply("+", like.weight, term.weight) } : term);
  }
  return [...merged.values()];
}

function multiply(left: Term[], right: Term[]): Term[] | undefined {
  const products: Term[] = [];
  for (const a of left) {
    for (const b of right) {
      const clashes = (part: "parameter" | "effect") =>
        a[part] !== undefined && b[part] !== undefined;
      if (clashes("parameter") || clashes("effect")) return undefined;
      const weight = apply("*", a.weight, b.weight);
      products.push({
        parameter: a.parameter ?? b.parameter,
        effect: a.effect ?? b.effect,
        weight,
      });
    }
  }
  return add(products);
}

function termsOf(node: Node, known: Map<Node, Term[] | undefined>): Term[] | undefined {
  if (node.kind === "parameter") return [{ parameter: node.index, weight: ONE }];
  if (node.kind === "effect") return [{ effect: node.index, weight: ONE }];
  if (node.kind !== "operation") return [{ weight: node }];
  const parts = node.operands.map((part) => known.get(part));
  if (parts.includes(undefined)) return undefined;
  if (parts.every((terms) => terms!.every(isData))) return [{ weight: node }];
  const [a, b] = parts as [Term[], Term[]];
  if (node.operator === "+") return add([...a, ...b]);
  if (node.operator === "-") return add([...a, ...multiply(b, [{ weight: constant(-1) }])!]);
  if (node.operator === "*") return multiply(a, b);
  if (node.operator !== "/" || !b.every(isData)) return undefined;
  return multiply(a, [{ weight: apply("/", ONE, node.operands[1]!) }]);
}

/** The terms of a chance's logit, if the chance is `logistic` of a sum of terms. */
export function logitTerms(chance: Node): Term[] | undefined {
  if (chance.kind !== "operation" || chance.operator !== "logistic") return undefined;
  const known = new Map<Node, Term[] | undefined>();
  for (const node of inOrder(chance)) known.set(node, termsOf(node, known));
  return known.get(chance.operands[0]!);
}
