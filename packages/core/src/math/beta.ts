import {
  logGamma,
  logistic,
  logit,
  normalQuantile,
  STIRLING_FROM,
  stirlingRemainder,
} from "./special.ts";

// jstat's beta functions fail for large shapes and in far tails. These work on the logit scale.

/** One beta distribution in a mixture. */
export interface BetaComponent {
  weight: number;
  alpha: number;
  beta: number;
}

/** The beta distribution with this mean and variance. */
export function betaWithMoments(mean: number, variance: number, weight = 1): BetaComponent {
  const precision = Math.min(Math.max((mean * (1 - mean)) / variance - 1, 1e-12), 1e15);
  return { weight, alpha: mean * precision, beta: (1 - mean) * precision };
}

function gammaRemainder(x: number): number {
  if (x >= STIRLING_FROM) return stirlingRemainder(1 / x);
  return logGamma(x) - (x - 0.5) * Math.log(x) + x - Math.log(2 * Math.PI) / 2;
}

/**
 * Adds a component's normalising constant, -log B(α, β), in a form in which large terms cancel
 * exactly.
 */
function prepare({ weight, alpha, beta }: BetaComponent) {
  const total = alpha + beta;
  const remainders = gammaRemainder(total) - gammaRemainder(alpha) - gammaRemainder(beta);
  return {
    weight,
    alpha,
    beta,
    logMean: Math.log(alpha / total),
    logRest: Math.log(beta / total),
    logPeak: Math.log((alpha * beta) / (2 * Math.PI * total)) / 2 + remainders,
  };
}

/** The continued fraction of the incomplete beta function (DLMF 8.17.22), by forward recurrence. */
function continuedFraction(x: number, a: number, b: number): number {
  let top = 1;
  let bottom = 1 - ((a + b) * x) / (a + 1);
  let lastTop = 1;
  let lastBottom = 1;
  for (let m = 1; m < 1e6; m++) {
    const even = (m * (b - m) * x) / ((a + 2 * m - 1) * (a + 2 * m));
    const odd = -((a + m) * (a + b + m) * x) / ((a + 2 * m) * (a + 2 * m + 1));
    const midTop = top + even * lastTop;
    const midBottom = bottom + even * lastBottom;
    const scale = 1 / (midBottom + odd * bottom);
    const before = top;
    top = (midTop + odd * top) * scale;
    bottom = 1;
    lastTop = midTop * scale;
    lastBottom = midBottom * scale;
    if (m > 1 && Math.abs(top - before) < 1e-13 * Math.abs(top)) break;
  }
  return top;
}

/** A mixture's CDF and its density by t, at x = logistic(t). */
function evaluate(mixture: ReturnType<typeof prepare>[], t: number) {
  const soft = Math.log1p(Math.exp(-Math.abs(t)));
  const logX = Math.min(t, 0) - soft;
  const logY = Math.min(-t, 0) - soft;
  const x = Math.exp(logX);
  let cdf = 0;
  let density = 0;
  let densitySlope = 0;
  for (const { weight, alpha, beta, logMean, logRest, logPeak } of mixture) {
    const height = Math.exp(alpha * (logX - logMean) + beta * (logY - logRest) + logPeak);
    const below =
      x < (alpha + 1) / (alpha + beta + 2)
        ? (height * continuedFraction(x, alpha, beta)) / alpha
        : 1 - (height * continuedFraction(Math.exp(logY), beta, alpha)) / beta;
    cdf += weight * below;
    density += weight * height;
    densitySlope += weight * height * (alpha - (alpha + beta) * x);
  }
  return { cdf, density, densitySlope };
}

export function betaCdf(x: number, alpha: number, beta: number): number {
  if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
  return evaluate([prepare({ weight: 1, alpha, beta })], logit(x)).cdf;
}

/** Caches normal quantiles, since a ranking asks for the same two many thousand times. */
const normalTails = new Map<number, number>();

/** A first guess from the Cornish-Fisher expansion of the heaviest component's logit. */
function guessLogit(p: number, mixture: readonly BetaComponent[]) {
  if (normalTails.size > 100) normalTails.clear();
  if (!normalTails.has(p)) normalTails.set(p, normalQuantile(p));
  const z = normalTails.get(p)!;
  const { alpha, beta } = mixture.reduce((a, b) => (b.weight > a.weight ? b : a));
  const a = 1 / Math.max(alpha - 0.5, 0.5);
  const b = 1 / Math.max(beta - 0.5, 0.5);
  const sd = Math.sqrt(a + b);
  const skew = (b - a) / sd;
  const kurtosis = (2 * (a * a - a * b + b * b)) / (a + b);
  const standard =
    z +
    ((z * z - 1) * skew) / 6 +
    (z * (z * z - 3) * kurtosis) / 24 -
    (z * (2 * z * z - 5) * skew * skew) / 36;
  return { t: Math.log(b / a) + (a * a - b * b) / 24 + sd * standard, sd };
}

/** Solves log CDF(t) = log p by Halley's method, inside a shrinking bracket. */
function lowerTailLogit(p: number, mixture: readonly BetaComponent[]): number {
  const prepared = mixture.map(prepare);
  let { t, sd: stride } = guessLogit(p, mixture);
  let low = Number.NEGATIVE_INFINITY;
  let high = Number.POSITIVE_INFINITY;
  // Beyond ±800, logistic(t) is 0 or 1 to the last bit.
  for (let steps = 0; steps < 200 && high > -800 && low < 800; steps++) {
    const { cdf, density, densitySlope } = evaluate(prepared, t);
    const excess = Math.log(cdf / p);
    const slope = density / cdf;
    const newton = excess / slope;
    const correction = 1 - (newton * (densitySlope / density - slope)) / 2;
    const next = t - newton / Math.min(Math.max(correction, 0.5), 2);
    // Convergence is cubic, so the step after an excess this small lands within 1e-10 or so.
    if (Math.abs(excess) < 1e-3 && Math.abs(newton) < 0.1) return next;
    if (excess > 0) high = t;
    else low = t;
    stride *= 4;
    if (next > low && next < high && Math.abs(next - t) < stride) t = next;
    else t = Number.isFinite(high - low) ? (low + high) / 2 : t - Math.sign(excess) * stride;
  }
  return t;
}

/** A quantile of a mixture whose weights add up to 1. */
export function betaMixtureQuantile(p: number, mixture: readonly BetaComponent[]): number {
  if (p <= 0 || p >= 1) return p <= 0 ? 0 : 1;
  if (p <= 0.5) return logistic(lowerTailLogit(p, mixture));
  const mirrored = mixture.map(({ weight, alpha, beta }) => ({ weight, alpha: beta, beta: alpha }));
  return logistic(-lowerTailLogit(1 - p, mirrored));
}

export function betaQuantile(p: number, alpha: number, beta: number): number {
  return betaMixtureQuantile(p, [{ weight: 1, alpha, beta }]);
}
