// What each variable of a formula holds on the data: labels, or numbers.
import { type Dataset, isLabels, type KickColumn } from "@spotkick/core";
import {
  asLabels,
  LIMITS,
  mistake,
  predictor,
  predictorValues,
  quoteName,
  usualCell,
} from "@spotkick/notation";
import { type Column, centred, defined, sdOf } from "./columns.ts";
import { polynomials, powers, splineColumns } from "./curves.ts";
import type { Operand, Variable } from "./reader.ts";

/** The data that a formula is fitted to, and whether its rows are kicks or takers. */
export interface Frame {
  data: Dataset;
  perKick: boolean;
  /**
   * Whether a term that the data cannot estimate is an error. In a refit it is left to its prior.
   */
  isStrict: boolean;
}

export interface Coding {
  /** The variable's columns. A factor has an indicator for each label, in R's order. */
  columns: Column[];
  /**
   * For a factor, the position of the reference label: the commonest, or the first if factor() is
   * used, as in R.
   */
  reference?: number;
  /** For a numeric variable that may be centred, the data's columns that it is calculated from. */
  sources?: string[];
}

const WORDS =
  /"(?:[^"\\]|\\.)*"|'[^']*'|[\d.]+(?:e[+-]?\d+)?|(`[^`]+`|[\p{L}_][\p{L}\p{N}_]*)(\s*\(|\s*[=!]=\s*["'])?/gu;

/** Removes R's I(), which only marks its contents as arithmetic. */
const withoutI = (text: string) => text.replace(/^I(?=\s*\()/, " ");

/**
 * Wraps each name in column(), because in the equations a coefficient has the same name as its
 * column.
 */
const asColumns = (text: string) =>
  text
    .replace(WORDS, (word, name, follower) => (name && !follower ? `column(${name})` : word))
    .replace(/[\r\n]/g, " ")
    .trim();

/** Reads the values of a column, or of an expression of columns. */
export function read({ data, perKick }: Frame, { text, isExpression, at }: Operand) {
  if (!isExpression) {
    const cells = predictor(data, text, perKick, at);
    return { cells, expression: `column(${quoteName(text)})`, sources: [text], isCondition: false };
  }
  const { values, ...rest } = predictorValues(data, withoutI(text), perKick, at);
  return {
    cells: values as KickColumn,
    expression: `(${asColumns(withoutI(text))})`,
    ...rest,
  };
}

/** Reads an operand that must be numeric. Blanks are replaced by its mean. */
export function numbers(frame: Frame, operand: Operand, name = operand.text): Column {
  const { cells, expression } = read(frame, operand);
  if (isLabels(cells))
    throw mistake(
      operand.at,
      `the column ${operand.text} holds labels, and this term needs numbers. Use a numeric column, or add ${operand.text} as a plain term.`,
      "data",
    );
  const known = cells.includes(Number.NaN) ? cells.filter((value) => !Number.isNaN(value)) : cells;
  const usual = known === cells ? 0 : (usualCell(cells) as number);
  const values =
    known === cells ? cells : cells.map((value) => (Number.isNaN(value) ? usual : value));
  return { name: [name], factors: [expression], values, lines: [], sd: sdOf(known) };
}

function labels(
  { text, at, call }: Variable,
  operand: Operand,
  input: ReturnType<typeof read>,
): Coding {
  const column = asLabels(input.cells);
  const { index, values } = column;
  const usual = values.indexOf(usualCell(column) as string);
  const used = [...new Set(index)].filter((label) => label >= 0);
  if (used.length > LIMITS.parameters) {
    const fault = `${text} has over ${LIMITS.parameters} labels, and each would be a parameter`;
    throw mistake(at, `${fault}. Write (1|${operand.text}) instead.`, "limit");
  }
  used.sort((a, b) =>
    isLabels(input.cells)
      ? values[a]!.localeCompare(values[b]!, "en")
      : Number(values[a]) - Number(values[b]),
  );
  const holds = (label: string) =>
    operand.isExpression
      ? `(${input.expression} == ${label})`
      : `(${quoteName(operand.text)} == ${JSON.stringify(label)})`;
  return {
    columns: used.map((label) => ({
      name: [text, values[label]!],
      factors: [holds(values[label]!)],
      values: new Float64Array(index).map((cell) => Number((cell < 0 ? usual : cell) === label)),
      lines: [],
    })),
    reference: call ? 0 : used.indexOf(usual),
  };
}

/** R takes a comparison as the labels FALSE and TRUE. */
function condition(holds: Column): Coding {
  const fails = {
    name: [...holds.name, "FALSE"],
    factors: [`(1 - ${holds.factors})`],
    values: holds.values.map((value) => 1 - value),
    lines: [],
  };
  return { columns: [fails, holds], reference: 0 };
}

/** The columns of a call such as poly(x, 2). */
function curve(frame: Frame, { text, at, call }: Variable): Coding {
  const { name, operand, size } = call!;
  const x = numbers(frame, operand, text);
  if (name === "scale") return { columns: [{ ...defined(centred(x), text, x.sd!), sd: 1 }] };
  const distinct = new Set(x.values).size;
  const needed = name === "s" ? 3 : size + 1;
  if (frame.isStrict && distinct < needed) {
    const fault = `${text} needs ${needed} different values of ${operand.text}, and the data has ${distinct}`;
    throw mistake(at, `${fault}. Use a simpler term.`, "data");
  }
  if (name === "s")
    return { columns: splineColumns(x, Math.max(Math.min(size, distinct) - 2, 0), text) };
  if (name === "poly") return { columns: polynomials(x, Math.min(size, distinct - 1), text) };
  return { columns: powers(x, size), sources: read(frame, operand).sources };
}

export function codingOf(frame: Frame, variable: Variable): Coding {
  const { call } = variable;
  if (call && call.name !== "factor") return curve(frame, variable);
  const operand = call?.operand ?? variable;
  const input = read(frame, operand);
  if (call || isLabels(input.cells)) return labels(variable, operand, input);
  const column = numbers(frame, variable);
  const indicator = { ...column, sd: undefined };
  if (input.isCondition) return condition(indicator);
  const isIndicator = input.cells.every(
    (value) => value === 0 || value === 1 || Number.isNaN(value),
  );
  return isIndicator ? { columns: [indicator] } : { columns: [column], sources: input.sources };
}
