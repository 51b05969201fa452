import { datasetFromKicks } from "@spotkick/core";
import { redundancies } from "@spotkick/core/math";
import { expect, test } from "vitest";
import { tabulate } from "../../notation/src/data/cells.ts";
import { resolve } from "../../notation/src/resolve.ts";
import { evaluateCases } from "../../notation/src/simulate.ts";
import { equationsOf } from "../src/equations.ts";
import { parseFormula } from "../src/index.ts";
import { columnOf } from "./columns.ts";
// Made by fixtures/model-matrix.R.
import stored from "./fixtures/model-matrix.json" with { type: "json" };

const { length } = stored.kicks.age;
const data = datasetFromKicks(
  {
    taker: new Int32Array(length),
    outcome: Uint8Array.from({ length }, (_, kick) => kick % 2),
    columns: Object.fromEntries(
      Object.entries(stored.kicks).map(([name, cells]) => [name, columnOf(cells)]),
    ),
  },
  { id: ["Taker"], name: ["Taker"] },
);

/** What each coefficient adds to the logit, read from the equations that the formula stands for. */
function columnsOf(formula) {
  const program = resolve({ ...equationsOf(parseFormula(formula), data, false), title: formula });
  const [logit] = program.observations[0].chance.operands;
  const [rows] = tabulate(program, data).rows;
  return program.parameters.map((_, k, all) =>
    evaluateCases(
      logit,
      rows,
      all.map((_, other) => Number(other === k)),
    ),
  );
}

const rankOf = (columns) => redundancies(columns).filter((sources) => !sources).length;

test("random formulas span the columns of R's model.matrix", () => {
  const differing = stored.cases.filter(({ formula, rank, mixture }) => {
    const columns = columnsOf(formula);
    return rankOf(columns) !== rank || rankOf([...columns, Float64Array.from(mixture)]) !== rank;
  });
  expect(differing.map(({ formula }) => formula)).toEqual([]);
});

test("poly has R's values", () => {
  const [, linear, quadratic] = columnsOf("goal ~ poly(age, 2)");
  // poly(kicks$age, 2)[1, ]
  expect(linear[0]).toBeCloseTo(-0.1357917, 7);
  expect(quadratic[0]).toBeCloseTo(0.04158166, 7);
});
