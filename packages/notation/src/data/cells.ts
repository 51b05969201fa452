import type { Dataset } from "@spotkick/core";
import { collapse, type Records } from "@spotkick/core/math";
import { addByKind, kindsOf } from "@spotkick/mixed";
import { gapsOf, inPathOrder } from "../paths.ts";
import type { Program } from "../program.ts";
import { type Cases, columnsOf, LabelIndex, pickCases } from "./cases.ts";
import type { Defaults } from "./defaults.ts";
import { defaultsIn, type Rows, readRows } from "./rows.ts";

/**
 * The rows of a likelihood line, with rows that have the same inputs and labels merged into one
 * cell. Cells are sorted, by inputs first.
 */
export interface Cells extends Cases {
  trials: Float64Array;
  successes: Float64Array;
  /**
   * Present for a beta-binomial, whose rows cannot be added up because each has its own rate. Each
   * group of records is one cell.
   */
  records?: Records;
}

/** A data set as one model reads it. */
export interface Table {
  defaults: Map<string, Defaults>;
  /** Each effect's labels, sorted so that the order of the source changes nothing. */
  labels: string[][];
  /** For each effect that changes over time (a path), the time gap before each of its labels. */
  gaps: (Float64Array | undefined)[];
  /** The rows of each likelihood line. */
  rows: Rows[];
}

export function tabulate(program: Program, data: Dataset): Table {
  const defaults = defaultsIn(program, data);
  const indexes = program.effects.map(() => new LabelIndex());
  const rows = program.observations.map((line) => readRows(program, line, data, defaults, indexes));
  const isPath = (effect: number) => program.effects[effect]!.family.path !== undefined;
  const labels = indexes.map(({ added }, effect) => {
    const sorted = isPath(effect) ? inPathOrder([...added.keys()]) : [...added.keys()].sort();
    const moved = new Int32Array(sorted.length);
    for (const [position, label] of sorted.entries()) moved[added.get(label)!] = position;
    for (const { labels } of rows) {
      program.lookups.forEach((lookup, k) => {
        if (lookup.effect === effect) labels[k] = labels[k]!.map((label) => moved[label] ?? -1);
      });
    }
    return sorted;
  });
  const gaps = labels.map((own, effect) => (isPath(effect) ? gapsOf(own) : undefined));
  return { defaults, labels, gaps, rows };
}

/** Merges the rows that have the same counts and the same values in these columns. */
export const recordsOf = ({ trials, successes }: Rows, covariates: (Float64Array | Int32Array)[]) =>
  collapse({ taken: trials, scored: successes, covariates });

export function cellsOf(rows: Rows, keepsRecords: boolean): Cells {
  const { kindOf, examples } = kindsOf(rows.count, columnsOf(rows));
  const total = (counts: Float64Array) =>
    addByKind(new Float64Array(examples.length), kindOf, counts);
  const cells = {
    ...pickCases(rows, examples),
    trials: total(rows.trials),
    successes: total(rows.successes),
  };
  return keepsRecords ? { ...cells, records: recordsOf(rows, columnsOf(rows)) } : cells;
}
