// Checks of a model that need the data. resolve.ts has those that need only the text.
import {
  cellAt,
  counted,
  createRandom,
  type Dataset,
  figure,
  listed,
  restatesOutcome,
} from "@spotkick/core";
import { extent, redundancies } from "@spotkick/core/math";
import { type Cases, nodesOf, pickCases } from "./data/cases.ts";
import type { Table } from "./data/cells.ts";
import { findColumn } from "./data/columns.ts";
import { dataNodes, dataValues } from "./data/derived.ts";
import { type ColumnUse, columnsOfLine, columnUses, type Rows } from "./data/rows.ts";
import { parameterDrawer, priorDrawer } from "./draw-prior.ts";
import { logitTerms } from "./graph/linear.ts";
import { constant, indexesIn, uses } from "./graph/node.ts";
import { mistake, noSuchLabel } from "./mistakes.ts";
import type { Observation, Program } from "./program.ts";
import { evaluateCases } from "./simulate.ts";
import { quoteName } from "./syntax/expression.ts";

const PRIOR_DRAWS = 100;
const CASES_TRIED = 50;
/** Past this a chance rounds to 1. */
const CERTAIN_LOGIT = 36;

/**
 * Throws if an expression of columns alone, such as `log(age)`, is not finite or gives the outcome
 * away.
 */
export function checkColumnExpressions(program: Program, line: Observation, rows: Rows): void {
  for (const node of dataNodes(...nodesOf(line))) {
    if (node.kind !== "operation") continue;
    const inputs = indexesIn("input", node);
    const at = program.inputs[inputs[0] ?? -1]?.at ?? line.chanceAt;
    const values = dataValues(node, rows);
    if (!values.every(Number.isFinite)) {
      const remedy =
        "Keep its argument within range: for example, write log1p(x) and not log(x) if x can be 0.";
      throw mistake(
        at,
        `${node.operator} gives a value that is not a finite number on some rows of the data. ${remedy}`,
        "data",
      );
    }
    if (line.name === "goal" && inputs.length > 0 && restatesOutcome(values, rows.successes)) {
      const fault =
        "this term gives the outcome away, so it cannot have been known before the kick";
      throw mistake(at, `${fault}. Leave it out.`, "data");
    }
  }
}

/**
 * Throws if draws from the priors put a chance or a precision out of range. It tries the rows with
 * the most extreme inputs, and some random others.
 */
export function checkRanges(program: Program, line: Observation, all: Cases): void {
  const random = createRandom("ranges");
  const ends = all.inputs.flatMap((column) =>
    Object.values(extent(column)).map((end) => column.indexOf(end)),
  );
  const others = Array.from({ length: CASES_TRIED }, () => Math.floor(random() * all.count));
  const picked = pickCases(all, Int32Array.from([...ends.filter((row) => row >= 0), ...others]));
  const cases = { ...picked, labels: picked.labels.map((column) => column.map((_, row) => row)) };
  const drawParameters = parameterDrawer(program);
  for (let draw = 0; draw < PRIOR_DRAWS; draw++) {
    const parameters = drawParameters(random);
    const [chances, precisions] = nodesOf(line).map((node) =>
      evaluateCases(node, cases, parameters, (lookup) => {
        const drawLabel = priorDrawer(
          program.effects[program.lookups[lookup]!.effect]!,
          parameters,
        );
        return new Float64Array(cases.count).map(() => drawLabel(random));
      }),
    );
    const chance = chances!.find((value) => !(value >= 0 && value <= 1));
    const precision = precisions?.find((value) => !(value >= 0));
    const outside = chance ?? precision;
    if (outside === undefined) continue;
    const shown = Number(outside.toPrecision(3));
    const fault = Number.isNaN(outside)
      ? "the chance is not always a number. Whatever goes into log, sqrt, logit or ^ needs a prior that keeps it in that function's range."
      : chance === undefined
        ? `the precision can be ${shown}. Give it a prior above 0, such as gamma(4.5, 0.1).`
        : `the chance can be ${shown}, outside 0 to 1. Wrap it in logistic(...).`;
    throw mistake(line.chanceAt, `under the priors ${fault}`);
  }
}

function checkLabels({ inputs }: Program, { defaults }: Table): void {
  for (const input of inputs) {
    if ("lookup" in input || input.label === undefined) continue;
    const { column, label, at } = input;
    const { labels } = defaults.get(column)!;
    if (!labels!.includes(label)) throw mistake(at, noSuchLabel(column, label, labels!), "data");
  }
}

function checkTermsDiffer(program: Program, lines: readonly Cases[]): void {
  const { parameters, observations } = program;
  const [line, ...others] = observations as [Observation, ...Observation[]];
  const linear = logitTerms(line.chance) ?? [];
  const inWeights = linear.some(
    ({ weight, effect }) => effect === undefined && uses(weight, "parameter"),
  );
  const terms = inWeights ? [] : linear;
  const elsewhere = [
    ...indexesIn("parameter", ...nodesOf(line).slice(1), ...others.flatMap(nodesOf)),
  ];
  const cases = lines[0]!;
  // Cells are sorted by their inputs, and equal neighbours add nothing.
  const distinct = Int32Array.from({ length: cases.count }, (_, cell) => cell).filter(
    (cell) => cell === 0 || cases.inputs.some((column) => column[cell] !== column[cell - 1]),
  );
  const rows = pickCases(cases, distinct);
  const offset = terms.find(({ parameter, effect }) => (parameter ?? effect) === undefined);
  const reach = offset ? extent(dataValues(offset.weight, rows).map(Math.abs)).highest : 0;
  if (reach > CERTAIN_LOGIT) {
    const fault = `a term of this logit has no parameter, and reaches ${Number(reach.toPrecision(3))}, which would make the outcome certain`;
    throw mistake(
      line.chanceAt,
      `${fault}. Multiply each column by a parameter, as in b * age.`,
      "data",
    );
  }
  const columns = terms
    .filter(
      ({ parameter, effect }) =>
        parameter !== undefined && effect === undefined && !elsewhere.includes(parameter),
    )
    .map(({ parameter, weight }) => ({
      ...parameters[parameter!]!,
      values: dataValues(weight, rows),
    }));
  for (const [k, sources] of redundancies(columns.map(({ values }) => values)).entries()) {
    if (!sources) continue;
    const { name, at, operands, values } = columns[k]!;
    const names = listed(sources.map((source) => columns[source]!.name));
    const fault = values.every((value) => value === values[0])
      ? `is the same on every row${names && `, like that of ${names}`}`
      : `can be calculated from the ${sources.length > 1 ? "terms" : "term"} of ${names}`;
    const isHierarchical = uses(operands.scale ?? constant(1), "parameter");
    const remedy = isHierarchical
      ? `To give each taker their own value, write ${name}[taker].`
      : "Leave it out.";
    throw mistake(
      at,
      `the term of ${name} ${fault}, so the data cannot estimate ${name}. ${remedy}`,
      "data",
    );
  }
}

/** Throws if the data cannot estimate a term. Refits to a part of the data skip this check. */
export function checkIdentified(program: Program, table: Table, cells: readonly Cases[]) {
  checkLabels(program, table);
  checkTermsDiffer(program, cells);
  for (const { effect, columns, at } of program.lookups) {
    const { length } = table.labels[effect]!;
    if (length > 1 || (length === 1 && columns[0] === "taker")) continue;
    const fault = length === 0 ? "is blank on every row" : "has only one label";
    throw mistake(
      at,
      `the column ${listed(columns)} ${fault}, so this effect would be the same for every kick. Leave it out.`,
      "data",
    );
  }
}

/**
 * Throws if a parameter has the name of a column, unless the model also reads that column, as with
 * `column(name)`.
 */
export function checkNames(program: Program, data: Dataset): void {
  const uses = program.observations.flatMap((line) => columnUses(program, line));
  for (const { name, at } of program.parameters) {
    if (uses.some((use) => use.name === name)) continue;
    if (!program.observations.some(({ perKick }) => findColumn(data, name, perKick))) continue;
    const fault = `${name} is a column of the data, and this prior makes it a parameter instead`;
    const remedy = `Give the parameter another name, such as ${quoteName(`b_${name}`)}.`;
    throw mistake(at, `${fault}. ${remedy}`, "data");
  }
}

const isIndex = ({ as }: ColumnUse) => as === "index" || as === "time";

/** Returns a warning for each column that has blanks, saying what was used in their place. */
export function blankWarnings(
  program: Program,
  data: Dataset,
  { defaults, rows }: Table,
): string[] {
  const sentences = program.observations.flatMap((line, k) => {
    const columns = columnsOfLine(program, line, data);
    const uses = new Map(
      columnUses(program, line).map((use) => [`${isIndex(use)} ${use.name}`, use]),
    );
    return [...uses.values()].flatMap((use) => {
      const { name } = use;
      const column = columns.get(name)!;
      const blanks = rows[k]!.taker.filter((_, row) => cellAt(column, row) === undefined).length;
      const { usual } = defaults.get(name)!;
      const filler = isIndex(use)
        ? `which get no ${name} effect`
        : use.as === "number"
          ? `which are given the column's mean, ${Number(Number(usual).toPrecision(4))}`
          : `which are given the column's commonest label, ${usual}`;
      const among = `${figure(blanks)} of the ${counted(rows[k]!.count, line.perKick ? "kick" : "taker")}`;
      return blanks > 0 ? `The column ${name} is blank for ${among}, ${filler}.` : [];
    });
  });
  return [...new Set(sentences)];
}
