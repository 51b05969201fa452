import type { Dataset, KickColumn } from "@spotkick/core";
import { checkColumnExpressions } from "../checks.ts";
import { constant } from "../graph/node.ts";
import { COMPARISONS } from "../graph/operators.ts";
import { mistake, type Place } from "../mistakes.ts";
import { Scope } from "../scope.ts";
import { LineReader } from "../syntax/expression.ts";
import { explainMissingColumn, findColumn, refuseAfterKick } from "./columns.ts";
import { dataValues } from "./derived.ts";
import { defaultsIn, readRows } from "./rows.ts";

/**
 * Returns a column for use as a predictor. Throws if it is missing, or is known only after the
 * kick.
 */
export function predictor(data: Dataset, name: string, perKick: boolean, at: Place): KickColumn {
  refuseAfterKick(data, name, perKick, at);
  const column = findColumn(data, name, perKick);
  if (column) return column;
  throw mistake(
    at,
    `there is no column ${name}. ${explainMissingColumn(data, name, perKick)}`,
    "data",
  );
}

/**
 * Evaluates an expression of columns, such as `log(age)`, and lists the columns that it reads.
 * Errors point to `at`.
 */
export function predictorValues(data: Dataset, text: string, perKick: boolean, at: Place) {
  const scope = new Scope(new Map());
  const reader = new LineReader(" ".repeat(at.column - 1) + text, [at.line]);
  const expression = reader.expression();
  const chance = scope.node(expression);
  for (const input of scope.inputs)
    if ("column" in input) predictor(data, input.column, perKick, input.at);
  const [name, trials] = perKick
    ? ["goal", constant(1)]
    : ["taken", constant(Number.MAX_SAFE_INTEGER)];
  const line = { name, at, perKick, trials, chance, chanceAt: at };
  const program = { ...scope, observations: [line], quantities: [] };
  const rows = readRows(program, line, data, defaultsIn(program, data), []);
  checkColumnExpressions(program, line, rows);
  return {
    values: dataValues(chance, rows),
    sources: scope.inputs.flatMap((input) => ("column" in input ? input.column : [])),
    isCondition: expression.kind === "call" && COMPARISONS.includes(expression.name),
  };
}
