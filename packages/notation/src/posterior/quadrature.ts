/** The log of a function with one peak, at an x for each draw. */
export type Integrand = (xs: Float64Array) => Float64Array;

const MAX_NEWTON_STEPS = 25;
const MAX_NODES = 40;
/**
 * The sum on one side of the peak stops at a node that adds less than this share to every draw's
 * total. The errors all have the same sign and add up over a thousand takers, so each must stay
 * near 0.00005.
 */
const NEGLIGIBLE = 1e-3;
/** The nodes are a width apart at the peak, and spread out as sinh does, for heavy tails. */
const STRETCH = 2.5;

/** Newton's method by differences, from the prior's location. Returns each draw's peak and width. */
function findPeaks(
  integrand: Integrand,
  location: Float64Array,
  spread: Float64Array,
  trials: number,
) {
  const peaks = location.slice();
  const widths = spread.map((sd) => 1 / Math.sqrt(sd ** -2 + trials / 5));
  for (let steps = 0; ; steps++) {
    const heights = integrand(peaks);
    const sides = [-1, 1].map((side) => integrand(peaks.map((x, s) => x + side * widths[s]!)));
    const [below, above] = sides as [Float64Array, Float64Array];
    const moves = new Float64Array(peaks.length);
    let settled = true;
    for (let s = 0; s < peaks.length; s++) {
      const curvature = Math.max(
        2 * heights[s]! - below[s]! - above[s]!,
        (widths[s]! / spread[s]!) ** 2 / 4,
      );
      const move = (widths[s]! * (above[s]! - below[s]!)) / (2 * curvature) || 0;
      const furthest = 2 * spread[s]! * 0.85 ** steps;
      moves[s] = Math.max(-furthest, Math.min(move, furthest));
      widths[s] = Number.isFinite(curvature) ? widths[s]! / Math.sqrt(curvature) : widths[s]! / 2;
      settled &&= Math.abs(move) < 1.5 * widths[s]! && curvature < 4;
    }
    for (let s = 0; s < peaks.length; s++) peaks[s]! += moves[s]!;
    if (settled || steps === MAX_NEWTON_STEPS) return { peaks, widths };
  }
}

/** log ∫ exp(integrand), for every draw at once, by the trapezoid rule outwards from the peak. */
export function integrate(
  integrand: Integrand,
  location: Float64Array,
  spread: Float64Array,
  trials: number,
) {
  const { peaks, widths } = findPeaks(integrand, location, spread, trials);
  const heights = integrand(peaks);
  const totals = new Float64Array(peaks.length).fill(1);
  const xs = new Float64Array(peaks.length);
  for (const side of [-1, 1]) {
    for (let node = 1, matters = true; matters && node < MAX_NODES; node++) {
      const [offset, weight] = [
        side * STRETCH * Math.sinh(node / STRETCH),
        Math.cosh(node / STRETCH),
      ];
      for (let s = 0; s < xs.length; s++) xs[s] = peaks[s]! + offset * widths[s]!;
      const values = integrand(xs);
      matters = false;
      for (let s = 0; s < xs.length; s++) {
        const term = weight * Math.exp(values[s]! - heights[s]!) || 0;
        totals[s]! += term;
        matters ||= term > NEGLIGIBLE * totals[s]!;
      }
    }
  }
  return totals.map((total, s) => heights[s]! + Math.log(total * widths[s]!));
}
