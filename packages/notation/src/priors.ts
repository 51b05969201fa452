import type { Random } from "@spotkick/core";
import { drawGamma, drawLogGamma, drawNormal } from "@spotkick/core/math";
import { apply, constant, type Node } from "./graph/node.ts";
import type { Operator } from "./graph/operators.ts";
import { type Expression, LineReader } from "./syntax/expression.ts";

/**
 * A family of priors, over an unbounded x: the distance from the prior's centre, the log of a
 * positive value, or the logit of a share. The formulas are in the notation itself.
 */
export interface Family {
  /** All but `centre` must be above 0. */
  arguments: readonly string[];
  range: keyof typeof RANGES;
  /** Of x, so with the Jacobian. */
  logDensity: string;
  /** The value for a blank label. */
  typical: string;
  /** Roughly where x lies. */
  location: string;
  spread: string;
  draw(random: Random, values: readonly number[]): number;
}

/** The value for an x, and the log of its derivative. */
export const RANGES = {
  real: { value: "centre + x", logJacobian: "0" },
  positive: { value: "exp(x)", logJacobian: "x" },
  share: { value: "logistic(x)", logJacobian: "log(logistic(x)) + log(logistic(-x))" },
};

const LOG_PI = Math.log(Math.PI);
const LOG_TWO = Math.log(2);

const aroundCentre = { range: "real", typical: "centre", location: "0", spread: "scale" } as const;

export const FAMILIES = {
  normal: {
    ...aroundCentre,
    arguments: ["centre", "scale"],
    logDensity: `-0.5 * (x / scale) * (x / scale) - (log(scale) + ${(LOG_PI + LOG_TWO) / 2})`,
    draw: (random, [, scale]) => scale! * drawNormal(random),
  },
  student_t: {
    ...aroundCentre,
    arguments: ["degrees", "centre", "scale"],
    logDensity: `lgamma((degrees + 1) / 2) - lgamma(degrees / 2) - (log(degrees) + ${LOG_PI}) / 2 - log(scale) - (degrees + 1) / 2 * log1p((x / scale) * (x / scale) / degrees)`,
    draw: (random, [degrees, , scale]) =>
      scale! * drawNormal(random) * Math.sqrt(degrees! / 2 / drawGamma(random, degrees! / 2)),
  },
  half_normal: {
    arguments: ["scale"],
    range: "positive",
    logDensity: `x - exp(2 * x) / (2 * scale * scale) - (log(scale) + ${(LOG_PI - LOG_TWO) / 2})`,
    typical: `scale * ${Math.sqrt(2 / Math.PI)}`,
    location: "log(scale) - 0.5",
    spread: "1",
    draw: (random, [scale]) => Math.log(scale! * Math.abs(drawNormal(random))),
  },
  gamma: {
    arguments: ["shape", "rate"],
    range: "positive",
    logDensity: "shape * log(rate) - lgamma(shape) + shape * x - rate * exp(x)",
    typical: "shape / rate",
    location: "log(shape / rate)",
    spread: "sqrt(1 / shape)",
    draw: (random, [shape, rate]) => drawLogGamma(random, shape!) - Math.log(rate!),
  },
  exponential: {
    arguments: ["rate"],
    range: "positive",
    logDensity: "log(rate) + x - rate * exp(x)",
    typical: "1 / rate",
    location: "-log(rate)",
    spread: "1",
    draw: (random, [rate]) => Math.log(-Math.log(random()) / rate!),
  },
  beta: {
    arguments: ["alpha", "beta"],
    range: "share",
    logDensity:
      "lgamma(alpha + beta) - lgamma(alpha) - lgamma(beta) + alpha * log(logistic(x)) + beta * log(logistic(-x))",
    typical: "alpha / (alpha + beta)",
    location: "log(alpha / beta)",
    spread: "sqrt(1 / alpha + 1 / beta)",
    draw: (random, [alpha, beta]) => drawLogGamma(random, alpha!) - drawLogGamma(random, beta!),
  },
} satisfies Record<string, Family>;

/** A parameter's prior, with a node for each of its family's arguments. */
export interface Prior {
  family: Family;
  operands: Record<string, Node>;
}

/** One of a family's formulas, for these operands. */
export function formulaOf(text: string, operands: Record<string, Node>): Node {
  const build = (part: Expression): Node => {
    if (part.kind === "name") return operands[part.name]!;
    if (!("operands" in part)) return constant(Number(part.value));
    return apply(part.name as Operator, ...part.operands.map(build));
  };
  return build(new LineReader(text, ["A prior"]).expression());
}

export const valueAt = ({ family, operands }: Prior, x: Node) =>
  formulaOf(RANGES[family.range].value, { ...operands, x });

export const logDensityAt = ({ family, operands }: Prior, x: Node) =>
  formulaOf(family.logDensity, { ...operands, x });

/** The log density of a value itself, and not of its x. */
export function logPriorOf({ family, operands }: Prior, value: Node): Node {
  const inverse = { real: "value - centre", positive: "log(value)", share: "logit(value)" };
  const x = formulaOf(inverse[family.range], { ...operands, value });
  const logJacobian = formulaOf(RANGES[family.range].logJacobian, { x });
  return apply("-", logDensityAt({ family, operands }, x), logJacobian);
}
