import type { Totals } from "@spotkick/core";
import {
  collapse,
  createChainTask,
  logistic,
  regressionLikelihood,
  type Target,
} from "@spotkick/core/math";

// A taker's chances of goal, saved and off target are Dirichlet, with mean (μ, (1 - μ)(1 - ρ),
// (1 - μ)ρ) and precision ν. His counts then factor into two beta-binomials:
//
//   goals out of kicks,          with mean μ and precision ν;
//   off target out of failures,  with mean ρ and precision ν(1 - μ).

/** The priors of the bbbr models: each logit is N(0, 1.5), and ν is Gamma(4.5, rate 0.1). */
const LOGIT_VARIANCE = 1.5 ** 2;
const NU_SHAPE = 4.5;
const NU_RATE = 0.1;

export const PARAMETERS = ["intercept", "nu", "p_goal", "p_saved", "p_missed"];

/** The records of the two factors, as plain data that can go to a worker. */
export function factorsOf({ taken, scored, missed }: Totals) {
  const failed = taken.map((kicks, row) => kicks - scored[row]!);
  return {
    goals: collapse({ taken, scored }),
    misses: collapse({ taken: failed, scored: missed! }),
  };
}

/** The posterior over (logit μ, logit ρ, log ν). */
export function posteriorOf(factors: ReturnType<typeof factorsOf>): Target {
  // Each takes a logit and φ = 1 / precision, and fills in the derivatives by those two.
  const goals = regressionLikelihood(factors.goals);
  const misses = regressionLikelihood(factors.misses);
  const byGoals = new Float64Array(2);
  const byMisses = new Float64Array(2);

  return {
    density(point, gradient) {
      const goalLogit = point[0]!;
      const missLogit = point[1]!;
      const logNu = point[2]!;
      const nu = Math.exp(logNu);
      const missPhi = 1 / (nu * logistic(-goalLogit));
      const likelihood =
        goals(point, 1 / nu, byGoals) + misses(point.subarray(1), missPhi, byMisses);
      const byLogMissPhi = byMisses[1]! * missPhi;
      gradient[0] = byGoals[0]! + byLogMissPhi * logistic(goalLogit) - goalLogit / LOGIT_VARIANCE;
      gradient[1] = byMisses[0]! - missLogit / LOGIT_VARIANCE;
      gradient[2] = -byGoals[1]! / nu - byLogMissPhi + NU_SHAPE - NU_RATE * nu;
      const logitPrior = -(goalLogit ** 2 + missLogit ** 2) / (2 * LOGIT_VARIANCE);
      return likelihood + logitPrior + NU_SHAPE * logNu - NU_RATE * nu;
    },

    keep(point) {
      const failure = logistic(-point[0]!);
      const missed = failure * logistic(point[1]!);
      return [point[0]!, Math.exp(point[2]!), 1 - failure, failure - missed, missed];
    },
  };
}

export const chainTask = createChainTask("outcomes-chain", posteriorOf);
