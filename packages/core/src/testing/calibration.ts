// Simulation-based calibration: Talts, Betancourt, Simpson, Vehtari and Gelman (2018).

import { group } from "d3-array";
import { createRandom } from "../math/random.ts";
import { mean, sum } from "../math/sample.ts";
import { chiSquareCdf, normalCdf, normalQuantile } from "../math/special.ts";
import type { Trial } from "./checks.ts";

/** A fit's draws are thinned to this many, so that they are nearly independent. */
const DRAWS_RANKED = 60;
/** The probability that a correct model fails the check, over all its parameters. */
const FALSE_ALARM = 0.001;

/** The normal score of the truth's rank among thinned draws. It is standard normal if the fit is right. */
function scoreOf(truth: number, draws: Float64Array, jitter: number): number {
  const count = Math.min(DRAWS_RANKED, draws.length);
  let below = 0;
  for (let k = 0; k < count; k++)
    if (draws[Math.floor((k * draws.length) / count)]! < truth) below++;
  return normalQuantile((below + jitter) / (count + 1));
}

function faultIn(scores: number[], level: number): string | undefined {
  const bias = normalCdf(mean(scores) * Math.sqrt(scores.length));
  const spread = chiSquareCdf(sum(scores.map((score) => score * score)), scores.length);
  if (bias < level || bias > 1 - level) return bias < level ? "too high" : "too low";
  if (spread < level || spread > 1 - level) return spread < level ? "too wide" : "too narrow";
  return undefined;
}

/**
 * Draws parameters from the prior, simulates outcomes, refits, and checks the true values' ranks in
 * the posterior.
 */
export async function checkCalibration({ runner, fit, data }: Trial, simulations: number) {
  const { model, options } = fit.record;
  const simulate = fit.simulator(data);
  if (!simulate || !fit.parameterDraws()) {
    return "Calibration needs the model's simulator and parameterDraws. A model written as equations has both.";
  }
  const random = createRandom(runner.seed, "calibration");
  const ranks: { name: string; score: number }[] = [];
  for (let round = 0; round < simulations; round++) {
    const { parameters, data: simulated } = simulate(random);
    const refit = await runner.fit(model, simulated, {
      options,
      stream: ["calibration", round],
      meansOnly: true,
    });
    const { names, values } = refit.parameterDraws()!;
    names.forEach((name, j) => {
      if (Object.hasOwn(parameters, name))
        ranks.push({ name, score: scoreOf(parameters[name]!, values[j]!, random()) });
    });
  }
  const scores = group(ranks, ({ name }) => name);
  if (scores.size === 0)
    return "Calibration has nothing to compare, because the model's simulator and its parameterDraws share no parameter name. Use the same names in both.";
  const faults = [...scores].flatMap(([name, own]) => {
    const fault = faultIn(
      own.map(({ score }) => score),
      FALSE_ALARM / (4 * scores.size),
    );
    return fault ? `the posterior of ${name} is ${fault}` : [];
  });
  return (
    faults.length > 0 &&
    `The model is miscalibrated: over ${simulations} leagues simulated from its own priors, ${faults.join(", and ")}. Check that fit and simulator describe the same model.`
  );
}
