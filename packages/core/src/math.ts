export { collapse, groupCovariates, type Records, totalOver } from "./beta-binomial/collapse.ts";
export { kernelOverDraws } from "./beta-binomial/kernel-over-draws.ts";
export {
  betaBinomialKernel,
  betaBinomialLikelihood,
  betaBinomialLogPmf,
} from "./beta-binomial/likelihood.ts";
export {
  linearPredictor,
  regressionLikelihood,
  type Scaling,
  scalingOf,
  showsSpread,
  standardize,
  unstandardize,
} from "./beta-binomial/regression.ts";
export { separatingCovariates } from "./beta-binomial/separation.ts";
export { betaCdf, betaQuantile, betaWithMoments } from "./math/beta.ts";
export { cholesky, invert, solveLower, solveUpper } from "./math/cholesky.ts";
export { curvature, type LogDensity, type Maximum, maximize } from "./math/maximize.ts";
export { countBelow, orderBy, pick } from "./math/order.ts";
export { quickExp } from "./math/quick-exp.ts";
export { redundancies } from "./math/redundant.ts";
export {
  addTo,
  covariance,
  dot,
  extent,
  mean,
  sortedQuantile,
  sum,
  summarizeSample,
  variance,
} from "./math/sample.ts";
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
} from "./math/special.ts";
export { findTwins } from "./math/twins.ts";
export {
  drawBeta,
  drawBinomial,
  drawGamma,
  drawLogGamma,
  drawNormal,
  drawPermutation,
} from "./math/variates.ts";
export { sampleChain } from "./sampling/chain.ts";
export {
  type ChainTask,
  createChainTask,
  type Sample,
  type SamplerSettings,
  sampleChains,
} from "./sampling/chains.ts";
export { chainsDisagree, convergenceWarnings, summarizeDraws } from "./sampling/convergence.ts";
export {
  hasSamplerOptions,
  type PosteriorSample,
  type SamplerOptions,
  type SamplingPlan,
  samplePosterior,
  samplerOptions,
  startAtMode,
} from "./sampling/driver.ts";
export { type EffectDraws, effectAt } from "./sampling/effect-draws.ts";
export type { Chain, ChainSettings, Kernel, Sampler, Target } from "./sampling/kernel.ts";
export { type PsisScore, paretoKLimit, psis, relativeEfficiency } from "./sampling/psis.ts";
