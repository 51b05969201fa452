import { rangeOf, type Side } from "../design/layout.ts";
import { type Gaussian, recordPrecision } from "../ep/gaussian.ts";
import { sharedVariance } from "../ep/means.ts";

/** Bins of a record's precision per unit of its logarithm. */
const BINS = 20;

/** The share of each player's information that lies in pairs of his kicks: 1 - 1 / n, if alike. */
function pairShares({ design, sites }: Gaussian, side: Side): Float64Array {
  const player = design[side];
  const totals = new Float64Array(design.layout.none + 1);
  const squares = totals.slice();
  for (let kick = 0; kick < player.length; kick++) {
    totals[player[kick]!]! += sites.precision[kick]!;
    squares[player[kick]!]! += sites.precision[kick]! ** 2;
  }
  return totals.map((total, i) => (total > 0 ? 1 - squares[i]! / total ** 2 : 0));
}

/**
 * The log likelihood of the takers' or the keepers' variance s, up to a constant.
 *
 * A Gaussian record with precision τ and shift ν adds (ν² s / (1 + τ s) - log(1 + τ s)) / 2. But a
 * single kick says nothing about spread, so only the share of that term that comes from pairs of
 * kicks is kept. The logarithm's factor is then set so that the slope at the current s is the true
 * one, (E[effect²] / s - 1) / 2s by Fisher's identity.
 */
export function playerLikelihood(gaussian: Gaussian, side: Side) {
  const { means, variances } = gaussian;
  const current = gaussian.hyper.variance[side];
  const pairs = pairShares(gaussian, side);
  // Players are split between the two nearest bins, so that a grid of s costs the same for any data.
  const bins = new Map<number, { precision: number; gain: number; cost: number }>();
  const binAt = (index: number) => {
    if (!bins.has(index)) bins.set(index, { precision: Math.exp(index / BINS), gain: 0, cost: 0 });
    return bins.get(index)!;
  };

  const [from, to] = rangeOf(gaussian.design.layout, side);
  for (let i = from; i < to; i++) {
    const precision = recordPrecision(variances.effects[i]!, current);
    const stretch = 1 + precision * current;
    const squaredShift = (means.effects[i]! / variances.effects[i]!) ** 2;
    const shared = sharedVariance(means, means.response, i);
    const gain = pairs[i]! * squaredShift;
    const slopeLeft = (squaredShift - gain) / stretch ** 2 + shared / current ** 2;
    const cost = 1 - (slopeLeft * stretch) / precision;

    const index = Math.floor(BINS * Math.log(precision));
    const below = binAt(index);
    const above = binAt(index + 1);
    const share = (precision - below.precision) / (above.precision - below.precision);
    below.gain += (1 - share) * gain;
    below.cost += (1 - share) * cost;
    above.gain += share * gain;
    above.cost += share * cost;
  }

  const filled = [...bins.values()];
  return (variance: number): number => {
    let total = 0;
    for (const { precision, gain, cost } of filled) {
      const signal = precision * variance;
      total += (gain * variance) / (1 + signal) - cost * Math.log1p(signal);
    }
    return total / 2;
  };
}
