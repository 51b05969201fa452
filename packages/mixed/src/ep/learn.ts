import { bounded, Coordinates, type Density, newtonStep, unbounded } from "../hyperparameters.ts";
import type { MixedModel } from "../model.ts";
import { type Grid, gridOf, moment } from "../posterior/grid.ts";
import { Gaussian } from "./gaussian.ts";
import { type Likelihood, likelihoodOf } from "./likelihoods.ts";

export interface Learned {
  gaussian: Gaussian;
  /** The posterior of each hyperparameter. */
  grids: Grid[];
  /** For each hyperparameter, how much the log likelihood would fall if it were 0. */
  gains: number[];
  rounds: number;
  converged: boolean;
}

/** The search stops when every step is shorter than this many posterior sds. */
const TOLERANCE = 0.02;
/**
 * With more rows than this the tolerance is relaxed: the posterior sds shrink, but the answers need
 * no more digits.
 */
const STRICT_UP_TO_ROWS = 10_000;
const MAX_ROUNDS = 60;
/** The looser tolerance for the sites while the hyperparameters are still moving. */
const LOOSE_TOLERANCE = 0.03;

/**
 * Returns a function that shortens steps if they oscillate, and lengthens them if they converge
 * slowly.
 */
function stepper() {
  let rate = 1;
  let previous = 0;
  let taken = 0;
  return (step: number): number => {
    // The secant method's rate, kept within safe bounds. The first step is from a guess, so it is
    // ignored.
    if (++taken > 2 && (step * previous < 0 || Math.abs(step) < Math.abs(previous)))
      rate = Math.min(Math.max(rate / (1 - step / previous), 0.1), 2);
    previous = step;
    return rate * step;
  };
}

interface Peak {
  coordinates: Coordinates;
  likelihood: Likelihood;
  density: Density;
  point: Float64Array;
  covariance: Float64Array;
}

/**
 * Returns one hyperparameter's posterior, with the block's other hyperparameters moving along their
 * regression on it.
 */
function marginalOf({ coordinates, density, point, covariance }: Peak, k: number): Grid {
  const prior = coordinates.priors[k]!;
  const [centre, derivative] = bounded(prior, point[k]!);
  const shared = covariance.subarray(k * point.length);
  const logDensity = (value: number) => {
    const away = (value - centre) / derivative / shared[k]!;
    const moved = point.map((x, l) => (l === k ? unbounded(prior, value) : x + away * shared[l]!));
    return density(moved) - Math.log(bounded(prior, moved[k]!)[1]);
  };
  return gridOf(logDensity, centre, derivative * Math.sqrt(shared[k]!), prior);
}

/**
 * Fits the hyperparameters, by alternating expectation propagation with Newton steps. An sd is
 * optimised on the log scale, so its mode is never 0. Finally the terms are fitted with each sd at
 * its posterior root mean square.
 */
export function learn(
  model: MixedModel,
  start: Float64Array = Float64Array.from(model.hyperparameters, ({ start }) => start),
  progress?: (fraction: number) => void,
): Learned {
  const gaussian = new Gaussian(model);
  const steppers = model.hyperparameters.map(stepper);
  const tolerance = TOLERANCE * Math.sqrt(Math.max(model.trials.length / STRICT_UP_TO_ROWS, 1));
  let hyper = start;
  for (let rounds = 1; ; rounds++) {
    gaussian.propagate(hyper, LOOSE_TOLERANCE);
    const next = hyper.slice();
    let largest = 0;
    const peaks = gaussian.system.blocks.flatMap(({ reads }, block): Peak[] => {
      if (reads.length === 0) return [];
      const coordinates = new Coordinates(model, reads);
      const [likelihood, tried] = [likelihoodOf(gaussian, block), hyper.slice()];
      const density: Density = (point) => coordinates.place(point, tried) + likelihood(tried);
      const point = coordinates.pointOf(hyper);
      const { step, covariance } = newtonStep(density, point);
      for (const [k, length] of step.entries())
        largest = Math.max(largest, Math.abs(length) / covariance[k * (step.length + 1)]! ** 0.5);
      const moved = point.map((x, k) => x + steppers[reads[k]!]!(step[k]!));
      coordinates.place(moved, next);
      return [{ coordinates, likelihood, density, point, covariance }];
    });
    if (largest < tolerance || rounds === MAX_ROUNDS) {
      const [grids, gains]: [Grid[], number[]] = [[], []];
      for (const peak of peaks) {
        peak.coordinates.reads.forEach((h, k) => {
          grids[h] = marginalOf(peak, k);
          gains[h] = peak.likelihood(hyper) - peak.likelihood(hyper.with(h, 1e-6));
        });
      }
      const typical = hyper.map((_, h) =>
        model.hyperparameters[h]!.lower === 0 ? moment(grids[h]!, 2) ** 0.5 : moment(grids[h]!, 1),
      );
      const converged = gaussian.propagate(typical).converged && largest < tolerance;
      return { gaussian, grids, gains, rounds, converged };
    }
    hyper = next;
    progress?.(rounds / (rounds + 3));
  }
}
