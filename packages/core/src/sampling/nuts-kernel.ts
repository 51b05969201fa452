import { SpotkickError } from "../errors.ts";
import type { LogDensity } from "../math/maximize.ts";
import type { Random } from "../math/random.ts";
import { checkGradient } from "./gradient-check.ts";
import type { ChainSettings, Kernel, Target } from "./kernel.ts";
import { createMetric, reshapeCovariance } from "./metric.ts";
import { Nuts } from "./nuts.ts";
import { roughStepSize, stepSizeTuner } from "./step-size.ts";
import { covarianceLearner, metricWindows } from "./warm-up.ts";

/** When a supplied covariance is blended with a window's estimate, it counts as this many draws. */
const GUESS_WEIGHT = 100;
const STARTS_TRIED = 40;

/**
 * Jitters the start, so that R-hat can detect chains that do not mix. The jitter shrinks after each
 * failure.
 */
function findStart(nuts: Nuts, density: LogDensity, start: Float64Array, random: Random): void {
  for (let tries = 0; tries < STARTS_TRIED; tries++) {
    const scatter = start.map(() => 4 * random() - 2);
    nuts.current.point.set(start);
    nuts.metric.move(nuts.current.point, scatter, 0.7 ** tries);
    if (nuts.current.place(density, nuts.metric)) return;
  }
  throw new SpotkickError(
    "data",
    "The sampler found no starting point where the log density and its gradient are finite. Check the data for extreme values.",
  );
}

/** NUTS on a density. It tunes its step and metric over the first `warmup` transitions. */
export function nutsKernel(
  { density, keep = (point) => point, effects }: Target,
  settings: ChainSettings,
  warmup: number,
  random: Random,
): Kernel {
  const { start, targetAcceptance = 0.8, maxDepth = 10 } = settings;
  const size = start.length;
  const dense = settings.metric === "dense";
  const guess = settings.covariance ?? start.map(() => 1);
  let covariance = reshapeCovariance(guess, size, dense);
  const metric = createMetric(covariance, size);
  if (!metric) throw new Error("the sampler's starting covariance is not positive definite.");
  const nuts = new Nuts(density, size, metric, maxDepth, random);
  const { current } = nuts;
  findStart(nuts, density, start, random);
  checkGradient(density, current.point);

  const windows = metricWindows(warmup);
  let tuner = stepSizeTuner(roughStepSize(nuts, 1), targetAcceptance);
  let learner = covarianceLearner(size, dense);
  const counts = { divergences: 0, maxDepthHits: 0, gradients: 0 };

  function renewMetric(): void {
    const learned = settings.covariance
      ? learner.blend(covariance, GUESS_WEIGHT)
      : learner.damped();
    learner = covarianceLearner(size, dense);
    const better = createMetric(learned, size);
    if (!better) return;
    covariance = learned;
    nuts.metric = better;
    current.place(density, better);
    const step = tuner.settled();
    tuner = stepSizeTuner(settings.covariance ? step : roughStepSize(nuts, step), targetAcceptance);
  }

  return {
    tune(done) {
      tuner.learn(nuts.transition(tuner.next()));
      if (done > windows[0]!) learner.learn(current.point);
      if (windows.includes(done, 1)) renewMetric();
    },
    step() {
      nuts.transition(tuner.settled());
      counts.gradients += nuts.steps;
      if (nuts.ending === "diverged") counts.divergences++;
      if (nuts.ending === "too deep") counts.maxDepthHits++;
    },
    keep: () => keep(current.point),
    effects: effects && (() => effects(current.point)),
    report: () => ({ ...counts, stepSize: tuner.settled(), covariance }),
  };
}
