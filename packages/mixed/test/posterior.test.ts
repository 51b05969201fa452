import { createRandom } from "@spotkick/core";
import { mean, sum, variance } from "@spotkick/core/math";
import { expect, test } from "vitest";
import {
  fitFast,
  gibbsChain,
  leaveGroupsOut,
  partsOf,
  summarizeGrid,
  summarizeSum,
} from "../src/index.ts";
import { byQuadrature, oneEffect } from "./models.ts";

const model = oneEffect(
  Array.from({ length: 120 }, (_, label) => 1 + (label % 4) ** 3),
  0.6,
);
const exact = byQuadrature(model);

function expectNear(ours, theirs, allowed) {
  expect(Math.abs(ours.mean - theirs.mean) / theirs.sd).toBeLessThan(allowed);
  expect(Math.abs(ours.sd / theirs.sd - 1)).toBeLessThan(allowed);
}

test("the fast fit and its LOO scores are those of quadrature", () => {
  const fit = fitFast(model).approximate();
  const intercept = partsOf(fit, { offset: 0, addends: [{ term: 1, label: 0, load: 1 }] });
  expectNear(summarizeSum(intercept, 0.95), exact.intercept, 0.1);
  expectNear(summarizeGrid(fit.grids[0], 0.95), exact.sd, 0.1);
  const scores = leaveGroupsOut(model, fit, {
    count: 120,
    groupOf: model.terms[0].labelOf,
    own: 0,
  });
  expect(Math.abs(sum(scores) - sum(exact.loo))).toBeLessThan(0.3);
});

test.each([
  ["a plain effect", model.terms[0]],
  ["a block", { ...model.terms[0], load: model.trials.map(() => -1) }],
])("the Gibbs sampler's posterior is that of quadrature, for %s", (_, effect) => {
  const chain = gibbsChain({ ...model, terms: [effect, model.terms[1]] }, createRandom("chain"));
  for (let done = 1; done <= 100; done++) chain.tune(done);
  const draws = Array.from({ length: 10_000 }, () => {
    chain.step();
    return { intercept: chain.values[120], sd: chain.hyper[0] };
  });
  for (const name of ["intercept", "sd"]) {
    const values = draws.map((draw) => draw[name]);
    expectNear({ mean: mean(values), sd: Math.sqrt(variance(values)) }, exact[name], 0.04);
  }
});

test("the mean of a term's labels keeps its uncertainty when each label has a great many trials", () => {
  const trials = new Float64Array(16).fill(1e6);
  const fit = fitFast({
    trials,
    successes: trials.map((count) => count / 2),
    offset: new Float64Array(16),
    hyperparameters: [],
    terms: [
      { size: 4, labelOf: new Int32Array(16).map((_, row) => row % 4), sd: 1 },
      { size: 4, labelOf: new Int32Array(16).map((_, row) => row >> 2), sd: 1 },
    ],
  }).approximate({ term: 0, weights: new Float64Array(4).fill(1 / 4) });
  // Only a shift from one term to the other is unknown, and eight standard normal priors hold it.
  const parts = partsOf(fit, { offset: 0, addends: [{ term: 2, label: 0, load: 1 }] });
  expect(summarizeSum(parts, 0.95).sd).toBeCloseTo(Math.sqrt(1 / 8), 2);
  expect(fit.factors.every((factor) => factor.every(Number.isFinite))).toBe(true);
});
