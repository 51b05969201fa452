export { betaCdf, betaQuantile, betaWithMoments } from "./beta.ts";
export { betaBinomialKernel, betaBinomialLikelihood, betaBinomialLogPmf } from "./beta-binomial.ts";
export { cholesky, invert, solveLower, solveUpper } from "./cholesky.ts";
export { collapse, groupCovariates, type Records, totalOver } from "./collapse.ts";
export { curvature, type LogDensity, type Maximum, maximize } from "./maximize.ts";
export {
  type Chain,
  type ChainSettings,
  type Kernel,
  type Sampler,
  sampleChain,
  type Target,
} from "./mcmc/chain.ts";
export {
  type ChainTask,
  createChainTask,
  type Sample,
  type SamplerSettings,
  sampleChains,
} from "./mcmc/chains.ts";
export { chainsDisagree, convergenceWarnings, summarizeDraws } from "./mcmc/convergence.ts";
export {
  type PosteriorSample,
  type SamplerOptions,
  type SamplingPlan,
  samplePosterior,
  samplerOptions,
  startAtMode,
} from "./mcmc/driver.ts";
export { type EffectDraws, effectAt } from "./mcmc/effect-draws.ts";
export { orderBy } from "./order.ts";
export { type PsisScore, paretoKLimit, psis, relativeEfficiency } from "./psis.ts";
export { quickExp } from "./quick-exp.ts";
export { redundancies } from "./redundant.ts";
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
  digamma,
  logChoose,
  logGamma,
  logistic,
  logit,
  logSumExp,
  normalCdf,
  normalQuantile,
} from "./special.ts";
export { findTwins } from "./twins.ts";
export { drawBeta, drawBinomial, drawGamma, drawNormal, drawPermutation } from "./variates.ts";
