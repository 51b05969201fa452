import { covariance, mean } from "@spotkick/core/math";
import { expect, test } from "vitest";
import { Block } from "../src/blocks/block.ts";
import { addByKind } from "../src/blocks/kinds.ts";
import { Gaussian } from "../src/ep/gaussian.ts";
import { blocksOf, fixedDraws, gridOf, summarizeGrid } from "../src/index.ts";
import { approximationOf } from "../src/posterior/approximation.ts";
import { slicesOf } from "../src/posterior/grid.ts";
import { everyKindOfTerm, solveDensely, written } from "./models.ts";

const model = everyKindOfTerm();
const hyper = Float64Array.of(0.7, 0.6, 0.4);

test("terms of one group or hyperparameter form a block, unless they cross", () => {
  expect(blocksOf(model)).toEqual([[0, 1, 2], [3]]);
  expect(
    blocksOf({ ...model, terms: model.terms.with(3, { ...model.terms[3], scaledBy: 0 }) }),
  ).toBeUndefined();
});

test("a block's means, variances and marginal likelihood are those of the dense matrix", () => {
  const block = new Block(model, [...model.terms.keys()]);
  const [precision, shift] = [model.trials.map((count) => count / 5), model.x];
  const shifts = addByKind(new Float64Array(block.kinds), block.kindOf, shift);
  addByKind(block.weights, block.kindOf, precision);
  for (const values of [hyper, Float64Array.of(0.1, 0.95, 2)]) {
    const dense = written(model, values);
    const exact = solveDensely(dense, precision, shift);
    block.moveTo(values);
    block.factor();
    const solution = block.addFromKinds(new Float64Array(block.size), shifts);
    block.matrix.solve(solution);
    for (const [j, position] of block.positions.entries())
      expect(solution[j]).toBeCloseTo(exact.mean[position], 10);
    expect(block.logMarginal([shifts], solution)).toBeCloseTo(exact.logMarginal, 9);
    const variances = block.varianceOfSums(new Float64Array(block.kinds));
    dense.design.forEach((z, row) => {
      const ofSum = exact.covariance.reduce(
        (sum, c, at) => sum + c * z[at % z.length] * z[Math.floor(at / z.length)],
        0,
      );
      expect(variances[block.kindOf[row]]).toBeCloseTo(ofSum, 10);
    });
  }
});

test("across blocks the means are exact, and the draws have nearly the dense covariance", () => {
  const gaussian = new Gaussian(model).propagate(hyper);
  const dense = written(model, hyper);
  const exact = solveDensely(dense, gaussian.sites.precision, gaussian.sites.shift);
  const pinned = Array.from(hyper, (value) => ({ from: value, step: 0, mass: Float64Array.of(1) }));
  const fit = approximationOf(gaussian, pinned);
  const draws = fixedDraws(fit, 4000);
  const columns = model.terms.flatMap(({ size }, term) =>
    Array.from({ length: size }, (_, label) => draws.map(({ value }) => value(term, label))),
  );
  const sd = (i) => Math.sqrt(exact.covariance[i * (dense.size + 1)]);
  columns.forEach((own, i) => {
    expect(fit.mean[i]).toBeCloseTo(exact.mean[i], 2);
    expect(mean(own)).toBeCloseTo(fit.mean[i], 5);
    columns.forEach((other, j) => {
      const error = (covariance(own, other) - exact.covariance[i * dense.size + j]) / sd(i) / sd(j);
      expect(Math.abs(error), `${i} and ${j}`).toBeLessThan(0.15);
    });
  });
});

test("a grid and its slices have the moments of a half-normal", () => {
  const grid = gridOf((value) => -((value / 0.5) ** 2) / 2, 0.5, 0.2, { lower: 0 });
  expect(summarizeGrid(grid, 0.9).mean).toBeCloseTo(0.5 * Math.sqrt(2 / Math.PI), 2);
  expect(summarizeGrid(grid, 0.9).upper).toBeCloseTo(0.98, 2);
  const meanSquare = slicesOf(grid, 2).reduce(
    (sum, { weight, variance }) => sum + weight * variance,
    0,
  );
  expect(meanSquare).toBeCloseTo(1, 2);
});
