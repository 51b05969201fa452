/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { quickExp } from "./quick-exp.ts";

const HALF_LOG_TWO_PI = 0.9189385332046728;

/** From this argument on, the asymptotic series below are exact to the last digit or so. */
export const STIRLING_FROM = 12;

export function logistic(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

export function logit(p: number): number {
  return Math.log(p / (1 - p));
}

/** log Γ(x) less Stirling's formula, as a function of r = 1 / x (Abramowitz and Stegun 6.1.41). */
export function stirlingRemainder(r: number): number {
  const s = r * r;
  return r * (1 / 12 - s * (1 / 360 - s * (1 / 1260 - s * (1 / 1680 - s * (1 / 1188)))));
}

/** log Γ(x) for x > 0. jstat's has ten digits, too few for differences of large values. */
export function logGamma(x: number): number {
  if (x < 0) return Number.NaN;
  let z = x;
  let product = 1;
  for (; z < STIRLING_FROM; z++) product *= z;
  return (
    (z - 0.5) * Math.log(z) - z + HALF_LOG_TWO_PI + stirlingRemainder(1 / z) - Math.log(product)
  );
}

/** (log x - 1 / 2x - ψ(x)) x², as a function of r = 1 / x (Abramowitz and Stegun 6.3.18). */
export function digammaRemainder(r: number): number {
  const s = r * r;
  return 1 / 12 - s * (1 / 120 - s * (1 / 252 - s * (1 / 240 - s / 132)));
}

/** ψ(x), the derivative of log Γ(x), for x > 0. */
export function digamma(x: number): number {
  if (!(x > 0)) return Number.NaN;
  let z = x;
  let steps = 0;
  for (; z < STIRLING_FROM; z++) steps += 1 / z;
  return Math.log(z) - 0.5 / z - digammaRemainder(1 / z) / (z * z) - steps;
}

/** log C(n, k). */
export function logChoose(n: number, k: number): number {
  if (k === 0 || k === n) return 0;
  return logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}

/** log Σ exp(value), without overflow. */
export function logSumExp(values: ArrayLike<number>): number {
  let largest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < values.length; i++) if (values[i]! > largest) largest = values[i]!;
  if (!Number.isFinite(largest)) return largest;
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += quickExp(values[i]! - largest);
  return largest + Math.log(sum);
}

export function normalCdf(x: number): number {
  return jStat.normal.cdf(x, 0, 1);
}

export function normalQuantile(p: number): number {
  return jStat.normal.inv(p, 0, 1);
}

export function chiSquareCdf(x: number, degrees: number): number {
  return jStat.chisquare.cdf(x, degrees);
}
