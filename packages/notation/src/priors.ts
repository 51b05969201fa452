import type { Random } from "@spotkick/core";
import { drawGamma, drawLogGamma, drawNormal } from "@spotkick/core/math";
import { apply, constant, type Node } from "./graph/node.ts";
import type { Operator } from "./graph/operators.ts";
import { AR1, type Path, RANDOM_WALK } from "./paths.ts";
import { type Expression, LineReader } from "./syntax/expression.ts";

/**
 * A family of priors. It is defined over an unconstrained value x: the distance from the prior's
 * centre, the log of a positive value, or the logit of a share or a correlation. Its formulas are
 * written in the notation itself.
 */
export interface Family {
  /** The names of its arguments. All but `centre` must be above 0. */
  arguments: readonly string[];
  range: keyof typeof RANGES;
  /** The log density of x, including the Jacobian. */
  logDensity: string;
  /** The value for a blank label. */
  typical: string;
  /** `location` and `spread` are roughly the centre and sd of x. Searches start from them. */
  location: string;
  spread: string;
  draw(random: Random, values: readonly number[]): number;
  /** Present for an effect that changes over time. The formulas then describe one step. */
  path?: Path;
}

const LOG_SLOPE = "log(logistic(x)) + log(logistic(-x))";

/** For each range: the value as a function of x, the inverse of that, and the log Jacobian. */
export const RANGES = {
  real: { value: "centre + x", x: "value - centre", logJacobian: "0" },
  positive: { value: "exp(x)", x: "log(value)", logJacobian: "x" },
  share: { value: "logistic(x)", x: "logit(value)", logJacobian: LOG_SLOPE },
  correlation: {
    value: "2 * logistic(x) - 1",
    x: "logit((1 + value) / 2)",
    logJacobian: `log(2) + ${LOG_SLOPE}`,
  },
};

const LOG_PI = Math.log(Math.PI);
const LOG_TWO = Math.log(2);

const aroundCentre = { range: "real", typical: "centre", location: "0", spread: "scale" } as const;

const normalDensity = (x: string) =>
  `-0.5 * (${x} / scale) * (${x} / scale) - (log(scale) + ${(LOG_PI + LOG_TWO) / 2})`;

const studentDensity = (x: string, degrees = "degrees") =>
  `lgamma((${degrees} + 1) / 2) - lgamma(${degrees} / 2) - (log(${degrees}) + ${LOG_PI}) / 2 - log(scale) - (${degrees} + 1) / 2 * log1p((${x} / scale) * (${x} / scale) / ${degrees})`;

const drawStudent = (random: Random, degrees: number, scale: number) =>
  scale * drawNormal(random) * Math.sqrt(degrees / 2 / drawGamma(random, degrees / 2));

const normal = {
  ...aroundCentre,
  arguments: ["centre", "scale"],
  logDensity: normalDensity("x"),
  draw: (random, values) => values.at(-1)! * drawNormal(random),
} satisfies Family;

/** The mean of these priors may be infinite, so a blank label gets the scale instead. */
const heavyTailed = {
  range: "positive",
  typical: "scale",
  location: "log(scale) - 0.3",
  spread: "1.3",
} as const;

export const FAMILIES = {
  normal,
  student_t: {
    ...aroundCentre,
    arguments: ["degrees", "centre", "scale"],
    logDensity: studentDensity("x"),
    draw: (random, [degrees, , scale]) => drawStudent(random, degrees!, scale!),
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
  half_student_t: {
    ...heavyTailed,
    arguments: ["degrees", "scale"],
    logDensity: `x + ${LOG_TWO} + ${studentDensity("exp(x)")}`,
    draw: (random, [degrees, scale]) => Math.log(Math.abs(drawStudent(random, degrees!, scale!))),
  },
  half_cauchy: {
    ...heavyTailed,
    arguments: ["scale"],
    logDensity: `x + ${LOG_TWO} + ${studentDensity("exp(x)", "1")}`,
    draw: (random, [scale]) => Math.log(Math.abs(drawStudent(random, 1, scale!))),
  },
  lognormal: {
    arguments: ["centre", "scale"],
    range: "positive",
    logDensity: normalDensity("(x - centre)"),
    typical: "exp(centre + scale * scale / 2)",
    location: "centre",
    spread: "scale",
    draw: (random, [centre, scale]) => centre! + scale! * drawNormal(random),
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
  // Lewandowski, Kurowicka and Joe's prior for two variables: a symmetric beta, stretched over -1 to 1.
  lkj: {
    arguments: ["shape"],
    range: "correlation",
    logDensity: `lgamma(2 * shape) - 2 * lgamma(shape) + shape * (${LOG_SLOPE})`,
    typical: "0",
    location: "0",
    spread: "sqrt(2 / shape)",
    draw: (random, [shape]) => drawLogGamma(random, shape!) - drawLogGamma(random, shape!),
  },
  random_walk: { ...normal, arguments: ["scale"], path: RANDOM_WALK },
  ar1: { ...normal, arguments: ["rho", "scale"], path: AR1 },
} satisfies Record<string, Family>;

/**
 * Whether an argument is only added to x. Such an argument of an effect may differ from row to row.
 */
export const isShift = ({ range }: Family, argument: string) =>
  argument === "centre" && range === "real";

/**
 * Returns the allowed range in words, such as "above 0", if this value of the argument is outside
 * it.
 */
export function violatedRange(argument: string, value: number): string | undefined {
  if (argument === "rho") return value > 0 && value < 1 ? undefined : "between 0 and 1";
  return argument === "centre" || value > 0 ? undefined : "above 0";
}

/** A parameter's prior, with a node for each of its family's arguments. */
export interface Prior {
  family: Family;
  operands: Record<string, Node>;
}

/** Parses one of a family's formulas, and substitutes these operands. */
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

/** The log prior density of the value on its own scale, and not of the unconstrained x. */
export function logPriorOf({ family, operands }: Prior, value: Node): Node {
  const x = formulaOf(RANGES[family.range].x, { ...operands, value });
  const logJacobian = formulaOf(RANGES[family.range].logJacobian, { x });
  return apply("-", logDensityAt({ family, operands }, x), logJacobian);
}
