import { invert } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import type { Logits, Sites } from "./sites.ts";
import { addEffects, addTo, dot, type System, solve, timesPrior } from "./system.ts";

/** One value for the intercept, and one for the shootout effect. */
export type Pair<T = number> = [T, T];

/** The exact means of the Gaussian posterior, and all that it owes to the two coefficients. */
export interface Means {
  coefficients: Pair;
  /** The coefficients' covariance matrix, row by row. */
  covariance: Float64Array;
  effects: Float64Array;
  /** The regression of every effect on each coefficient. */
  response: Pair<Float64Array>;
}

/** The variance that the coefficients give to something that follows them with these slopes. */
export function sharedVariance({ covariance }: Means, a: number, b: number): number {
  return a * a * covariance[0]! + 2 * a * b * covariance[1]! + b * b * covariance[3]!;
}

/** Writes the logits that the coefficients give alone, and how the sites' precisions pull on those. */
function holdCoefficients(
  { design, precision }: System,
  a: number,
  b: number,
  logits: Float64Array,
  pulls: Float64Array,
): void {
  const { shootout } = design;
  for (let kick = 0; kick < pulls.length; kick++) {
    logits[kick] = a + b * shootout[kick]!;
    pulls[kick] = -precision[kick]! * logits[kick]!;
  }
}

/** Returns a function that refits the means to the sites, and writes what follows for the logits. */
export function meanSolver(design: Design, coefficientPrior: number) {
  const { shootout, layout } = design;
  const perEffect = () => new Float64Array(layout.none + 1);
  const perKick = () => new Float64Array(shootout.length);
  const means: Means = {
    coefficients: [0, 0],
    covariance: new Float64Array(4),
    effects: perEffect(),
    response: [perEffect(), perEffect()],
  };
  const { coefficients, effects, response } = means;
  const priorPrecision = coefficientPrior ** -2;
  const slopes: Pair<Float64Array> = [perKick(), perKick()];
  const pulls = perKick();
  const priorForce = perEffect();

  /** `logits` gets the `held` coefficients plus Z `solution`, the effects that go best with them. */
  function settle(
    system: System,
    held: Pair,
    solution: Float64Array,
    logits: Float64Array,
    shift?: Float64Array,
  ) {
    holdCoefficients(system, held[0], held[1], logits, pulls);
    if (shift) addTo(pulls, 1, shift);
    solve(system, pulls, solution);
    addEffects(system, solution, logits);
  }

  /** The precision matrix's product of a direction with each coefficient's own direction. */
  function products(system: System, solution: Float64Array, logits: Float64Array): number[] {
    timesPrior(system, solution, priorForce);
    for (let kick = 0; kick < pulls.length; kick++) {
      pulls[kick] = system.precision[kick]! * logits[kick]!;
    }
    return response.map((moved, i) => dot(moved, priorForce) + dot(slopes[i]!, pulls));
  }

  return (system: System, sites: Sites, logits: Logits): Means => {
    settle(system, [1, 0], response[0], slopes[0]);
    if (layout.hasShootout) settle(system, [0, 1], response[1], slopes[1]);
    settle(system, coefficients, effects, logits.mean, sites.shift);

    // With the effects solved for, two dimensions are left, and one Newton step is exact.
    const curvature = Float64Array.from(
      response.flatMap((moved, i) => products(system, moved, slopes[i]!)),
      (entry, cell) => entry + (cell % 3 === 0 ? priorPrecision : 0),
    );
    means.covariance = invert(curvature, 2)!;
    const gradient = Float64Array.from(
      products(system, effects, logits.mean),
      (held, i) => dot(slopes[i]!, sites.shift) - held - priorPrecision * coefficients[i]!,
    );
    for (const i of [0, 1] as const) {
      const step = dot(means.covariance.subarray(2 * i, 2 * i + 2), gradient);
      coefficients[i] += step;
      addTo(effects, step, response[i]);
      addTo(logits.mean, step, slopes[i]);
    }
    for (let kick = 0; kick < pulls.length; kick++) {
      logits.variance[kick] = sharedVariance(means, slopes[0][kick]!, slopes[1][kick]!);
    }
    return means;
  };
}
