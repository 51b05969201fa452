import type { Design } from "../design/design.ts";
import {
  ABSENT,
  byScale,
  byShape,
  type Hyperparameters,
  type Scale,
  type Shape,
} from "../design/layout.ts";
import { type Gaussian, propagator } from "../ep/gaussian.ts";
import { type Priors, SHAPE_PRIORS } from "../options.ts";
import { cellLikelihood } from "./cell-likelihood.ts";
import { type ScaleGrid, scaleGrid, varianceMoments } from "./grid.ts";
import { playerLikelihood } from "./player-likelihood.ts";
import { carryoverStep, type NewtonStep, spreadStep } from "./shapes.ts";

/** How uncertain the hyperparameters are. */
export interface Hyperposterior {
  /** The posterior of each scale that is in the model. */
  grids: Partial<Record<Scale, ScaleGrid>>;
  /** The last step of each shape that is in the model. */
  shapes: Partial<Record<Shape, NewtonStep>>;
}

export interface Learned extends Hyperposterior {
  gaussian: Gaussian;
  rounds: number;
  converged: boolean;
}

/** The largest step that is left at the end, in posterior sds. */
const TOLERANCE = 0.01;
/** More kicks than this shrink the sds, and make no answer need more digits. */
const EXACTING_KICKS = 5000;
const MAX_ROUNDS = 60;

function firstGuess({ layout }: Design, priors: Priors, start?: Hyperparameters): Hyperparameters {
  return {
    variance: byScale((scale) => {
      if (!layout.scales.includes(scale)) return ABSENT;
      const known = start?.variance[scale] ?? ABSENT;
      return known > ABSENT ? known : Math.min(priors.scalePrior / 2, 0.25) ** 2;
    }),
    shape: byShape(
      (shape) =>
        (layout.shapes.includes(shape) ? start?.shape[shape] : undefined) ??
        SHAPE_PRIORS[shape].mean,
    ),
  };
}

type Steppers = Record<Scale | Shape, (step: number) => number>;

/**
 * Finds each hyperparameter's posterior in turn, with the others held, and moves it there. `largest`
 * is the longest way that any had to go, in posterior sds.
 */
function moveEach(gaussian: Gaussian, priors: Priors, steppers: Steppers) {
  const { layout } = gaussian.design;
  const next = { variance: { ...gaussian.hyper.variance }, shape: { ...gaussian.hyper.shape } };
  const { variance } = next;
  const ofCells = cellLikelihood(gaussian, priors);
  const posterior: Hyperposterior = { grids: {}, shapes: {} };
  let largest = 0;
  for (const scale of layout.scales) {
    const likelihood =
      scale === "taker" || scale === "keeper"
        ? playerLikelihood(gaussian, scale)
        : (tried: number) => ofCells({ ...next, variance: { ...variance, [scale]: tried } });
    posterior.grids[scale] = scaleGrid(likelihood, priors.scalePrior);
    const { mean: target, sd } = varianceMoments(posterior.grids[scale]);
    largest = Math.max(largest, Math.abs(target - variance[scale]) / sd);
    variance[scale] *= Math.exp(steppers[scale](Math.log(target / variance[scale])));
  }
  for (const shape of layout.shapes) {
    posterior.shapes[shape] =
      shape === "carryover" ? carryoverStep(gaussian) : spreadStep(next, ofCells);
    const { step, sd } = posterior.shapes[shape];
    largest = Math.max(largest, Math.abs(step) / sd);
    next.shape[shape] += steppers[shape](step);
  }
  return { posterior, next, largest };
}

/**
 * Returns a function that takes a step, and shortens later ones if the steps swing to and fro,
 * or lengthens them up to `longest` times if they creep.
 */
function stepper(longest: number) {
  let rate = 1;
  let previous = 0;
  let taken = 0;
  return (step: number): number => {
    // The secant method's rate, kept within safe bounds. The leap from the first guess is no guide.
    if (++taken > 2 && (step * previous < 0 || Math.abs(step) < Math.abs(previous))) {
      rate = Math.min(Math.max(rate / (1 - step / previous), 0.1), longest);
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
  const propagate = propagator(design, priors);
  const steppers = { ...byScale(() => stepper(1.5)), ...byShape(() => stepper(8)) };
  const tolerance = TOLERANCE * Math.sqrt(Math.max(design.goal.length / EXACTING_KICKS, 1));
  let hyper = firstGuess(design, priors, start);

  for (let rounds = 1; ; rounds++) {
    const gaussian = propagate(hyper);
    const { posterior, next, largest } = moveEach(gaussian, priors, steppers);
    if (largest < tolerance || rounds === MAX_ROUNDS) {
      const converged = largest < tolerance && gaussian.converged;
      return { gaussian, ...posterior, rounds, converged };
    }
    hyper = next;
    progress?.(rounds / (rounds + 3));
  }
}
