import { type Dataset, isLabels, type Labels } from "@spotkick/core";
import { variance } from "@spotkick/core/math";
import {
  LIMITS,
  mistake,
  predictor,
  predictorValues,
  quoteName,
  usualCell,
} from "@spotkick/notation";
import type { Term, Variable } from "./parse.ts";

/** One column of the design. */
export interface Regressor {
  /** Its coefficient's name, in parts. */
  name: string[];
  /** Expressions, whose product it is. */
  factors: string[];
  /** The product of the sds of its numeric columns, if it has any. */
  sd?: number;
  values: Float64Array;
}

/** The rows that a formula is about. */
export interface Frame {
  data: Dataset;
  perKick: boolean;
}

const WORDS =
  /"(?:[^"\\]|\\.)*"|'[^']*'|[\d.]+(?:e[+-]?\d+)?|(`[^`]+`|[\p{L}_][\p{L}\p{N}_]*)(\s*\(|\s*[=!]=\s*["'])?/gu;

/** R's I() only shields arithmetic. */
const withoutShield = (text: string) => text.replace(/^I\(/, " (");

/** A coefficient has its column's name, so the equations must say which of the two they mean. */
const asColumns = (text: string) =>
  text
    .replace(WORDS, (word, name, follower) => (name && !follower ? `column(${name})` : word))
    .trim();

function indicators({ text, at }: Variable, column: Labels, all: boolean): Regressor[] {
  const usual = column.values.indexOf(usualCell(column) as string);
  const labels = [...new Set(column.index)].filter(
    (label) => label >= 0 && (all || label !== usual),
  );
  if (labels.length > LIMITS.parameters) {
    const remedy = `Write (1|${text}) for so many.`;
    throw mistake(
      at,
      `${text} has over ${LIMITS.parameters} labels, and each would be a parameter. ${remedy}`,
      "limit",
    );
  }
  return labels
    .sort((a, b) => (column.values[a]! < column.values[b]! ? -1 : 1))
    .map((label) => ({
      name: [text, column.values[label]!],
      factors: [`(${quoteName(text)} == ${JSON.stringify(column.values[label])})`],
      values: new Float64Array(column.index).map((cell) =>
        Number((cell < 0 ? usual : cell) === label),
      ),
    }));
}

function numeric({ text, isExpression }: Variable, column: Float64Array): Regressor {
  const centre = usualCell(column) as number;
  const known = column.filter((value) => !Number.isNaN(value)).sort();
  const values = column.map((value) => (Number.isNaN(value) ? centre : value));
  const expression = isExpression ? asColumns(withoutShield(text)) : `column(${quoteName(text)})`;
  if (known.every((value) => value === 0 || value === 1))
    return { name: [text], factors: [expression], values };
  const isConstant = known[0] === known.at(-1);
  return {
    name: [text],
    factors: [`(${expression} - ${centre})`],
    sd: isConstant ? 1 : Math.sqrt(variance(known)),
    values: values.map((value) => (isConstant ? 0 : value - centre)),
  };
}

export function columnOf({ data, perKick }: Frame, { text, isExpression, at }: Variable) {
  if (!isExpression) return predictor(data, text, perKick, at);
  return predictorValues(data, withoutShield(text), perKick, at);
}

/** A term's columns. `everyLabel` says which of its variables have no reference label. */
export function regressorsOf(
  frame: Frame,
  term: Term,
  everyLabel: (variable: Variable) => boolean,
): Regressor[] {
  const { kicks, takers } = frame.data;
  const ones = new Float64Array(frame.perKick ? kicks!.taker.length : takers.id.length).fill(1);
  return term.reduce<Regressor[]>(
    (products, variable) => {
      const column = columnOf(frame, variable);
      const own = isLabels(column)
        ? indicators(variable, column, everyLabel(variable))
        : [numeric(variable, column)];
      if (products.length * own.length > LIMITS.parameters) {
        const remedy = "Write it as a group, as in (1|a:b).";
        throw mistake(
          variable.at,
          `this interaction has over ${LIMITS.parameters} parameters. ${remedy}`,
          "limit",
        );
      }
      return products.flatMap((a) =>
        own.map((b) => ({
          name: [...a.name, ...b.name],
          factors: [...a.factors, ...b.factors],
          sd: a.sd && b.sd ? a.sd * b.sd : (a.sd ?? b.sd),
          values: a.values.map((value, row) => value * b.values[row]!),
        })),
      );
    },
    [{ name: [], factors: [], values: ones }],
  );
}
