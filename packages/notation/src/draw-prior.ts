import type { Random } from "@spotkick/core";
import { evaluate, evaluateOnce } from "./graph/compile.ts";
import { mistake } from "./mistakes.ts";
import { pathTransform } from "./nuts/path.ts";
import { gapsOf } from "./paths.ts";
import { isShift, valueAt, violatedRange } from "./priors.ts";
import type { Program, Unknown } from "./program.ts";

/**
 * Returns a function that draws a parameter, or one label of an effect, from its prior. The draw is
 * on the unconstrained scale: see `Family`.
 */
export function priorDrawer(
  { name, at, family, operands }: Unknown,
  parameters: ArrayLike<number>,
) {
  const values = family.arguments.map((argument) => {
    if (isShift(family, argument)) return 0;
    const value = evaluateOnce(operands[argument]!, parameters);
    const range = violatedRange(argument, value);
    // A value within its range can be rounded to exactly 0 or 1.
    if (!range || value === 0 || value === 1) return value;
    const example = argument === "rho" ? "beta(2, 2)" : "half_normal(0.5)";
    const remedy = `Give the parameters in it priors that keep it ${range}, such as ${example}.`;
    throw mistake(
      at,
      `under the priors, the ${argument} of ${name} can be ${Number(value.toPrecision(2))}. ${remedy}`,
    );
  });
  return (random: Random) => family.draw(random, values);
}

/** Draws each of an effect's labels from its prior, on the unconstrained scale. */
export function drawEffect(
  effect: Unknown,
  labels: readonly string[],
  parameters: ArrayLike<number>,
  random: Random,
): Float64Array {
  const draw = priorDrawer(effect, parameters);
  const values = Float64Array.from(labels, () => draw(random));
  const { family, operands } = effect;
  if (family.path) {
    const rho = operands.rho ? evaluateOnce(operands.rho, parameters) : 1;
    pathTransform(family.path, gapsOf(labels)).forward(values, rho);
  }
  return values;
}

/** Returns a function that draws every parameter from its prior. */
export function parameterDrawer({ parameters }: Program): (random: Random) => number[] {
  const nodes = parameters.map((prior) => valueAt(prior, { kind: "own", index: 0 }));
  return (random) => {
    const values: number[] = [];
    for (const [k, prior] of parameters.entries()) {
      const x = priorDrawer(prior, values)(random);
      const source = ({ kind, index }: { kind: string; index: number }) =>
        Float64Array.of(kind === "own" ? x : values[index]!);
      values.push(evaluate(nodes[k]!, source, new Float64Array(1))[0]!);
    }
    return values;
  };
}
