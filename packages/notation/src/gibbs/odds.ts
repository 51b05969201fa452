/** The cells of the likelihood, with the odds of a goal that the chain now gives each. */
export interface Odds {
  trials: Float64Array;
  successes: Float64Array;
  odds: Float64Array;
  /** Room for the odds under a proposal. */
  proposed: Float64Array;
  /** The cells with more than one kick. */
  repeated: Int32Array;
}

/** So many factors share a logarithm. Their product leaves the range of a double only in a wild proposal. */
export const BLOCK = 32;

/** Σ trials × log((1 + proposed) / (1 + odds)): the fall in log likelihood, but for the goals' part. */
export function costOfProposal({ odds, proposed, trials, repeated }: Odds): number {
  let total = 0;
  for (let from = 0; from < odds.length; from += BLOCK) {
    let product = 1;
    for (let i = from, to = Math.min(from + BLOCK, odds.length); i < to; i++) {
      product *= (1 + proposed[i]!) / (1 + odds[i]!);
    }
    total += Math.log(product);
  }
  for (let k = 0; k < repeated.length; k++) {
    const i = repeated[k]!;
    total += (trials[i]! - 1) * Math.log((1 + proposed[i]!) / (1 + odds[i]!));
  }
  return Number.isFinite(total) ? total : Number.POSITIVE_INFINITY;
}

export function takeProposedOdds(cells: Odds): void {
  [cells.odds, cells.proposed] = [cells.proposed, cells.odds];
}
