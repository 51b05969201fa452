export { betaCdf, betaQuantile, betaWithMoments } from "./beta.ts";
export { betaBinomialKernel, betaBinomialLikelihood, betaBinomialLogPmf } from "./beta-binomial.ts";
export { cholesky, invert, solveLower, solveUpper } from "./cholesky.ts";
export { collapse, groupCovariates, type Records, totalOver } from "./collapse.ts";
export { curvature, type LogDensity, type Maximum, maximize } from "./maximize.ts";
export { type Chain, type ChainSettings, sampleChain, type Target } from "./mcmc/chain.ts";
export {
  type ChainTask,
  createChainTask,
  type Sample,
  type SamplerSettings,
  sampleChains,
} from "./mcmc/chains.ts";
export { chainsDisagree, convergenceWarnings, summarizeDraws } from "./mcmc/convergence.ts";
export { orderBy } from "./order.ts";
export { type PsisScore, paretoKLimit, psis, relativeEfficiency } from "./psis.ts";
export {
  linearPredictor,
  regressionLikelihood,
  type Scaling,
  scalingOf,
  showsSpread,
  standardize,
  unstandardize,
} from "./regression.ts";
export {
  covariance,
  extent,
  mean,
  sortedQuantile,
  sum,
  summarizeSample,
  variance,
} from "./sample.ts";
export { separatingCovariates } from "./separation.ts";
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
