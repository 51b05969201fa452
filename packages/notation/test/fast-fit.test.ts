import { filterTakers, loadFit, saveFit } from "@spotkick/core";
import { sum, summarizeSample } from "@spotkick/core/math";
import { expect, test } from "vitest";
import { fitOf, league, runnerOf } from "./league.ts";

const modelOf = (logit, priors) =>
  `goal ~ bernoulli(logistic(a + b * shootout + ${logit})); a ~ normal(1, 1); b ~ normal(0, 1); s ~ half_normal(0.5); ${priors}`;
const TAKERS = modelOf("t[taker]", "t ~ normal(0, s)");
const methodOf = async (fit) => (await fit).record.diagnostics.method;

test.each([
  ["crossed effects", "t[taker] + k[keeper]", "t ~ normal(0, s); k ~ normal(0, 0.3)"],
  ["an sd in the likelihood", "s * z[taker]", "z ~ normal(0, 1)"],
  ["form", "f[taker, season]", "f ~ ar1(rho, s); rho ~ beta(2, 2)"],
  [
    "correlated effects",
    "t[taker] + u[taker] * shootout",
    "t ~ normal(0, s); u ~ normal(c * t[taker], 0.3); c ~ normal(0, 0.5)",
  ],
])("the fast fit agrees with the sampler on %s", async (_, logit, priors) => {
  const [model, data] = [modelOf(logit, priors), league({ kicks: 1500, takers: 60 })];
  const fast = loadFit(saveFit(await fitOf(model, data, { method: "ep" })), runnerOf(model));
  const exact = await fitOf(model, data, { draws: 2000, chains: 2 });
  exact.record.parameters.forEach(({ name, estimate, sd }, k) => {
    expect(Math.abs(fast.record.parameters[k].estimate - estimate) / sd, name).toBeLessThan(0.3);
  });
  const matchups = ["Taker 1", "Taker 40", "New"].map((taker) => ({ taker, shootout: true }));
  const drawn = fast.draws(matchups, 4000).map((chances) => summarizeSample(chances));
  for (const ours of [fast.summarize(matchups), drawn]) {
    exact.summarize(matchups).forEach(({ mean, sd }, i) => {
      expect(Math.abs(ours[i].mean - mean) / sd).toBeLessThan(0.2);
      expect(Math.abs(ours[i].sd / sd - 1)).toBeLessThan(0.15);
    });
  }
});

test("it is the default on many kicks, unless draws are asked for or it would be off", async () => {
  const many = league({ kicks: 10_001 });
  expect(await methodOf(fitOf(TAKERS, many))).toBe("ep");
  expect(await methodOf(fitOf(TAKERS, league()))).toBe("gibbs");
  expect(await methodOf(fitOf(TAKERS, many, { draws: 40 }))).toBe("gibbs");
  const few = modelOf("c[competition]", "c ~ normal(0, s)");
  expect(await methodOf(fitOf(few, many))).toBe("gibbs");
  const { warnings } = (await fitOf(few, many, { method: "ep" })).record;
  expect(warnings.join()).toContain("fewer than 10 labels");
});

test("a method that does not suit the model is refused", async () => {
  const heavy = modelOf("t[taker]", "t ~ student_t(4, 0, s)");
  await expect(fitOf(heavy, league(), { method: "ep" })).rejects.toThrow("normal priors");
  const bent = modelOf("exp(t[taker])", "t ~ normal(0, s)");
  await expect(fitOf(bent, league(), { method: "gibbs" })).rejects.toThrow("Leave the method out");
});

test("its LOO scores are those of real refits", async () => {
  const [runner, data] = [runnerOf(TAKERS), league({ kicks: 1500, takers: 600 })];
  const options = { method: "ep", draws: 400 };
  const { elpd, method } = (await runner.fit("m", data, { options })).leaveOneOut();
  expect(method).toBe("ep cavity");
  for (const taker of [0, 1, 2, 100, 300]) {
    const refit = await runner.fit(
      "m",
      filterTakers(data, (row) => row !== taker),
      { options },
    );
    const scores = refit.logLikelihood(filterTakers(data, (row) => row === taker)).column(0);
    expect(elpd[taker]).toBeCloseTo(Math.log(sum(scores.map(Math.exp)) / scores.length), 1);
  }
});

test("takers with several effects are left to refits, since reweighted draws would flatter them", async () => {
  const model = modelOf("t[taker] + u[taker] * shootout", "t ~ normal(0, s); u ~ normal(0, 0.3)");
  const fit = await fitOf(model, league(), { method: "ep" });
  expect([fit.leaveOneOut(), fit.logLikelihood()]).toEqual([undefined, undefined]);
});

test("it is not trusted with a slope whose sd may be 0", async () => {
  const priors =
    "t ~ normal(0, s); u ~ normal(c * t[taker], r); c ~ normal(0, 1); r ~ half_normal(0.5)";
  const model = modelOf("t[taker] + u[taker] * shootout", priors);
  const { warnings } = (await fitOf(model, league({ kicks: 3000 }), { method: "ep" })).record;
  expect(warnings.join()).toContain("says little about the sds");
});
