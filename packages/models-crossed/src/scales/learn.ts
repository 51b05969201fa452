import type { Design } from "../design/design.ts";
import { ABSENT, byScale, type Hyperparameters, type Scale } from "../design/layout.ts";
import { type Gaussian, propagator } from "../ep/gaussian.ts";
import { CARRYOVER_PRIOR, type Priors } from "../options.ts";
import { carryoverStep } from "./carryover.ts";
import { type ScaleGrid, scaleGrid, varianceMoments } from "./grid.ts";
import { cellLikelihood, playerLikelihood } from "./likelihoods.ts";

/** How uncertain the hyperparameters are. */
export interface Doubt {
  /** The posterior of each scale that is in the model. */
  grids: Partial<Record<Scale, ScaleGrid>>;
  carryoverSd: number;
}

export interface Learned extends Doubt {
  gaussian: Gaussian;
  rounds: number;
  converged: boolean;
}

/** The largest step that is left at the end, in posterior sds. */
const TOLERANCE = 0.01;
const MAX_ROUNDS = 60;

function firstGuess({ layout }: Design, priors: Priors, start?: Hyperparameters): Hyperparameters {
  return {
    variance: byScale((scale) => {
      if (!layout.scales.includes(scale)) return ABSENT;
      const known = start?.variance[scale] ?? ABSENT;
      return known > ABSENT ? known : Math.min(priors.scalePrior / 2, 0.25) ** 2;
    }),
    carryover: (layout.hasCarryover ? start?.carryover : undefined) ?? CARRYOVER_PRIOR.mean,
  };
}

/** Each scale's posterior, with the others held where they are. */
function gridsAt(gaussian: Gaussian, { coefficientPrior, scalePrior }: Priors): Doubt["grids"] {
  const variances = { ...gaussian.hyper.variance };
  const grids: Doubt["grids"] = {};
  for (const scale of gaussian.design.layout.scales) {
    if (scale === "taker" || scale === "keeper") {
      grids[scale] = scaleGrid(playerLikelihood(gaussian, scale), scalePrior);
    } else {
      const likelihood = cellLikelihood(gaussian, coefficientPrior);
      grids[scale] = scaleGrid((tried) => likelihood({ ...variances, [scale]: tried }), scalePrior);
    }
  }
  return grids;
}

/** Returns a function that takes a step, and shortens later ones if the steps swing to and fro. */
function stepper() {
  let rate = 1;
  let previous = 0;
  return (step: number): number => {
    // The secant method's rate, kept within safe bounds.
    if (step * previous < 0 || Math.abs(step) < Math.abs(previous)) {
      rate = Math.min(Math.max(rate / (1 - step / previous), 0.1), 1.5);
    }
    previous = step;
    return rate * step;
  };
}

/**
 * Alternates expectation propagation with the scales' posteriors, until each variance is its own
 * posterior mean. Unlike a mode, that never sits at 0, where the records would leave no trace.
 */
export function learnScales(
  design: Design,
  priors: Priors,
  start?: Hyperparameters,
  progress?: (fraction: number) => void,
): Learned {
  const { layout } = design;
  const propagate = propagator(design, priors.coefficientPrior);
  const steppers = { ...byScale(stepper), carryover: stepper() };
  let hyper = firstGuess(design, priors, start);

  for (let rounds = 1; ; rounds++) {
    const gaussian = propagate(hyper);
    const grids = gridsAt(gaussian, priors);
    const carryover = layout.hasCarryover ? carryoverStep(gaussian) : { step: 0, sd: 1 };
    let largest = Math.abs(carryover.step) / carryover.sd;
    const variance = { ...hyper.variance };
    for (const scale of layout.scales) {
      const { mean: target, sd } = varianceMoments(grids[scale]!);
      largest = Math.max(largest, Math.abs(target - variance[scale]) / sd);
      variance[scale] *= Math.exp(steppers[scale](Math.log(target / variance[scale])));
    }
    if (largest < TOLERANCE || rounds === MAX_ROUNDS) {
      const converged = largest < TOLERANCE && gaussian.converged;
      return { gaussian, grids, carryoverSd: carryover.sd, rounds, converged };
    }
    hyper = { variance, carryover: hyper.carryover + steppers.carryover(carryover.step) };
    progress?.(rounds / (rounds + 3));
  }
}
