export { cholesky, invert, solveLower, solveUpper } from "./cholesky.ts";
export { curvature, type LogDensity, type Maximum, maximize } from "./maximize.ts";
export { mean, sortedQuantile, sum, summarizeSample, variance } from "./sample.ts";
export {
  chiSquareCdf,
  logChoose,
  logGamma,
  logistic,
  logit,
  logSumExp,
  normalCdf,
  normalQuantile,
} from "./special.ts";
export { drawBeta, drawBinomial, drawGamma, drawNormal, drawPermutation } from "./variates.ts";
