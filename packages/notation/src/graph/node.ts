import type { Operator } from "./operators.ts";

/**
 * An expression's input: a parameter, an effect at a row's label, or a number from the data. An
 * `own` leaf is an effect inside its own prior, which is evaluated once per label and not once per
 * row.
 */
export interface Leaf {
  kind: "parameter" | "effect" | "own" | "input";
  index: number;
}

/**
 * An expression with its names resolved to indexes, so it contains none of the user's text. Nodes
 * may be shared.
 */
export type Node =
  | Leaf
  | { kind: "constant"; value: number }
  | { kind: "operation"; operator: Operator; operands: Node[] };

export const constant = (value: number): Node => ({ kind: "constant", value });

export const isLeaf = (node: Node): node is Leaf => "index" in node;

const is = (node: Node | undefined, value: number) =>
  node?.kind === "constant" && node.value === value;

/** Builds an operation, simplifying those that do nothing, such as x + 0 and x * 1. */
export function apply(operator: Operator, ...operands: Node[]): Node {
  const [a, b] = operands as [Node, Node];
  if ((operator === "+" && is(a, 0)) || (operator === "*" && is(a, 1))) return b;
  if (["+", "-"].includes(operator) ? is(b, 0) : ["*", "/"].includes(operator) && is(b, 1))
    return a;
  return { kind: "operation", operator, operands };
}

/** Lists each node once, after its operands. */
export function inOrder(...roots: Node[]): Node[] {
  const seen = new Set<Node>();
  const visit = (node: Node) => {
    if (seen.has(node)) return;
    if (node.kind === "operation") node.operands.forEach(visit);
    seen.add(node);
  };
  roots.forEach(visit);
  return [...seen];
}

/** The distinct indexes of the leaves of one kind. */
export function indexesIn(kind: Leaf["kind"], ...roots: Node[]): number[] {
  const leaves = inOrder(...roots).filter(isLeaf);
  return [...new Set(leaves.filter((leaf) => leaf.kind === kind).map(({ index }) => index))];
}

export const uses = (root: Node, ...kinds: Leaf["kind"][]) =>
  kinds.some((kind) => indexesIn(kind, root).length > 0);

/** Copies an expression, replacing each of its leaves. */
export function substitute(root: Node, replace: (leaf: Leaf) => Node): Node {
  const copies = new Map<Node, Node>();
  for (const node of inOrder(root)) {
    const operands = node.kind === "operation" && node.operands.map((part) => copies.get(part)!);
    copies.set(
      node,
      operands ? apply(node.operator, ...operands) : isLeaf(node) ? replace(node) : node,
    );
  }
  return copies.get(root)!;
}
