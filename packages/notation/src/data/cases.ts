import { extent, pick } from "@spotkick/core/math";
import { indexesIn, type Node } from "../graph/node.ts";
import type { Observation, Program } from "../program.ts";
import type { Cell, Defaults } from "./defaults.ts";

/** Kicks, takers or matchups, as the numbers that a model's expressions read. */
export interface Cases {
  count: number;
  /**
   * One array for each of `Program.inputs`. It is empty if the expressions do not read that input.
   */
  inputs: Float64Array[];
  /**
   * One array for each of `Program.lookups`: each case's position in `LabelIndex`, or -1 for a
   * blank.
   */
  labels: Int32Array[];
}

/** Gives each label a position. The labels that a fit knows come first. */
export class LabelIndex {
  readonly added = new Map<string, number>();
  readonly #addedLabels: string[] = [];
  readonly #known: ReadonlyMap<string, number>;

  constructor(known: ReadonlyMap<string, number> = new Map()) {
    this.#known = known;
  }

  positionOf(label: string): number {
    const position = this.#known.get(label) ?? this.added.get(label);
    if (position !== undefined) return position;
    this.added.set(label, this.#known.size + this.added.size);
    return this.#known.size + this.#addedLabels.push(label) - 1;
  }

  /** Returns the label at a position, which must be that of a label new to the fit. */
  addedAt(position: number): string {
    return this.#addedLabels[position - this.#known.size]!;
  }
}

export const positionsOf = (labels: readonly string[]) =>
  new Map(labels.map((label, position) => [label, position]));

/**
 * Returns a reader for a column. If the column is part of an effect's label, `index` lists all the
 * columns of that label.
 */
export type CellReader = (column: string, index?: readonly string[]) => ColumnReader;

/** Reads one row's cell. If it has `codes`, rows with the same code have the same cell. */
type ColumnReader = ((row: number) => Cell) & { codes?: Int32Array };

/** Returns the expressions in a likelihood line: its chance, and its precision if it has one. */
export const nodesOf = ({ chance, precision }: Observation): Node[] =>
  precision ? [chance, precision] : [chance];

function labelReader(
  columns: readonly string[],
  cells: CellReader,
): (row: number) => string | undefined {
  const readers = columns.map((column) => cells(column, columns));
  if (readers.length === 1) return (row) => readers[0]!(row)?.toString();
  return (row) => {
    const parts = readers.map((read) => read(row));
    return parts.includes(undefined) ? undefined : JSON.stringify(parts);
  };
}

/**
 * Reads the inputs and labels that `nodes` use, for `count` rows. `indexes` has a `LabelIndex` for
 * each effect.
 */
export function readCases(
  program: Program,
  nodes: readonly Node[],
  count: number,
  cells: CellReader,
  defaults: ReadonlyMap<string, Defaults>,
  indexes: readonly LabelIndex[],
): Cases {
  const [usedLookups, usedInputs] = [indexesIn("effect", ...nodes), indexesIn("input", ...nodes)];
  const labels = program.lookups.map(({ effect, columns }, lookup) => {
    if (!usedLookups.includes(lookup)) return new Int32Array(0);
    const read = labelReader(columns, cells);
    const codes = columns.length === 1 ? cells(columns[0]!, columns).codes : undefined;
    const positions = new Int32Array(count);
    // For each code, one more than the first row that has it. This saves looking up a label's text
    // again.
    const firsts = new Int32Array(codes ? extent(codes).highest + 2 : 0);
    for (let row = 0; row < count; row++) {
      const first = codes && firsts[codes[row]! + 1];
      if (first) positions[row] = positions[first - 1]!;
      else {
        const label = read(row);
        positions[row] = label === undefined ? -1 : indexes[effect]!.positionOf(label);
        if (codes) firsts[codes[row]! + 1] = row + 1;
      }
    }
    return positions;
  });
  const inputs = program.inputs.map((input, index) => {
    if (!usedInputs.includes(index)) return new Float64Array(0);
    if ("lookup" in input)
      return new Float64Array(labels[input.lookup]!).map((label) => Number(label >= 0));
    const read = cells(input.column);
    const { usual } = defaults.get(input.column)!;
    return new Float64Array(count).map((_, row) => {
      const cell = read(row) ?? usual;
      return Number(input.label === undefined ? cell : String(cell) === input.label);
    });
  });
  return { count, inputs, labels };
}

/** Returns the cases at these rows, in this order. */
export function pickCases({ inputs, labels }: Cases, rows: Int32Array): Cases {
  return {
    count: rows.length,
    inputs: inputs.map((column) =>
      column.length ? pick(column, rows, new Float64Array(rows.length)) : column,
    ),
    labels: labels.map((column) => (column.length ? pick(column, rows, rows.slice()) : column)),
  };
}

/** Returns the inputs and labels that the expressions read, leaving out the empty ones. */
export const columnsOf = ({ inputs, labels }: Cases) =>
  [...inputs, ...labels].filter((column) => column.length > 0);
