import type { Random } from "@spotkick/core";
import { evaluate, evaluateOnce } from "./graph/compile.ts";
import { mistake } from "./mistakes.ts";
import { valueAt } from "./priors.ts";
import type { Program, Unknown } from "./program.ts";

/** Returns a function that draws the x of a parameter or of one label, given these parameters. */
export function priorDrawer(
  { name, at, family, operands }: Unknown,
  parameters: ArrayLike<number>,
) {
  const values = family.arguments.map((argument) => {
    if (argument === "centre") return 0;
    const value = evaluateOnce(operands[argument]!, parameters);
    // Exactly 0 is a positive value that has underflowed.
    if (value >= 0) return value;
    const remedy = "Give what it comes from a prior above 0, such as half_normal(0.5).";
    throw mistake(
      at,
      `the ${argument} of ${name} can be ${Number(value.toPrecision(2))}. ${remedy}`,
    );
  });
  return (random: Random) => family.draw(random, values);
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
