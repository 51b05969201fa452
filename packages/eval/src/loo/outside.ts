import { createNameIndex, type Dataset, rowsById, SpotkickError } from "@spotkick/core";
import type { Assessment } from "../assess.ts";
import { psisScore } from "./loo.ts";
import { psisLoo, unreliableRows } from "./psis-loo.ts";

/** The pointwise log likelihood of a model that was fitted elsewhere, on the unit of `LogLikelihood`. */
export interface OutsideMatrix {
  label: string;
  /** Each column's taker, by id or name. */
  takers: readonly string[];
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
  takers.forEach((taker, column) => {
    const rows = byId.has(taker) ? [byId.get(taker)!] : byName(taker).exact;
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
      `${label}: "${matrix.takers[stray]}" needs a log probability, finite and at most 0, for each of two or more draws.`,
    );
  }
  const smoothed = psisLoo({ columnOf, column: (index) => columns[index]!, chains });
  const unreliable = unreliableRows(smoothed).length;
  const notes = [
    "It was fitted elsewhere, so it has no log loss and could not be probed for leaks.",
  ];
  if (unreliable > 0)
    notes.push(
      `Pareto k is too high for ${unreliable} of its takers, so its LOOIC is likely to flatter it.`,
    );
  return { label, loo: psisScore(data, smoothed, "psis"), notes };
}
