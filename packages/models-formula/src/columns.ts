import { mean, variance } from "@spotkick/core/math";
import { quoteName } from "@spotkick/notation";

/** One column of the design, both as the equations write it and as its values on the data. */
export interface Column {
  /** The parts of the coefficient's name, which are joined by colons. */
  name: string[];
  /** The expressions that are multiplied together to give the column. */
  factors: string[];
  values: Float64Array;
  /** Lines of the equations that the factors need. */
  lines: string[];
  /** For a numeric column, its sd, which sets the scale of its default prior. */
  sd?: number;
  /**
   * For a spline's basis column, the name of the sd that all of that spline's basis columns share.
   */
  penalty?: string;
}

export function product(a: Column, b: Column): Column {
  return {
    name: [...a.name, ...b.name],
    factors: [...a.factors, ...b.factors],
    values: a.values.map((value, row) => value * b.values[row]!),
    lines: [...a.lines, ...b.lines],
    sd: a.sd && b.sd ? a.sd * b.sd : (a.sd ?? b.sd),
    penalty: a.penalty ?? b.penalty,
  };
}

export const textOf = ({ factors }: Column) => factors.join(" * ");

/** The sum is over sorted values, so that the order of the source changes nothing. */
const meanOf = (values: Float64Array) => mean(values.toSorted());

export const rootMeanSquare = (values: Float64Array) => Math.sqrt(meanOf(values.map((x) => x * x)));

const isConstant = (values: Float64Array) => values.every((value) => value === values[0]);

/** A constant counts as having an sd of 1, so that it has a prior. */
export const sdOf = (values: Float64Array) =>
  isConstant(values) ? 1 : Math.sqrt(variance(values.toSorted()));

export function centred(column: Column): Column {
  const centre = isConstant(column.values) ? column.values[0]! : meanOf(column.values);
  return {
    ...column,
    factors: [`(${textOf(column)} - ${centre})`],
    values: column.values.map((value) => value - centre),
  };
}

/**
 * Returns the residual of a column after regression on a constant and on `basis`, whose columns are
 * centred and orthogonal.
 */
export function residual(column: Column, basis: readonly Column[]): Column {
  let left = centred(column);
  for (const other of basis) {
    const overlap = meanOf(left.values.map((value, row) => value * other.values[row]!));
    const slope = overlap / rootMeanSquare(other.values) ** 2 || 0;
    left = {
      ...left,
      factors: [`(${textOf(left)} - ${slope} * ${textOf(other)})`],
      values: left.values.map((value, row) => value - slope * other.values[row]!),
      lines: [...new Set([...left.lines, ...other.lines])],
    };
  }
  return left;
}

/**
 * Divides a column by a number, and defines it on a line of its own so that other columns can refer
 * to it.
 */
export function defined(column: Column, name: string, divisor: number): Column {
  const quoted = quoteName(`_${name}`);
  return {
    ...column,
    factors: [quoted],
    values: column.values.map((value) => value / divisor),
    lines: [...column.lines, `${quoted} = ${textOf(column)} / ${divisor}`],
  };
}
