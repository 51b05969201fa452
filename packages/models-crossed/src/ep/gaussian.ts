import type { Design } from "../design/design.ts";
import type { Hyperparameters } from "../design/layout.ts";
import type { Priors } from "../options.ts";
import { type Loads, loader } from "./loads.ts";
import { type Means, meanSolver } from "./means.ts";
import { firstSites, type Logits, type Sites, updateSites } from "./sites.ts";
import { systemOf } from "./system.ts";
import { type Variances, varianceSolver } from "./variances.ts";

/** The Gaussian that stands in for the posterior of the effects, at one value of the scales. */
export interface Gaussian {
  design: Design;
  hyper: Hyperparameters;
  loads: Loads;
  sites: Sites;
  logits: Logits;
  means: Means;
  variances: Variances;
  converged: boolean;
}

const TOLERANCE = 1e-3;
const UNDAMPED_SWEEPS = 10;
const MAX_SWEEPS = 100;

/** Returns a function that runs expectation propagation. Each run takes over the last one's arrays. */
export function propagator(design: Design, priors: Priors) {
  const kicks = design.taker.length;
  const sites = firstSites(design);
  const logits = { mean: new Float64Array(kicks), variance: new Float64Array(kicks) };
  const loadsAt = loader(design);
  const solveMeans = meanSolver(design, priors);
  const solveVariances = varianceSolver(kicks);

  return (hyper: Hyperparameters): Gaussian => {
    const loads = loadsAt(hyper);
    let change = Number.POSITIVE_INFINITY;
    for (let sweep = 0; ; sweep++) {
      const system = systemOf(design, hyper, loads, sites.precision);
      const means = solveMeans(system, sites, logits);
      const variances = solveVariances(system, logits.variance);
      const converged = change < TOLERANCE;
      if (converged || sweep === MAX_SWEEPS) {
        return { design, hyper, loads, sites, logits, means, variances, converged };
      }
      change = updateSites(design, sites, logits, sweep < UNDAMPED_SWEEPS ? 1 : 0.5);
    }
  };
}

/** The slope of a kick's site at the posterior mean: about the outcome less its chance. */
export function residual({ sites, logits }: Gaussian, kick: number): number {
  return sites.shift[kick]! - sites.precision[kick]! * logits.mean[kick]!;
}

/** The precision of a player's own record: what is left when the prior is divided out. */
export function recordPrecision(variance: number, priorVariance: number): number {
  return Math.max(1 / variance - 1 / priorVariance, 1e-9);
}
