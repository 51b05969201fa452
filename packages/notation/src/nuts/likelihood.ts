import { betaBinomialLikelihood, collapse, logit, type Records } from "@spotkick/core/math";
import type { Cells } from "../data/cells.ts";

/**
 * A line's log likelihood, up to a constant, from its chance in each cell and any precision. It
 * fills `slopes` with the derivatives by those, and is not finite where they are out of range.
 */
export type Likelihood = (values: Float64Array[], slopes: Float64Array[]) => number;

function binomial({ trials, successes }: Cells): Likelihood {
  return (values, slopes) => {
    const chances = values[0]!;
    const byChance = slopes[0]!;
    let total = 0;
    // Single kicks share one logarithm.
    let product = 1;
    for (let cell = 0; cell < chances.length; cell++) {
      const chance = chances[cell]!;
      if (!(chance >= 0 && chance <= 1)) return Number.NaN;
      const goals = successes[cell]!;
      const failures = trials[cell]! - goals;
      if (goals + failures === 1) {
        const signed = chance - failures;
        byChance[cell] = 1 / signed;
        product *= Math.abs(signed);
        if (product > 1e-200) continue;
        total += Math.log(product);
        product = 1;
      } else {
        byChance[cell] = (goals && goals / chance) - (failures && failures / (1 - chance));
        total += (goals && goals * Math.log(chance)) + (failures && failures * Math.log1p(-chance));
      }
    }
    return total + Math.log(product);
  };
}

/** The likelihood of the cells from `first` on, which all use the precision of cell `first`. */
function betaBinomial(records: Records, first: number): Likelihood {
  const likelihood = betaBinomialLikelihood(records);
  const logits = new Float64Array(records.starts.length - 1);
  const byLogit = new Float64Array(logits.length + 1);
  return (values, slopes) => {
    const means = values[0]!;
    const precision = values[1]![first]!;
    if (!(precision > 0)) return Number.NaN;
    for (let k = 0; k < logits.length; k++) logits[k] = logit(means[first + k]!);
    const total = likelihood(logits, 1 / precision, byLogit);
    for (let k = 0; k < logits.length; k++) {
      slopes[0]![first + k] = byLogit[k]! / (means[first + k]! * (1 - means[first + k]!));
    }
    slopes[1]![first] = -byLogit[logits.length]! / (precision * precision);
    return total;
  };
}

function recordsOfCell({ taken, scored, weight, starts }: Records, cell: number): Records {
  const part = (column: Float64Array) => column.subarray(starts[cell], starts[cell + 1]);
  return { ...collapse({ taken: part(taken), scored: part(scored) }), weight: part(weight) };
}

export function likelihoodOf(cells: Cells, precisionVaries: boolean): Likelihood {
  const { records, count } = cells;
  if (!records) return binomial(cells);
  if (!precisionVaries) return betaBinomial(records, 0);
  const parts = Array.from({ length: count }, (_, cell) =>
    betaBinomial(recordsOfCell(records, cell), cell),
  );
  return (values, slopes) => parts.reduce((total, part) => total + part(values, slopes), 0);
}
