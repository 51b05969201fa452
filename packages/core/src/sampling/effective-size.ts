import { extent, variance } from "../math/sample.ts";
import { autocovariance } from "./autocovariance.ts";
import { centreChains } from "./split-chains.ts";

/**
 * The effective sample size of two or more chains, by Vehtari et al. (2021), eq. 10 to 13: the sum
 * of autocorrelations is cut by Geyer's initial monotone sequence. Null if nothing varies.
 */
export function effectiveSize(values: Float64Array, chains: number): number | null {
  const length = values.length / chains;
  const { lowest, highest } = extent(values);
  if (length < 3 || !(highest - lowest >= Number.EPSILON)) return null;
  const { means, centred } = centreChains(values, chains);
  const covarianceAt = autocovariance(centred, length);
  const spread = covarianceAt(0);
  const within = (spread * length) / (length - 1);
  const overall = spread + variance(means);
  if (!Number.isFinite(overall)) return null;
  const correlationAt = (lag: number) => 1 - (within - covarianceAt(lag)) / overall;

  let even = 1;
  let pair = even + correlationAt(1);
  let smallestPair = pair;
  let total = 0;
  for (let lag = 2; lag < length - 3 && pair > 0; lag += 2) {
    smallestPair = Math.min(smallestPair, pair);
    total += smallestPair;
    even = correlationAt(lag);
    pair = even + correlationAt(lag + 1);
  }
  // As in Stan, the last even lag counts once, which steadies the estimate for antithetic chains.
  const last = pair >= 0 ? even : Math.max(even, 0);
  const time = 2 * (total || 1) - 1 + last;
  return values.length / Math.max(time, 1 / Math.log10(values.length));
}
