import {
  createNameIndex,
  type Dataset,
  rowsById,
  SpotkickError,
  type Totals,
} from "@spotkick/core";
import { extent, logChoose, logSumExp, sum } from "@spotkick/core/math";
import type { Assessment } from "../assess.ts";
import { psisScore } from "./loo.ts";
import { psisLoo, unreliableRows } from "./psis-loo.ts";

/** The pointwise log likelihood of a model that was fitted elsewhere, on the unit of `LogLikelihood`. */
export interface OutsideMatrix {
  label: string;
  /** Each column's taker, by id or name, or by his row in the data, from 0. */
  takers: readonly (string | number)[];
  /** One value per draw, chain after chain. */
  columns: readonly Float64Array[];
  chains?: number;
}

function joinTakers({ label, takers }: OutsideMatrix, data: Dataset): Int32Array {
  const refuse = (cause: string) =>
    new SpotkickError(
      "input",
      `${label}: ${cause}. The matrix needs one column for each taker in the data, headed by his id or name.`,
    );
  const byId = rowsById(data.takers);
  const byName = createNameIndex(data.takers.name);
  const columnOf = new Int32Array(byId.size).fill(-1);
  if (typeof takers[0] === "number" && takers.length !== byId.size) {
    throw refuse(`it has ${takers.length} numbered columns, and the data ${byId.size} takers`);
  }
  takers.forEach((taker, column) => {
    const rows =
      typeof taker === "number"
        ? [taker]
        : byId.has(taker)
          ? [byId.get(taker)!]
          : byName(taker).exact;
    if (rows.length !== 1)
      throw refuse(
        `"${taker}" is ${rows.length === 0 ? "not in the data" : "the name of several takers"}`,
      );
    if (columnOf[rows[0]!]! >= 0) throw refuse(`"${taker}" appears twice`);
    columnOf[rows[0]!] = column;
  });
  const absent = columnOf.indexOf(-1);
  if (absent >= 0) throw refuse(`${data.takers.name[absent]} is missing`);
  return columnOf;
}

/** The log of the most that any model of totals can give a record, less log C(n, y). */
function bestSequence(scored: number, taken: number): number {
  const part = (count: number) => (count === 0 ? 0 : count * Math.log(count / taken));
  return part(scored) + part(taken - scored);
}

/**
 * A matrix lacks log C(n, y) if the term would fit under 0 everywhere, and would make up most of its
 * distance from one rate for everyone. A model that is merely bad is off by some other amount.
 */
function lacksBinomialTerm({ taken, scored }: Totals, columns: Float64Array[], ways: Float64Array) {
  const highest = columns.map((column) => extent(column).highest);
  if (highest.some((value, row) => value + ways[row]! > 1e-6)) return false;
  const own = sum(columns.map((column) => logSumExp(column) - Math.log(column.length)));
  return Math.abs(own - bestSequence(sum(scored), sum(taken))) < sum(ways) / 2;
}

/** Rows are easily out of step. That shows where a value is more than the record can have. */
function checkRows(
  label: string,
  { takers, kicks }: Dataset,
  columns: Float64Array[],
  ways: Float64Array,
) {
  const { name, taken, scored } = takers;
  const row = columns.findIndex(
    (column, row) =>
      extent(column).highest > ways[row]! + bestSequence(scored[row]!, taken[row]!) + 0.01,
  );
  // A model of kicks can do better than that, so only a file of totals proves it.
  if (row < 0 || kicks) return;
  throw new SpotkickError(
    "input",
    `${label}: its column ${row + 1} cannot be that of the data's taker ${row + 1}, ${name[row]}, with ${scored[row]} of ${taken[row]}. Head each column by its taker's id or name.`,
  );
}

export function assessMatrix(matrix: OutsideMatrix, data: Dataset): Assessment {
  const { label, columns, chains } = matrix;
  const columnOf = joinTakers(matrix, data);
  const stray = columns.findIndex(
    (column) =>
      column.length < 2 || column.some((value) => !(value <= 1e-9 && Number.isFinite(value))),
  );
  if (stray >= 0) {
    throw new SpotkickError(
      "input",
      `${label}: ${typeof matrix.takers[stray] === "number" ? `column ${stray + 1}` : `"${matrix.takers[stray]}"`} needs a log probability, finite and at most 0, for each of two or more draws.`,
    );
  }
  const notes = [
    "It was fitted elsewhere, so it has no log loss and could not be probed for leaks.",
  ];
  const { name, taken, scored } = data.takers;
  const ways = taken.map((kicks, row) => logChoose(kicks, scored[row]!));
  let byRow = Array.from(columnOf, (column) => columns[column]!);
  if (lacksBinomialTerm(data.takers, byRow, ways)) {
    byRow = byRow.map((column, row) => column.map((value) => value + ways[row]!));
    notes.push(
      "Its values lack the binomial term log C(n, y) that every score here has, so that was added.",
    );
  }
  if (typeof matrix.takers[0] === "number") {
    checkRows(label, data, byRow, ways);
    notes.push(
      `Its columns are numbered, so they were taken in the order of the data, from ${name[0]} to ${name.at(-1)}.`,
    );
  }
  const smoothed = psisLoo({
    columnOf: Int32Array.from(byRow.keys()),
    column: (row) => byRow[row]!,
    chains,
  });
  const unreliable = unreliableRows(smoothed).length;
  if (unreliable > 0)
    notes.push(
      `Pareto k is too high for ${unreliable} of its takers, so its LOOIC is likely to flatter it.`,
    );
  return { label, loo: psisScore(data, smoothed, "psis"), notes };
}
