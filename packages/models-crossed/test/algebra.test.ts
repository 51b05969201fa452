import { createRandom } from "@spotkick/core";
import { cholesky, drawNormal, invert, solveLower } from "@spotkick/core/math";
import { expect, test } from "vitest";
import { designOf } from "../src/design/design.ts";
import { propagator, residual } from "../src/ep/gaussian.ts";
import { filterCells, regression, smoothMeans, smoothVariances } from "../src/ep/kalman.ts";
import { HEAD } from "../src/nuts/coordinates.ts";
import { targetOf } from "../src/nuts/target.ts";
import { cellLikelihood } from "../src/scales/cell-likelihood.ts";
import { moment, quantile, scaleGrid, slicesOf } from "../src/scales/grid.ts";
import { datasetOf, drawLeague, record, WITH_SIZES } from "./league.ts";

const variance = { taker: 0.2, keeper: 0.1, competition: 0.3, drift: 0.15 };
const hyper = { variance, shape: { carryover: 0.5, size_spread: -0.4 } };
const design = designOf(drawLeague({ ...WITH_SIZES, kicks: 150, takers: 25, keepers: 36 }).data);
const { cells, firstKeeper, firstCell, none } = design.layout;

const square = (size, entry) =>
  new Float64Array(size * size).map((_, at) => entry(Math.floor(at / size), at % size));

/** The prior covariance of two cells, from the definition of an Ornstein-Uhlenbeck process. */
function cellCovariance(i, j, { competition, drift } = variance) {
  if (cells.competition[i] !== cells.competition[j]) return 0;
  const apart = Math.abs(cells.season[i] - cells.season[j]);
  return competition * Math.exp((-apart * drift) / competition / 2);
}

test("a competition's size counts its kicks in play, in earlier seasons only", () => {
  const played = (competition, season, kicks, shootout = false) =>
    record({ taker: "Taker 1", competition, season, shootout }, 1, kicks);
  const data = datasetOf([
    ...[...Array(9).keys()].flatMap((i) => played(`Typical ${i}`, 2000, 4)),
    ...played("Cup", 2000, 16),
    ...played("Cup", 2001, 10, true),
    ...played("Cup", 2005, 1),
  ]);
  const { size, sizeAfter } = designOf(data).layout.cells;
  const kicksPerSeason = (sizes) => Array.from(sizes.subarray(0, 3), (x) => 4 * Math.exp(x));
  expect(kicksPerSeason(size)).toEqual([4, 10, 10].map((kicks) => expect.closeTo(kicks)));
  expect(kicksPerSeason(sizeAfter)).toEqual([10, 10, 7].map((kicks) => expect.closeTo(kicks)));
});

test("the Kalman smoother gives the inverse of the dense precision matrix", () => {
  const size = cells.gap.length;
  const observed = cells.gap.map((_, cell) => cell % 4);
  const prior = invert(square(size, cellCovariance), size);
  const exact = invert(
    square(size, (i, j) => prior[i * size + j] + (i === j) * observed[i]),
    size,
  );
  const filter = filterCells(cells.gap, observed, variance);
  const variances = smoothVariances(filter);
  for (let j = 0; j < size; j++) {
    const column = smoothMeans(filter, new Float64Array(size).with(j, 1));
    for (let i = 0; i < size; i++) expect(column[i]).toBeCloseTo(exact[i * size + j], 12);
    for (let i = 0; i <= j; i++) {
      expect(regression(filter.gain, i, j) * variances[j]).toBeCloseTo(exact[i * size + j], 12);
    }
  }
});

test("the sparse solver gives the dense solution's means and coefficients' covariance", () => {
  const { sites, means } = propagator(design, { coefficientPrior: 1.5 })(hyper);
  const size = none + 3;
  const priorCovariance = (i, j) => {
    if (Math.min(i, j) >= firstCell && Math.max(i, j) < none) {
      return cellCovariance(i - firstCell, j - firstCell);
    }
    if (i === none + 2) return ((i === j) * variance.competition) / 4;
    return (i === j) * (i < firstKeeper ? variance.taker : i < firstCell ? variance.keeper : 2.25);
  };
  const precision = invert(square(size, priorCovariance), size);
  const shift = new Float64Array(size);
  design.shootout.forEach((shootout, kick) => {
    const carried = shootout ? hyper.shape.carryover : 1;
    const logKicks = cells.size[design.cell[kick] - firstCell];
    const row = [
      [design.taker[kick], 1],
      [design.keeper[kick], 1],
      [design.cell[kick], carried * Math.exp(hyper.shape.size_spread * logKicks)],
      [none, 1],
      [none + 1, shootout],
      [none + 2, carried * logKicks],
    ];
    for (const [i, x] of row) {
      shift[i] += x * sites.shift[kick];
      for (const [j, y] of row) precision[i * size + j] += x * y * sites.precision[kick];
    }
  });
  const covariance = invert(precision, size);
  [...means.effects.subarray(0, none), ...means.coefficients].forEach((mean, i) => {
    const exact = shift.reduce((total, value, j) => total + covariance[i * size + j] * value, 0);
    expect(mean).toBeCloseTo(exact, 2);
  });
  square(3, (i, j) => covariance[(none + i) * size + none + j]).forEach((exact, at) => {
    expect(means.covariance[at]).toBeCloseTo(exact, 4);
  });
});

test("the cells' likelihood is that of a dense multivariate normal", () => {
  const gaussian = propagator(design, { coefficientPrior: 1.5 })(hyper);
  const { coefficients, effects } = gaussian.means;
  const precision = gaussian.variances.cellPrecision;
  const stretch = ({ shape }, cell) => Math.exp(shape.size_spread * cells.size[cell]);
  const strayed = effects.slice(firstCell, none);
  design.cell.forEach((at, kick) => {
    const pull = gaussian.loads.cell[kick] * residual(gaussian, kick);
    strayed[at - firstCell] += pull / precision[at - firstCell];
  });
  const logits = strayed.map(
    (x, cell) => coefficients[0] + coefficients[2] * cells.size[cell] + stretch(hyper, cell) * x,
  );
  const dense = (tried) => {
    const covariance = (i, j) =>
      2.25 +
      (tried.variance.competition / 4) * cells.size[i] * cells.size[j] +
      stretch(tried, i) * stretch(tried, j) * cellCovariance(i, j, tried.variance) +
      ((i === j) * stretch(hyper, i) ** 2) / precision[i];
    const lower = cholesky(square(logits.length, covariance), logits.length);
    const term = (z, i) => (z * z) / 2 + Math.log(lower[i * logits.length + i]);
    return solveLower(lower, logits.slice()).reduce((total, z, i) => total - term(z, i), 0);
  };
  const other = {
    variance: { ...variance, competition: 0.05, drift: 0.4 },
    shape: { ...hyper.shape, size_spread: 0.3 },
  };
  const filtered = cellLikelihood(gaussian, { coefficientPrior: 1.5 });
  expect(filtered(other) - filtered(hyper)).toBeCloseTo(dense(other) - dense(hyper), 8);
});

test.each([true, false])("the sampler's gradient matches differences (scales free: %s)", (all) => {
  const { density } = targetOf({
    design: { ...design, weight: design.weight.map((_, kick) => 1 / (1 + (kick % 3))) },
    priors: { coefficientPrior: 1.5, scalePrior: 0.5 },
    free: HEAD.map((_, i) => all || i < 3),
    held: hyper,
  });
  const random = createRandom("point");
  const point = new Float64Array(HEAD.length + none).map(() => drawNormal(random) / 2);
  const gradient = point.slice();
  density(point, gradient);
  point.forEach((x, i) => {
    const at = (step) => density(point.with(i, x + step), point.slice());
    expect(gradient[i]).toBeCloseTo((at(1e-5) - at(-1e-5)) / 2e-5, 5);
  });
});

test("without data, a scale's posterior is its half-normal prior", () => {
  const grid = scaleGrid(() => 0, 0.5);
  expect(moment(grid, 1)).toBeCloseTo(0.5 * Math.sqrt(2 / Math.PI), 2);
  expect(quantile(grid, 0.95)).toBeCloseTo(0.98, 1);
  expect(grid.detectable).toBe(false);
  const meanSquare = slicesOf(grid).reduce((sum, slice) => sum + slice.weight * slice.variance, 0);
  expect(meanSquare).toBeCloseTo(0.25, 4);
});

test("the grid finds a narrow posterior far out in the prior's tail", () => {
  const grid = scaleGrid((tried) => -(((Math.sqrt(tried) - 6) / 0.002) ** 2) / 2, 0.5);
  expect(moment(grid, 1)).toBeCloseTo(6, 3);
  expect(quantile(grid, 0.975) - quantile(grid, 0.025)).toBeCloseTo(0.00784, 3);
});
