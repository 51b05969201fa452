import { addTo, dot, invert } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import { COEFFICIENTS, type Hyperparameters, type Triple } from "../design/layout.ts";
import { coefficientPriors, type Priors, SIZE_PRIOR } from "../options.ts";
import type { Logits, Sites } from "./sites.ts";
import { addEffects, type System, solve, timesPrior } from "./system.ts";

/** The exact means of the Gaussian posterior, and all that it owes to the coefficients. */
export interface Means {
  coefficients: Triple;
  /** The coefficients' covariance matrix, row by row. */
  covariance: Float64Array;
  effects: Float64Array;
  /** The regression of every effect on each coefficient. */
  response: Triple<Float64Array>;
}

/** The mean and the precision of each coefficient's prior. */
export function normalPriors(
  priors: Priors,
  { variance }: Hyperparameters,
): Record<"mean" | "precision", Triple> {
  const { intercept, shootout } = coefficientPriors(priors);
  return {
    mean: [intercept.mean, shootout.mean, 0],
    precision: [intercept.sd ** -2, shootout.sd ** -2, SIZE_PRIOR ** -2 / variance.competition],
  };
}

/** The variance that the coefficients give to something that follows them with these slopes. */
export function sharedVariance(
  { covariance }: Means,
  slopes: Triple<Float64Array>,
  at: number,
): number {
  const a = slopes[0][at]!;
  const b = slopes[1][at]!;
  const c = slopes[2][at]!;
  const across = a * b * covariance[1]! + a * c * covariance[2]! + b * c * covariance[5]!;
  return a * a * covariance[0]! + b * b * covariance[4]! + c * c * covariance[8]! + 2 * across;
}

/** Writes the logits that the coefficients give alone, and how the sites' precisions pull on those. */
function holdCoefficients(
  { design, loads, precision }: System,
  [a, b, c]: Triple,
  logits: Float64Array,
  pulls: Float64Array,
): void {
  const { shootout } = design;
  for (let kick = 0; kick < pulls.length; kick++) {
    logits[kick] = a + b * shootout[kick]! + c * loads.size[kick]!;
    pulls[kick] = -precision[kick]! * logits[kick]!;
  }
}

/** Returns a function that refits the means to the sites, and writes what follows for the logits. */
export function meanSolver(design: Design, priors: Priors) {
  const { shootout, layout } = design;
  const perEffect = () => new Float64Array(layout.none + 1);
  const perKick = () => new Float64Array(shootout.length);
  const means: Means = {
    coefficients: [0, 0, 0],
    covariance: new Float64Array(9),
    effects: perEffect(),
    response: [perEffect(), perEffect(), perEffect()],
  };
  const { coefficients, effects, response } = means;
  const used = layout.coefficients.map((name) => COEFFICIENTS.indexOf(name));
  const slopes: Triple<Float64Array> = [perKick(), perKick(), perKick()];
  const pulls = perKick();
  const priorForce = perEffect();

  /** `logits` gets the `held` coefficients plus Z `solution`, the effects that go best with them. */
  function settle(
    system: System,
    held: Triple,
    solution: Float64Array,
    logits: Float64Array,
    { shift, unit }: { shift?: Float64Array; unit?: number },
  ) {
    holdCoefficients(system, held, logits, pulls);
    if (shift) addTo(pulls, 1, shift);
    solve(system, pulls, solution, { unit });
    addEffects(system, solution, logits);
  }

  /** The precision matrix's product of a direction with each coefficient's own direction. */
  function products(system: System, solution: Float64Array, logits: Float64Array): number[] {
    timesPrior(system, solution, priorForce);
    for (let kick = 0; kick < pulls.length; kick++) {
      pulls[kick] = system.precision[kick]! * logits[kick]!;
    }
    return response.map((moved, i) =>
      used.includes(i) ? dot(moved, priorForce) + dot(slopes[i]!, pulls) : 0,
    );
  }

  return (system: System, sites: Sites, logits: Logits): Means => {
    for (const i of used) {
      const unit = Math.min(means.covariance[4 * i] || 1, 1);
      settle(system, [0, 0, 0].with(i, 1) as Triple, response[i]!, slopes[i]!, { unit });
    }
    settle(system, coefficients, effects, logits.mean, { shift: sites.shift });

    const prior = normalPriors(priors, system.hyper);
    // With the effects solved for, only the coefficients are left, and one Newton step is exact.
    const curvature = Float64Array.from(
      response.flatMap((moved, i) =>
        used.includes(i) ? products(system, moved, slopes[i]!) : [0, 0, 0],
      ),
      (entry, cell) => entry + (cell % 4 === 0 ? prior.precision[cell / 4]! : 0),
    );
    means.covariance = invert(curvature, 3)!;
    const gradient = Float64Array.from(
      products(system, effects, logits.mean),
      (held, i) =>
        dot(slopes[i]!, sites.shift) -
        held -
        prior.precision[i]! * (coefficients[i]! - prior.mean[i]!),
    );
    for (const i of used) {
      const step = dot(means.covariance.subarray(3 * i, 3 * i + 3), gradient);
      coefficients[i]! += step;
      addTo(effects, step, response[i]!);
      addTo(logits.mean, step, slopes[i]!);
    }
    for (let kick = 0; kick < pulls.length; kick++) {
      logits.variance[kick] = sharedVariance(means, slopes, kick);
    }
    return means;
  };
}
