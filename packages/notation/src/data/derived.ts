import { listed, SpotkickError } from "@spotkick/core";
import { evaluate } from "../graph/compile.ts";
import { indexesIn, inOrder, type Node } from "../graph/node.ts";
import type { Program } from "../program.ts";
import type { Cases } from "./cases.ts";

/** Returns the nodes that depend only on the data, and on no parameter or effect. */
export function dataNodes(...roots: Node[]): Set<Node> {
  const found = new Set<Node>();
  for (const node of inOrder(...roots)) {
    const isData =
      node.kind === "operation"
        ? node.operands.every((part) => found.has(part))
        : node.kind === "input" || node.kind === "constant";
    if (isData) found.add(node);
  }
  return found;
}

export const dataValues = (node: Node, { count, inputs }: Cases) =>
  evaluate(node, ({ index }) => inputs[index]!, new Float64Array(count));

/**
 * Rewrites expressions so that each part that depends only on the data, such as `log(age)`, becomes
 * an extra input. `extend` computes those inputs once, and not for every draw.
 */
export function withDerivedInputs(roots: readonly Node[], inputCount: number) {
  const data = dataNodes(...roots);
  const parts: Node[] = [];
  const copies = new Map<Node, Node>();
  const copy = (node: Node): Node => {
    if (node.kind !== "operation") return node;
    if (!copies.has(node)) {
      const isDerived = data.has(node) && inOrder(node).some(({ kind }) => kind === "input");
      copies.set(
        node,
        isDerived
          ? { kind: "input", index: inputCount + parts.push(node) - 1 }
          : { ...node, operands: node.operands.map(copy) },
      );
    }
    return copies.get(node)!;
  };
  return {
    nodes: roots.map(copy),
    parts,
    extend: (cases: Cases): Cases => ({
      ...cases,
      inputs: [...cases.inputs, ...parts.map((part) => dataValues(part, cases))],
    }),
  };
}

/** Refuses a question whose columns are out of range, as an age of 0 is under `log(age)`. */
export function checkFinite({ inputs }: Program, parts: readonly Node[], cases: Cases): void {
  for (const [k, part] of parts.entries()) {
    const row = cases.inputs[inputs.length + k]!.findIndex((value) => !Number.isFinite(value));
    if (row < 0) continue;
    const cells = indexesIn("input", part).flatMap((index) => {
      const input = inputs[index]!;
      const isNumber = "column" in input && input.label === undefined;
      return isNumber ? `${input.column} is ${cases.inputs[index]![row]}` : [];
    });
    throw new SpotkickError(
      "usage",
      `The model has no answer where ${listed([...new Set(cells)])}, because one of its terms is not a finite number there. Ask about a value like those in the data.`,
    );
  }
}
