import type { LogLikelihood } from "@spotkick/core";
import { paretoKLimit, psis, relativeEfficiency } from "@spotkick/core/math";

export interface PsisLoo {
  /** One value per taker or kick. */
  elpd: Float64Array;
  paretoK: (number | null)[];
  /**
   * The log predictive density with each taker or kick left in. p_loo is the sum of `lpd - elpd`.
   */
  lpd: Float64Array;
  elpdWaic: Float64Array;
  /** A Pareto k above this makes a score unreliable. */
  paretoKLimit: number;
}

/** PSIS-LOO and WAIC (Vehtari, Gelman and Gabry 2017). A column that takers share is smoothed once. */
export function psisLoo({ columnOf, column, fitted, chains }: LogLikelihood): PsisLoo {
  let draws = 0;
  const known = new Map<number, ReturnType<typeof psis>>();
  const scores = Array.from(columnOf, (index) => {
    if (!known.has(index)) {
      const values = column(index);
      draws = values.length;
      const leftOut = fitted?.(index) ?? values;
      const efficiency = chains ? relativeEfficiency(leftOut, chains) : 1;
      known.set(index, psis(leftOut, efficiency, values));
    }
    return known.get(index)!;
  });
  return {
    elpd: Float64Array.from(scores, ({ elpd }) => elpd),
    paretoK: scores.map(({ paretoK }) => paretoK),
    lpd: Float64Array.from(scores, ({ lpd }) => lpd),
    elpdWaic: Float64Array.from(scores, ({ lpd, pWaic }) => lpd - pWaic),
    paretoKLimit: paretoKLimit(draws),
  };
}

/** The rows whose scores cannot be trusted. */
export function unreliableRows({ paretoK, paretoKLimit: limit }: PsisLoo): number[] {
  return [...paretoK.keys()].filter((row) => (paretoK[row] ?? 0) > limit);
}
