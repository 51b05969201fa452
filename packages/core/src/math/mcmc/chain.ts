import { SpotkickError } from "../../errors.ts";
import type { Random } from "../../random.ts";
import type { LogDensity } from "../maximize.ts";
import { createMetric, reshapeCovariance } from "./metric.ts";
import { Nuts } from "./nuts.ts";
import { roughStepSize, stepSizeTuner } from "./step-size.ts";
import { covarianceLearner, metricWindows } from "./warm-up.ts";

/** What to sample. */
export interface Target {
  /** Over unconstrained coordinates. It may return -Infinity or NaN where it has no mass. */
  density: LogDensity;
  /** What to keep of a draw, if not the point itself. It may reuse one array. */
  keep?(point: Float64Array): ArrayLike<number>;
}

export interface ChainSettings {
  /** How many draws to keep. */
  draws: number;
  /** The chain starts at random around this point, within two sds of `covariance` or within 2. */
  start: Float64Array;
  /** A guess at the posterior's variances or whole covariance, from a mode or an earlier fit. */
  covariance?: Float64Array;
  /** Iterations that tune the sampler and are thrown away. The default is 1000. */
  warmup?: number;
  /** The default is diagonal. Dense also learns correlations, and suits a few dozen dimensions. */
  metric?: "diagonal" | "dense";
  /** The default is 0.8. Higher means shorter steps and fewer divergences. */
  targetAcceptance?: number;
  /** A trajectory doubles at most this often. The default is 10. */
  maxDepth?: number;
}

/** One chain's draws. The counts leave out the warm-up. */
export interface Chain {
  /** An array of draws for each kept quantity. */
  values: Float64Array[];
  divergences: number;
  /** Trajectories that were cut off at `maxDepth`. */
  maxDepthHits: number;
  gradients: number;
  stepSize: number;
  /** What the metric came to, which can start a later fit. */
  covariance: Float64Array;
}

/** How many draws a given covariance is worth beside those of a window. */
const GUESS_WEIGHT = 100;
const STARTS_TRIED = 40;
const REPORT_EVERY = 16;

/** Scatters the start, so that R-hat can tell chains apart, and less widely after each failure. */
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

/** Runs one chain of NUTS here and now. For several, on workers, see `sampleChains`. */
export function sampleChain(
  { density, keep = (point) => point }: Target,
  settings: ChainSettings,
  random: Random,
  progress: (fraction: number) => void = () => {},
): Chain {
  const { draws, start, warmup = 1000, targetAcceptance = 0.8, maxDepth = 10 } = settings;
  const size = start.length;
  const dense = settings.metric === "dense";
  const guess = settings.covariance ?? start.map(() => 1);
  let covariance = reshapeCovariance(guess, size, dense);
  const metric = createMetric(covariance, size);
  if (!metric) throw new Error("the sampler's starting covariance is not positive definite.");
  const nuts = new Nuts(density, size, metric, maxDepth, random);
  const { current } = nuts;
  findStart(nuts, density, start, random);
  const report = (done: number) => done % REPORT_EVERY === 0 && progress(done / (warmup + draws));

  const windows = metricWindows(warmup);
  let tuner = stepSizeTuner(roughStepSize(nuts, 1), targetAcceptance);
  let learner = covarianceLearner(size, dense);
  for (let done = 1; done <= warmup; done++) {
    tuner.learn(nuts.transition(tuner.next()));
    report(done);
    if (done > windows[0]!) learner.learn(current.point);
    if (!windows.includes(done, 1)) continue;
    const learned = settings.covariance
      ? learner.blend(covariance, GUESS_WEIGHT)
      : learner.damped();
    learner = covarianceLearner(size, dense);
    const better = createMetric(learned, size);
    if (!better) continue;
    covariance = learned;
    nuts.metric = better;
    current.place(density, better);
    const step = tuner.settled();
    tuner = stepSizeTuner(settings.covariance ? step : roughStepSize(nuts, step), targetAcceptance);
  }

  const chain: Chain = {
    values: Array.from(keep(current.point), () => new Float64Array(draws)),
    divergences: 0,
    maxDepthHits: 0,
    gradients: 0,
    stepSize: tuner.settled(),
    covariance,
  };
  for (let draw = 0; draw < draws; draw++) {
    nuts.transition(chain.stepSize);
    chain.gradients += nuts.steps;
    if (nuts.ending === "diverged") chain.divergences++;
    if (nuts.ending === "too deep") chain.maxDepthHits++;
    const kept = keep(current.point);
    for (let i = 0; i < kept.length; i++) chain.values[i]![draw] = kept[i]!;
    report(warmup + draw + 1);
  }
  return chain;
}
