import type { Nuts } from "./nuts.ts";

const MAX_DOUBLINGS = 60;

/** Doubles or halves a step until half of such steps are accepted (Hoffman and Gelman, alg. 4). */
export function roughStepSize(nuts: Nuts, guess: number): number {
  const tooShort = nuts.probe(guess) > 0.5;
  let step = guess;
  for (let tries = 0; tries < MAX_DOUBLINGS; tries++) {
    const next = tooShort ? step * 2 : step / 2;
    if (nuts.probe(next) > 0.5 !== tooShort) return Math.min(step, next);
    step = next;
  }
  return step;
}

/**
 * Tunes the step size by dual averaging (Hoffman and Gelman 2014, eq. 6), shrinking towards the
 * first step. γ is larger than their 0.05, with which a short warm-up swings widely and ends far
 * below the best step.
 */
export function stepSizeTuner(first: number, targetAcceptance: number) {
  const gamma = 0.2;
  let count = 0;
  let shortfall = 0;
  let logStep = Math.log(first);
  let logAverage = logStep;
  return {
    next: () => Math.exp(logStep),
    settled: () => Math.exp(logAverage),
    learn(acceptance: number): void {
      count++;
      shortfall += (targetAcceptance - acceptance - shortfall) / (count + 10);
      logStep = Math.log(first) - (Math.sqrt(count) * shortfall) / gamma;
      logAverage += (logStep - logAverage) * count ** -0.75;
    },
  };
}
