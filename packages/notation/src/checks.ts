// What can be wrong with a model only on some data.
import { cellAt, createRandom, type Dataset, isLabels, listed } from "@spotkick/core";
import { extent, redundancies } from "@spotkick/core/math";
import { type Cases, nodesOf, pickCases } from "./data/cases.ts";
import type { Table } from "./data/cells.ts";
import { columnsOfLine, columnUses } from "./data/rows.ts";
import { parameterDrawer, priorDrawer } from "./draw-prior.ts";
import { logitTerms } from "./graph/linear.ts";
import { indexesIn, inOrder, type Node } from "./graph/node.ts";
import { mistake, offerNearest } from "./mistakes.ts";
import type { Observation, Program } from "./program.ts";
import { evaluateCases } from "./simulate.ts";

const PRIOR_DRAWS = 100;
const CASES_TRIED = 50;

const dataValues = (node: Node, cases: Cases) => evaluateCases(node, cases, [], () => []);

/** Whatever is worked out from the data alone must be a finite number on every row. */
function checkFinite(program: Program, line: Observation, cases: Cases): void {
  const sampled = new Set<Node>();
  for (const node of inOrder(...nodesOf(line))) {
    if (node.kind === "parameter" || node.kind === "effect") sampled.add(node);
    if (node.kind !== "operation") continue;
    if (node.operands.some((part) => sampled.has(part))) sampled.add(node);
    else if (
      !["+", "-", "*"].includes(node.operator) &&
      !dataValues(node, cases).every(Number.isFinite)
    ) {
      const at = program.inputs[indexesIn("input", node)[0] ?? -1]?.at ?? line.chanceAt;
      const remedy = "Keep it within range, as log1p(x) does for a column that can be 0.";
      throw mistake(
        at,
        `${node.operator} of this is not a finite number on every row. ${remedy}`,
        "data",
      );
    }
  }
}

/** Draws from the priors, on the rows with the most extreme inputs and on some others. */
export function checkRanges(program: Program, line: Observation, all: Cases): void {
  checkFinite(program, line, all);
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
    const stray = chance ?? precision;
    if (stray === undefined) continue;
    const shown = Number(stray.toPrecision(3));
    const fault = Number.isNaN(stray)
      ? "this is not always a number. Give what goes into log, sqrt, logit or ^ a prior within its range."
      : chance === undefined
        ? `the precision can be ${shown}. Give it a prior above 0, such as gamma(4.5, 0.1).`
        : `the chance can be ${shown}, outside 0 to 1. Wrap it in logistic(...).`;
    throw mistake(line.chanceAt, `under the priors ${fault}`);
  }
}

function checkLabels(program: Program, line: Observation, data: Dataset): void {
  const columns = columnsOfLine(program, line, data);
  for (const { name, at, as } of columnUses(program, line)) {
    const column = columns.get(name)!;
    if (typeof as !== "object" || !isLabels(column)) continue;
    const position = column.values.indexOf(as.label);
    if (position >= 0 && column.index.includes(position)) continue;
    const remedy =
      offerNearest(as.label, column.values) || ` It has ${listed(column.values.slice(0, 8))}.`;
    throw mistake(at, `${name} is never "${as.label}".${remedy}`, "data");
  }
}

function checkTermsDiffer(program: Program, lines: readonly Cases[]): void {
  const { parameters, observations } = program;
  const [line, ...others] = observations as [Observation, ...Observation[]];
  const terms = logitTerms(line.chance) ?? [];
  const elsewhere = [
    ...indexesIn("parameter", ...nodesOf(line).slice(1), ...others.flatMap(nodesOf)),
  ];
  const cases = lines[0]!;
  // Cells are sorted by their inputs, and equal neighbours add nothing.
  const distinct = Int32Array.from({ length: cases.count }, (_, cell) => cell).filter(
    (cell) => cell === 0 || cases.inputs.some((column) => column[cell] !== column[cell - 1]),
  );
  const rows = pickCases(cases, distinct);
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
    const { name, at, values } = columns[k]!;
    const names = listed(sources.map((source) => columns[source]!.name));
    const fault = values.every((value) => value === values[0])
      ? `is the same on every row${names && `, like that of ${names}`}`
      : `follows from ${sources.length > 1 ? "those" : "that"} of ${names}`;
    throw mistake(
      at,
      `the term of ${name} ${fault}, so the data cannot estimate it. Leave it out.`,
      "data",
    );
  }
}

/** Refuses terms that the data can say nothing about. A refit to a part of the data skips this. */
export function checkIdentified(
  program: Program,
  data: Dataset,
  table: Table,
  cells: readonly Cases[],
) {
  for (const line of program.observations) checkLabels(program, line, data);
  checkTermsDiffer(program, cells);
  for (const { effect, columns, at } of program.lookups) {
    const { length } = table.labels[effect]!;
    if (length > 1 || (length === 1 && columns[0] === "taker")) continue;
    const fault = length === 0 ? "is blank on every row" : "has only one label";
    throw mistake(
      at,
      `${listed(columns)} ${fault}, so this effect is a constant. Leave it out.`,
      "data",
    );
  }
}

/** A sentence for each column that has blanks, on what stood in for them. */
export function blankWarnings(
  program: Program,
  data: Dataset,
  { defaults, rows }: Table,
): string[] {
  const sentences = program.observations.flatMap((line, k) => {
    const columns = columnsOfLine(program, line, data);
    const uses = new Map(
      columnUses(program, line).map((use) => [`${use.as === "index"} ${use.name}`, use]),
    );
    return [...uses.values()].flatMap(({ name, as }) => {
      const column = columns.get(name)!;
      const blanks = rows[k]!.taker.filter((_, row) => cellAt(column, row) === undefined).length;
      const { usual } = defaults.get(name)!;
      const filler =
        as === "index"
          ? "which get no effect for it"
          : typeof usual === "number"
            ? `which count as its mean, ${Number(usual.toPrecision(4))}`
            : `which count as its commonest label, ${usual}`;
      const among = `${blanks} of the ${rows[k]!.count} ${line.perKick ? "kicks" : "takers"}`;
      return blanks > 0 ? `The column ${name} is blank for ${among}, ${filler}.` : [];
    });
  });
  return [...new Set(sentences)];
}
