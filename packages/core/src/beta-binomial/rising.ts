import { digammaRemainder, STIRLING_FROM, stirlingRemainder } from "../math/special.ts";

// Γ(a + m) / Γ(a) with a = x / φ is, but for a power of φ, the product of x + kφ over k < m.
// In this form it is exact up to φ = 0, where differences of log-gammas lose every digit.

/**
 * Products of up to this many factors are multiplied out. They cannot overflow, and Stirling's
 * series is no faster.
 */
const SHORT = STIRLING_FROM;

/** `logRising` writes its two derivatives here: by x, and by φ. */
export const risingSlopes = new Float64Array(2);

/** (log(1 + t) - t) / t², without cancellation near 0. */
function log1pRemainder(t: number): number {
  if (t > 0.01) return (Math.log1p(t) - t) / (t * t);
  return -1 / 2 + t * (1 / 3 - t * (1 / 4 - t * (1 / 5 - t * (1 / 6 - t * (1 / 7 - t / 8)))));
}

/** Adds the slopes of the factors from `from` to `to` by Stirling's series, and returns their log. */
function stirlingFactors(x: number, dispersion: number, from: number, to: number): number {
  const count = to - from;
  const first = x + from * dispersion;
  const end = x + to * dispersion;
  const near = dispersion / first;
  const far = dispersion / end;
  const t = count * near;
  const remainder = log1pRemainder(t);
  const nearRest = digammaRemainder(near) / first;
  const farRest = digammaRemainder(far) / end;

  const byX =
    (count * (1 + t * remainder) + (1 - first / end) / 2) / first + near * nearRest - far * farRest;
  risingSlopes[0]! += byX;
  risingSlopes[1]! +=
    from * byX -
    (count * count * remainder) / first -
    count / (2 * end) -
    nearRest +
    (farRest * first) / end;
  const remainders = stirlingRemainder(far) - stirlingRemainder(near);
  return count * (Math.log(end) + t * remainder) - (t + t * t * remainder) / 2 + remainders;
}

/** Σ log(x + kφ) for `from` ≤ k < `to`. It leaves the derivatives in `risingSlopes`. */
export function logRising(x: number, dispersion: number, from: number, to: number): number {
  const stirlingHolds = to - from > SHORT && x + from * dispersion >= STIRLING_FROM * dispersion;
  const multiplied = stirlingHolds ? from : Math.min(to, from + SHORT);
  let product = 1;
  let byX = 0;
  let byDispersion = 0;
  for (let k = from; k < multiplied; k++) {
    const factor = x + k * dispersion;
    byX = byX * factor + product;
    byDispersion = byDispersion * factor + k * product;
    product *= factor;
  }
  risingSlopes[0] = byX / product;
  risingSlopes[1] = byDispersion / product;
  const head = multiplied > from ? Math.log(product) : 0;
  return multiplied < to ? head + stirlingFactors(x, dispersion, multiplied, to) : head;
}
