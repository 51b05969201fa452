import { checkPlugin } from "@spotkick/core/testing";
import { expect, test } from "vitest";
import { defineModel } from "../src/index.ts";

const MIXED = `goal ~ bernoulli(logistic(a + b * shootout + t[taker] + c[competition]))
t ~ student_t(4, 0, s); c ~ normal(0, r)
a ~ normal(1, 1); b ~ normal(0, 1); s ~ half_normal(0.5); r ~ exponential(2)`;

const COUNTS = `scored ~ beta_binomial(taken, m, nu)
missed ~ binomial(taken - scored, wide)
m ~ beta(6, 2); nu ~ gamma(3, 0.2); wide ~ beta(2, 4)`;

const FORM = `goal ~ bernoulli(logistic(a + level[season] + form[taker, season]))
level ~ random_walk(step); form ~ ar1(rho, s)
a ~ normal(1, 1); step ~ half_normal(0.3); rho ~ beta(2, 2); s ~ lognormal(-0.3, 0.4)`;

async function calibration(model) {
  const results = await checkPlugin(
    { name: "p", version: "1.0.0", apiVersion: 1, models: [model] },
    { calibrate: 150 },
  );
  return results.find(({ check }) => check === "it is calibrated");
}

// The models with effects take ten times as long, so they are left to CI.
test.each(process.env.CI ? [COUNTS, MIXED, FORM] : [COUNTS])(
  "simulation-based calibration passes on model %#",
  async (model) => {
    expect(await calibration(defineModel({ id: "m", model }))).toMatchObject({ passed: true });
  },
);

test("it fails a model that fits under another prior than it simulates from", async () => {
  const { simulator } = defineModel({
    id: "m",
    model: COUNTS.replace("gamma(3, 0.2)", "gamma(3, 0.1)"),
  });
  const { detail } = await calibration({ ...defineModel({ id: "m", model: COUNTS }), simulator });
  expect(detail).toMatch(/the posterior of nu is too low/);
});
