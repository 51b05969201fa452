// Writes an expression and its reverse-mode derivative as loops in JavaScript. The source is made
// of OPERATORS, numbered variables and finite numbers, so no text of the user's can reach it.
import { digamma, logGamma, quickExp } from "@spotkick/core/math";
import { inOrder, isLeaf, type Leaf, type Node } from "./node.ts";
import { FUNCTIONS, OPERATORS } from "./operators.ts";

type Arrays = readonly Float64Array[];

/**
 * An expression compiled to run over many cases. A leaf has either one value per case or one value
 * for all.
 */
export interface Compiled {
  leaves: Leaf[];
  /** Fills `values`, from an array for each of `leaves`. */
  evaluate(leaves: Arrays, values: Float64Array): void;
  /** After `evaluate`, adds the derivatives of Σ weight × value to the leaves' `slopes`. */
  differentiate(leaves: Arrays, values: Float64Array, weights: Float64Array, slopes: Arrays): void;
}

/**
 * Compiles an expression. If the number of `cases` is given, costly function values are cached for
 * the derivative.
 */
export function compile(root: Node, varies: (leaf: Leaf) => boolean, cases?: number): Compiled {
  const nodes = inOrder(root);
  const leaves = nodes.filter(isLeaf);
  const id = new Map(nodes.map((node, index) => [node, index]));
  const spread = (starts: (leaf: Leaf) => boolean) => {
    const reached = new Set<Node>(leaves.filter(starts));
    for (const node of nodes) {
      if (node.kind === "operation" && node.operands.some((part) => reached.has(part)))
        reached.add(node);
    }
    return reached;
  };
  const looped = spread(varies);
  const sampled = spread(({ kind }) => kind !== "input");
  const inside = nodes.filter((node) => looped.has(node));
  const outside = nodes.filter((node) => !looped.has(node));
  const remembered = inside.filter(
    (node) =>
      cases &&
      node !== root &&
      node.kind === "operation" &&
      [...FUNCTIONS, "^"].includes(node.operator),
  );
  const memory = remembered.map(() => new Float64Array(cases!));
  const cell = (leaf: Leaf) => `${leaves.indexOf(leaf)}[${looped.has(leaf) ? "i" : 0}]`;
  const formula = (node: Node & { kind: "operation" }, part: number) =>
    OPERATORS[node.operator][part]!.replace(
      /\b[ABV]\b/g,
      (letter) => `v${id.get(letter === "V" ? node : node.operands[letter === "A" ? 0 : 1]!)}`,
    );

  const codeOf = (node: Node) => {
    if (isLeaf(node)) return `x${cell(node)}`;
    return node.kind === "constant" ? Number(node.value) : formula(node, 0);
  };
  const forward = (some: Node[]) => some.map((node) => `const v${id.get(node)} = ${codeOf(node)};`);
  const zeros = (some: Node[]) =>
    some.filter((node) => sampled.has(node)).map((node) => `let d${id.get(node)} = 0;`);
  const backward = (some: Node[]) =>
    some.toReversed().flatMap((node) => {
      if (!sampled.has(node) || node.kind === "constant") return [];
      if (isLeaf(node)) return [`s${cell(node)} += d${id.get(node)};`];
      return node.operands.flatMap((part, k) =>
        sampled.has(part)
          ? [`d${id.get(part)} += d${id.get(node)} * (${formula(node, k + 1)});`]
          : [],
      );
    });
  const unpack = (letter: string) => leaves.map((_, k) => `const ${letter}${k} = ${letter}[${k}];`);
  const build = (parameters: string, lines: (string | string[])[]) =>
    new Function(
      "exp",
      "logGamma",
      "digamma",
      "memory",
      `return (${parameters}) => {${lines.flat().join("\n")}}`,
    )(quickExp, logGamma, digamma, memory);

  const top = id.get(root);
  const opening = [
    ...unpack("x"),
    ...memory.map((_, k) => `const m${k} = memory[${k}];`),
    ...forward(outside),
  ];
  const loop = "for (let i = 0; i < values.length; i++) {";
  return {
    leaves,
    evaluate: build("x, values", [
      opening,
      loop,
      forward(inside),
      remembered.map((node, k) => `m${k}[i] = v${id.get(node)};`),
      `values[i] = v${top}; }`,
    ]),
    differentiate: build("x, values, weights, s", [
      opening,
      unpack("s"),
      zeros(outside),
      loop,
      inside.flatMap((node) => {
        const known =
          node === root ? "values" : remembered.includes(node) && `m${remembered.indexOf(node)}`;
        return known ? `const v${id.get(node)} = ${known}[i];` : forward([node]);
      }),
      zeros(inside),
      sampled.has(root) ? `d${top} += weights[i];` : [],
      backward(inside),
      "}",
      backward(outside),
    ]),
  };
}

/** Gives a leaf's values: one for each case, or just one for all. */
export type Source = (leaf: Leaf) => Float64Array;

const compiled = new WeakMap<Node, { leaves: Leaf[]; byShape: Map<string, Compiled> }>();

/** An expression's value in each of `values.length` cases. */
export function evaluate(root: Node, source: Source, values: Float64Array): Float64Array {
  if (!compiled.has(root)) {
    compiled.set(root, { leaves: inOrder(root).filter(isLeaf), byShape: new Map() });
  }
  const { leaves, byShape } = compiled.get(root)!;
  const arrays = leaves.map(source);
  let shape = "";
  for (const array of arrays) shape += array.length > 1 ? "v" : "c";
  if (!byShape.has(shape)) {
    byShape.set(
      shape,
      compile(root, (leaf) => shape[leaves.indexOf(leaf)] === "v"),
    );
  }
  byShape.get(shape)!.evaluate(arrays, values);
  return values;
}

/** The value of an expression of constants, or of parameters with these values. */
export function evaluateOnce(root: Node, parameters: ArrayLike<number> = []): number {
  if (root.kind === "constant") return root.value;
  return evaluate(
    root,
    ({ index }) => Float64Array.of(parameters[index]!),
    new Float64Array(1),
  )[0]!;
}
