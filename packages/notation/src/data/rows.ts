import { cellAt, type Dataset, isLabels, type KickColumn, kicksOf } from "@spotkick/core";
import { evaluate } from "../graph/compile.ts";
import { indexesIn } from "../graph/node.ts";
import { mistake, offerNearest, type Place } from "../mistakes.ts";
import type { Observation, Program } from "../program.ts";
import { quoteName } from "../syntax/expression.ts";
import { type Cases, type LabelIndex, nodesOf, readCases } from "./cases.ts";
import {
  asLabels,
  explainMissingColumn,
  findColumn,
  findCounts,
  labelsIn,
  refuseAfterKick,
} from "./columns.ts";
import { type Defaults, defaultsOf, usualCell } from "./defaults.ts";

/** The kicks or takers of one line of the likelihood. */
export interface Rows extends Cases {
  taker: Int32Array;
  trials: Float64Array;
  successes: Float64Array;
}

/** One use of a column in a likelihood line. */
export interface ColumnUse {
  name: string;
  at: Place;
  /**
   * How it is used. `time` is the last index of a path, and `label` is a comparison with that
   * label.
   */
  as: "number" | "index" | "time" | { label: string };
}

export function columnUses({ inputs, lookups, effects }: Program, line: Observation): ColumnUse[] {
  const nodes = [line.trials, ...nodesOf(line)];
  return [
    ...indexesIn("input", ...nodes).flatMap((index): ColumnUse[] => {
      const input = inputs[index]!;
      if ("lookup" in input) return [];
      const { column, label, at } = input;
      return [{ name: column, at, as: label === undefined ? "number" : { label } }];
    }),
    ...indexesIn("effect", ...nodes).flatMap((index) => {
      const { effect, columns, at } = lookups[index]!;
      const time = effects[effect]!.family.path && columns.at(-1);
      return columns.map((name): ColumnUse => ({ name, at, as: name === time ? "time" : "index" }));
    }),
  ];
}

function checkedColumn(program: Program, line: Observation, data: Dataset, use: ColumnUse) {
  const { name, at } = use;
  const spelled = quoteName(name);
  if (line === program.observations[0]) refuseAfterKick(data, name, line.perKick, at);
  const column = findColumn(data, name, line.perKick);
  if (!column) {
    const advice = explainMissingColumn(data, name, line.perKick);
    if (use.as !== "number") throw mistake(at, `there is no column ${spelled}. ${advice}`, "data");
    const remedy =
      offerNearest(
        name,
        program.quantities.map((quantity) => quantity.name),
      ) ||
      ` ${advice} If ${spelled} is a parameter, add a line such as ${spelled} ~ normal(0, 1.5).`;
    throw mistake(at, `${spelled} is not a column, and has no prior.${remedy}`, "data");
  }
  if (use.as === "number" && isLabels(column)) {
    const example = `(${spelled} == ${JSON.stringify(column.values[0] ?? "")})`;
    throw mistake(
      at,
      `the column ${spelled} holds labels, and a number is needed here. Write ${example} for one label, or an effect such as e[${spelled}] for all of them.`,
      "data",
    );
  }
  if (use.as === "time" && isLabels(column)) {
    const fault = `this effect changes over time, but its time column ${spelled} holds labels`;
    throw mistake(at, `${fault}. Use a column of numbers, such as season.`, "data");
  }
  if (typeof use.as === "object" && !isLabels(column) && Number.isNaN(Number(use.as.label))) {
    throw mistake(
      at,
      `the column ${spelled} holds numbers. Compare it with a number, not with text in quotes.`,
      "data",
    );
  }
  return column;
}

/** The columns that a line reads, by name. */
export function columnsOfLine(program: Program, line: Observation, data: Dataset) {
  if (line.perKick) kicksOf(data, `${line.at.line}: bernoulli`);
  return new Map<string, KickColumn>(
    columnUses(program, line).map((use) => [use.name, checkedColumn(program, line, data, use)]),
  );
}

/**
 * Works out the defaults of every column that a model reads. If two lines read a column, the line
 * for goals decides.
 */
export function defaultsIn(program: Program, data: Dataset): Map<string, Defaults> {
  const defaults = new Map<string, Defaults>();
  const nested = program.lookups.filter(({ columns }) => columns.includes("taker"));
  for (const line of program.observations.toReversed()) {
    const columns = columnsOfLine(program, line, data);
    for (const [name, column] of columns) {
      const isNested = nested.some(({ columns }) => columns.includes(name));
      defaults.set(name, defaultsOf(data, name, column, { perKick: line.perKick, isNested }));
    }
    const uses = columnUses(program, line);
    for (const { name, as } of uses) {
      const [own, column] = [defaults.get(name)!, columns.get(name)!];
      if (typeof as !== "object" || own.labels) continue;
      own.labels = labelsIn(asLabels(column));
      // The mean of numeric codes is not itself a code, so a blank gets the commonest code.
      if (!isLabels(column) && !uses.some((use) => use.name === name && use.as === "number"))
        own.usual = Number(usualCell(asLabels(column)));
    }
  }
  return defaults;
}

export function readRows(
  program: Program,
  line: Observation,
  data: Dataset,
  defaults: ReadonlyMap<string, Defaults>,
  indexes: readonly LabelIndex[],
): Rows {
  const { name, at, perKick } = line;
  const columns = columnsOfLine(program, line, data);
  const taker = perKick ? data.kicks!.taker : Int32Array.from(data.takers.id.keys());
  const cells = (name: string) => {
    const column = columns.get(name)!;
    return Object.assign((row: number) => cellAt(column, row), {
      codes: isLabels(column) ? column.index : undefined,
    });
  };
  const read = (nodes: Parameters<typeof readCases>[1]) =>
    readCases(program, nodes, taker.length, cells, defaults, indexes);

  const successes = findCounts(data, name, perKick);
  if (!successes || isLabels(successes)) {
    throw mistake(
      at,
      `there is no column of counts called ${name}. ${explainMissingColumn(data, name, perKick)}`,
      "data",
    );
  }
  const { inputs } = read([line.trials]);
  const trials = evaluate(
    line.trials,
    ({ index }) => inputs[index]!,
    new Float64Array(taker.length),
  );
  const invalid = successes.findIndex(
    (count, row) =>
      !(
        Number.isInteger(count) &&
        Number.isInteger(trials[row]) &&
        count >= 0 &&
        count <= trials[row]!
      ),
  );
  if (invalid >= 0) {
    const record = `${data.takers.name[taker[invalid]!]} has ${successes[invalid]} of ${trials[invalid]}`;
    throw mistake(
      at,
      `${name} must be a whole number from 0 to the number of trials, but ${record}. Correct the line or the data.`,
      "data",
    );
  }
  return { ...read(nodesOf(line)), taker, trials, successes };
}
