import {
  counted,
  createNameIndex,
  type Dataset,
  kicksOf,
  Outcome,
  rowsById,
  SpotkickError,
} from "@spotkick/core";
import { dot, extent, logChoose, logSumExp, mean, sum } from "@spotkick/core/math";
import type { Assessment } from "../assess.ts";
import type { Unit } from "../pointwise.ts";
import { psisLoo, unreliableRows } from "./psis-loo.ts";
import { psisScore } from "./score.ts";

/** The pointwise log likelihood of a model that was fitted elsewhere, by taker as in `LogLikelihood`, or by kick. */
export interface OutsideMatrix {
  label: string;
  /** Each column's taker, by id or name, or by row in the data, from 0. Kicks are always in the data's order. */
  takers: readonly (string | number)[];
  /** One value per draw, chain after chain. */
  columns: readonly Float64Array[];
  chains?: number;
}

function joinTakers({ label, takers }: OutsideMatrix, data: Dataset): Int32Array {
  const refuse = (cause: string) =>
    new SpotkickError(
      "input",
      `${label}: ${cause}. The matrix needs one column for each taker in the data, headed by their id or name.`,
    );
  const byId = rowsById(data.takers);
  const byName = createNameIndex(data.takers.name);
  const columnOf = new Int32Array(byId.size).fill(-1);
  if (takers.length !== byId.size && takers.length === data.kicks?.taker.length) {
    const error = new SpotkickError(
      "input",
      `${label} has a column for each kick, but this comparison leaves out one taker at a time. Leave out one kick at a time instead.`,
    );
    throw Object.assign(error, { tries: [[{ option: "leaveOut", value: "kick" }]] });
  }
  if (typeof takers[0] === "number" && takers.length !== byId.size) {
    throw refuse(`it has ${takers.length} numbered columns, and the data has ${byId.size} takers`);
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

/**
 * The highest log probability that a model of totals can give a record, without the term log C(n,
 * y).
 */
function bestSequence(scored: number, taken: number): number {
  const part = (count: number) => (count === 0 ? 0 : count * Math.log(count / taken));
  return part(scored) + part(taken - scored);
}

const logMean = (column: Float64Array) => logSumExp(column) - Math.log(column.length);

/**
 * Whether a matrix lacks the term log C(n, y). Its scores are compared with those of one rate for
 * everyone. If the term explains most of the difference, it is missing: a bad model would be off by
 * some other amount.
 */
function lacksBinomialTerm(
  { takers, kicks }: Dataset,
  columns: Float64Array[],
  ways: Float64Array,
) {
  const { taken, scored } = takers;
  // A model with predictors for each kick can give a sequence of goals more than 1 / C(n, y) of the
  // probability.
  if (columns.some((column, row) => extent(column).highest + (kicks ? 0 : ways[row]!) > 1e-6))
    return false;
  const own = Float64Array.from(columns, logMean);
  const rate = (sum(scored) + 0.5) / (sum(taken) + 1);
  const plain = taken.map(
    (count, row) => scored[row]! * Math.log(rate) + (count - scored[row]!) * Math.log1p(-rate),
  );
  const gain = sum(own) - sum(plain);
  if (!kicks || gain < sum(ways) / 2) return Math.abs(gain) < sum(ways) / 2;
  // Such predictors can also gain as much as the term. But they scale each score, whereas the term
  // shifts it.
  const shrinking = dot(own, plain) / dot(plain, plain);
  const misfit = (expected: (row: number) => number) =>
    sum(own.map((score, row) => (score - expected(row)) ** 2));
  return misfit((row) => shrinking * plain[row]!) < misfit((row) => plain[row]! + ways[row]!);
}

/**
 * Throws if the columns seem to be in the wrong order, which shows as a value too high for the
 * taker's record.
 */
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
  // A model of kicks can exceed that bound, so this is proof only if the data has just totals.
  if (row < 0 || kicks) return;
  throw new SpotkickError(
    "input",
    `${label}: the columns seem not to be in the order of the data's takers. Column ${row + 1} would belong to ${name[row]}, but its values are too high for a taker who scored ${scored[row]} of ${taken[row]} kicks. Head each column by its taker's id or name.`,
  );
}

function checkValues({ label, takers, columns }: OutsideMatrix, most: (column: number) => number) {
  const stray = columns.findIndex(
    (column, at) =>
      column.length < 2 ||
      column.some((value) => !(value <= most(at) + 1e-6 && Number.isFinite(value))),
  );
  if (stray < 0) return;
  if (columns.every((column) => column.every((value) => value > 0)))
    throw new SpotkickError(
      "input",
      `${label}: every value is above 0, so these are not log probabilities. Check their sign.`,
    );
  throw new SpotkickError(
    "input",
    `${label}: ${typeof takers[stray] === "number" ? `column ${stray + 1}` : `the column "${takers[stray]}"`} must have at least two draws, and each must be a log probability: a finite number that is at most 0.`,
  );
}

/**
 * Puts the matrix's columns in the order of the data's takers, with notes on anything that was
 * assumed.
 */
function columnsByTaker(matrix: OutsideMatrix, data: Dataset) {
  const columnOf = joinTakers(matrix, data);
  const { name, taken, scored } = data.takers;
  const ways = taken.map((kicks, row) => logChoose(kicks, scored[row]!));
  const waysByColumn = new Map(Array.from(columnOf, (column, row) => [column, ways[row]!]));
  checkValues(matrix, (column) => (data.kicks ? waysByColumn.get(column)! : 0));
  const notes: string[] = [];
  let columns = Array.from(columnOf, (column) => matrix.columns[column]!);
  if (lacksBinomialTerm(data, columns, ways)) {
    columns = columns.map((column, row) => column.map((value) => value + ways[row]!));
    notes.push(
      "Its values lack the binomial term log C(n, y), which the other models' scores include, so that term was added.",
    );
  }
  if (typeof matrix.takers[0] === "number") {
    checkRows(matrix.label, data, columns, ways);
    notes.push(
      `Its columns have no names, so they were matched to the takers in the data's order, from ${name[0]} to ${name.at(-1)}.`,
    );
  }
  return { columns, notes };
}

/** A fitted model's mean chance is expected to be within this of the share of goals. */
const MAX_BIAS = 0.05;

function columnsByKick(matrix: OutsideMatrix, data: Dataset) {
  const { label, takers: titles } = matrix;
  const { outcome } = kicksOf(data, "Leaving out one kick at a time");
  if (titles.length !== outcome.length) {
    throw new SpotkickError(
      "input",
      `${label} has ${counted(titles.length, "column")}, and the data has ${counted(outcome.length, "kick")}. It needs one column for each kick, in the data's order.`,
    );
  }
  checkValues(matrix, () => 0);
  const columns = [...matrix.columns];
  titles.forEach((kick, at) => {
    if (typeof kick === "number") columns[kick] = matrix.columns[at]!;
  });
  // Each column implies its kick's chance of a goal. A column matched to the wrong kick may imply
  // the chance of failure.
  const errors = columns.map((column, kick) => {
    const surprise = 1 - Math.exp(logMean(column));
    return outcome[kick] === Outcome.goal ? surprise : -surprise;
  });
  const notes =
    Math.abs(mean(errors)) > MAX_BIAS
      ? [
          "Its columns do not seem to be in the order of the data's kicks, so the standard errors of its differences from other models may be wrong. Put the columns in the data's order.",
        ]
      : [];
  return { columns, notes };
}

export function assessMatrix(matrix: OutsideMatrix, data: Dataset, unit: Unit): Assessment {
  const { columns, notes } = (unit === "kick" ? columnsByKick : columnsByTaker)(matrix, data);
  const smoothed = psisLoo({
    columnOf: Int32Array.from(columns.keys()),
    column: (row) => columns[row]!,
    chains: matrix.chains,
  });
  const unreliable = unreliableRows(smoothed).length;
  if (unreliable > 0)
    notes.push(
      `Pareto k is too high for ${counted(unreliable, unit)}, so this model's LOOIC is unreliable and probably looks better than it is.`,
    );
  return { label: matrix.label, loo: psisScore(data, unit, smoothed), notes };
}
