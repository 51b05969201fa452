import { sum, type Target } from "@spotkick/core/math";
import { startsOf } from "@spotkick/mixed";
import { type Cases, nodesOf } from "../data/cases.ts";
import { withDerivedInputs } from "../data/derived.ts";
import { compile, evaluateOnce } from "../graph/compile.ts";
import { apply, constant, type Leaf, type Node, substitute, uses } from "../graph/node.ts";
import { formulaOf, logDensityAt, type Prior, valueAt } from "../priors.ts";
import type { Problem } from "../problem.ts";
import type { Program } from "../program.ts";
import { likelihoodOf } from "./likelihood.ts";
import { pathTransform } from "./path.ts";

/**
 * The non-centred form: a prior with a centre is sampled in units of its scale, which avoids a
 * funnel.
 */
function nonCentred(prior: Prior, coordinate: Node) {
  const { scale } = prior.operands;
  if (prior.family.range !== "real")
    return { x: coordinate, density: logDensityAt(prior, coordinate) };
  const standard = { ...prior, operands: { ...prior.operands, scale: constant(1) } };
  return { x: apply("*", scale!, coordinate), density: logDensityAt(standard, coordinate) };
}

/** A point near the middle of the priors: the parameters' coordinates, and then the effects'. */
export function priorCentre({ parameters, effects }: Program, sizes: readonly number[]) {
  const starts = startsOf(sizes, parameters.length);
  const point = new Float64Array(starts.at(-1)!);
  const values: number[] = [];
  const locate = ({ family, operands }: Prior) =>
    evaluateOnce(formulaOf(family.location, operands), values);
  parameters.forEach((prior, k) => {
    point[k] = locate(prior);
    values.push(evaluateOnce(valueAt(prior, constant(point[k]!)), values));
  });
  for (const [e, prior] of effects.entries()) point.fill(locate(prior), starts[e], starts[e + 1]);
  return point;
}

/** Gives each cell its label's coordinate. A blank cell's stays 0. */
function gather(position: Float64Array, start: number, labels: Int32Array, values: Float64Array) {
  for (let i = 0; i < labels.length; i++)
    if (labels[i]! >= 0) values[i] = position[start + labels[i]!]!;
}

/** Moves each cell's slope to its label. */
function scatter(
  totalGradient: Float64Array,
  start: number,
  labels: Int32Array,
  slopes: Float64Array,
) {
  for (let i = 0; i < labels.length; i++)
    if (labels[i]! >= 0) totalGradient[start + labels[i]!]! += slopes[i]!;
  slopes.fill(0);
}

/** Builds the log posterior and its gradient over unconstrained coordinates, for NUTS. */
export function targetOf(program: Program, { cells, sizes, gaps }: Problem): Required<Target> {
  const starts = startsOf(sizes, program.parameters.length);
  const position = new Float64Array(starts.at(-1)!);
  const totalGradient = new Float64Array(position.length);

  const values: Node[] = [];
  const overCoordinates = (node: Node): Node =>
    substitute(node, (leaf) => {
      if (leaf.kind !== "effect") return leaf.kind === "parameter" ? values[leaf.index]! : leaf;
      return nonCentred(priorOf(program.effects[program.lookups[leaf.index]!.effect]!), leaf).x;
    });
  const priorOf = ({ family, operands }: Prior): Prior => ({
    family,
    operands: Object.fromEntries(
      Object.entries(operands).map(([name, node]) => [name, overCoordinates(node)]),
    ),
  });

  /**
   * Compiles an expression that reads from `position` and adds its derivatives to the shared
   * gradient.
   */
  function bindNode(node: Node, count: number, cases?: Cases) {
    const compiled = compile(node, ({ kind }) => kind !== "parameter", count);
    const gathered: {
      labels: Int32Array;
      start: number;
      array: Float64Array;
      slopes: Float64Array;
    }[] = [];
    const bind = ({ kind, index }: Leaf): [Float64Array, Float64Array] => {
      if (kind === "input") return [cases!.inputs[index]!, totalGradient];
      if (kind === "effect") {
        const [array, slopes] = [new Float64Array(count), new Float64Array(count)];
        const start = starts[program.lookups[index]!.effect]!;
        gathered.push({ labels: cases!.labels[index]!, start, array, slopes });
        return [array, slopes];
      }
      const from = kind === "own" ? starts[index] : index;
      return [position.subarray(from), totalGradient.subarray(from)];
    };
    const bound = compiled.leaves.map(bind);
    const [arrays, slopes] = [bound.map(([array]) => array), bound.map(([, slope]) => slope)];
    const result = new Float64Array(count);
    const weights = new Float64Array(count).fill(1);
    return {
      result,
      weights,
      forward(): Float64Array {
        for (const { labels, start, array } of gathered) gather(position, start, labels, array);
        compiled.evaluate(arrays, result);
        return result;
      },
      backward(): void {
        compiled.differentiate(arrays, result, weights, slopes);
        for (const { labels, start, slopes } of gathered)
          scatter(totalGradient, start, labels, slopes);
      },
    };
  }

  let logPrior = constant(0);
  program.parameters.forEach((unknown, index) => {
    const prior = priorOf(unknown);
    const { x, density } = nonCentred(prior, { kind: "parameter", index });
    values.push(valueAt(prior, x));
    logPrior = apply("+", logPrior, density);
  });
  const own = program.effects.map((effect, index) =>
    nonCentred(priorOf(effect), { kind: "own", index }),
  );
  const priors = [
    bindNode(logPrior, 1),
    ...own.map(({ density }, e) => bindNode(density, sizes[e]!)),
  ];
  const lines = program.observations.map((line, k) => {
    const varies = line.precision ? uses(line.precision, "input", "effect") : false;
    const { nodes, extend } = withDerivedInputs(nodesOf(line), program.inputs.length);
    const cases = extend(cells[k]!);
    const parts = nodes.map((node, part) =>
      bindNode(overCoordinates(node), part === 0 || varies ? cases.count : 1, cases),
    );
    const [results, weights] = [
      parts.map((part) => part.result),
      parts.map((part) => part.weights),
    ];
    return { parts, results, weights, likelihood: likelihoodOf(cells[k]!, varies) };
  });
  // The sampler moves a path's independent steps. They are turned into the path before the
  // likelihood reads it.
  const paths = program.effects.flatMap((effect, e) => {
    if (!effect.family.path) return [];
    const transform = pathTransform(effect.family.path, gaps[e]!);
    const rho = bindNode(priorOf(effect).operands.rho ?? constant(1), 1);
    const part = (all: Float64Array) => all.subarray(starts[e], starts[e + 1]);
    const [path, slopes] = [part(position), part(totalGradient)];
    return {
      forward: () => transform.forward(path, rho.forward()[0]!),
      backward() {
        rho.weights[0] = transform.backward(path, slopes, rho.result[0]!);
        rho.backward();
      },
    };
  });
  const parameters = values.map((value) => bindNode(value, 1));
  const effects = own.map(({ x }, e) => bindNode(x, sizes[e]!));
  const kept = new Float64Array(position.length);

  return {
    density(point, gradient) {
      position.set(point);
      totalGradient.fill(0);
      let total = 0;
      for (const path of paths) path.forward();
      for (const { parts, results, weights, likelihood } of lines) {
        for (const part of parts) part.forward();
        total += likelihood(results, weights);
        for (const part of parts) part.backward();
      }
      for (const path of paths) path.backward();
      if (paths.length > 0) position.set(point);
      for (const prior of priors) {
        total += sum(prior.forward());
        prior.backward();
      }
      gradient.set(totalGradient);
      return total;
    },
    keep(point) {
      position.set(point);
      return parameters.map((parameter) => parameter.forward()[0]!);
    },
    effects(point) {
      position.set(point);
      for (const path of paths) path.forward();
      for (const [e, effect] of effects.entries()) kept.set(effect.forward(), starts[e]);
      return kept.subarray(starts[0]);
    },
  };
}
